"""What `serve` says as it starts."""

import asyncio
import json

import pytest

from dicehall_service.errors import StartupError, Unavailable
from dicehall_service.platform.redis.checks import check_redis_setup
from dicehall_service.platform.redis.servers import open_servers_to_inspect
from dicehall_service.settings import Settings
from harness.processes import dicehall, free_port
from tests.support.archives import refusal_of


def refusal(redis_url, **settings):
    """The one line with which it ends."""
    return refusal_of(dicehall("serve", redis_url=redis_url, port=free_port(), **settings))


def warnings_of(url, **settings):
    async def check():
        given = Settings(redis_url=url, **settings)
        servers = open_servers_to_inspect(given)
        try:
            return await check_redis_setup(servers, given.redis_wait_replicas)
        finally:
            await servers.close()

    return asyncio.run(check())


def complaint(url, **settings):
    """What the check at start holds against it, without the cost of a process."""
    with pytest.raises((StartupError, Unavailable)) as failed:
        warnings_of(url, **settings)
    return str(getattr(failed.value, "cause", failed.value))


def logged(service, level):
    """The messages of that level. Every line must be JSON, so a stray traceback fails too."""
    lines = [json.loads(line) for line in service.log().split("\n")[:-1]]
    return [
        f"{line['message']} {line.get('exception', '')}".strip() for line in lines if line["level"] == level
    ]

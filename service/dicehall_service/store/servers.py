"""The Redis set-up behind a URL, as the rest of the store sees it."""

from collections.abc import Awaitable
from functools import partial
from typing import Any, Protocol

from redis.asyncio.connection import AbstractConnection

from dicehall_service.settings import Settings
from dicehall_service.store import keys
from dicehall_service.store.cluster import Cluster
from dicehall_service.store.link import Link
from dicehall_service.store.script import Command
from dicehall_service.store.sentinel import Sentinels
from dicehall_service.store.url import RedisUrl, parse_url


class Servers(Protocol):
    def run(self, key: str, command: Command, durable: bool = False) -> Awaitable[Any]:
        """Run a command on the primary that holds `key`. A durable one waits for the replicas, if set to."""

    async def ping(self) -> None:
        """Raises `Unavailable` unless Redis serves keys."""

    async def connect(self) -> AbstractConnection:
        """A new connection on which everything that is published can be heard."""

    async def primaries(self) -> list[Link]: ...

    async def close(self) -> None: ...


class OnePrimary:
    def __init__(self, url: RedisUrl, wait_replicas: int) -> None:
        self._connect = partial(url.redis.connect, url.addresses[0])
        self._link = Link(self._connect, wait_replicas)

    def run(self, key: str, command: Command, durable: bool = False) -> Awaitable[Any]:
        return self._link.send(command, durable)

    async def ping(self) -> None:
        await self._link.send(("EXISTS", keys.probe(keys.PARTITIONS[0])))

    async def connect(self) -> AbstractConnection:
        return await self._connect()

    async def primaries(self) -> list[Link]:
        return [self._link]

    async def close(self) -> None:
        await self._link.close()


def open_servers(settings: Settings) -> Servers:
    """Connects when the first command is run."""
    url = parse_url(settings.redis_url, settings.redis_password)
    if url.kind == "sentinel":
        return Sentinels(url, settings.redis_wait_replicas)
    if url.kind == "cluster":
        return Cluster(url, settings.redis_wait_replicas)
    return OnePrimary(url, settings.redis_wait_replicas)

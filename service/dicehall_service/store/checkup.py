"""Whether a Redis can hold games, and what about it could lose them."""

import re
from typing import Any

from redis.exceptions import ResponseError

from dicehall_service.settings import StartupError
from dicehall_service.store import keys
from dicehall_service.store.errors import Unavailable
from dicehall_service.store.link import Link
from dicehall_service.store.servers import Servers


async def ping(servers: Servers) -> None:
    """Raises `Unavailable` unless Redis serves keys."""
    key = keys.barrier(keys.partition_for(b""))
    await servers.run(key, ("EXISTS", key))


async def check_up(servers: Servers) -> list[str]:
    """The warnings. Raises `Unavailable` if Redis is away, and `StartupError` if it cannot serve."""
    warnings: list[str] = []
    for primary in await servers.primaries():
        warnings += await _check(primary)
    return list(dict.fromkeys(warnings))


async def _check(primary: Link) -> list[str]:
    await primary.send(("PING",))
    info = dict(re.findall(r"(\w+):(.*)\r", (await _ask(primary, "INFO") or b"").decode(errors="replace")))
    if int(info.get("redis_version", "7").split(".")[0]) < 7:
        raise StartupError(f"Redis is version {info['redis_version']}, and Dicehall needs 7.0 or newer")
    warnings = []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        warnings.append(f"Redis evicts keys ({policy}), which loses games: set maxmemory-policy noeviction")
    if info.get("aof_enabled") == "0":
        warnings.append("Redis does not persist each move, so a restart loses games: set appendonly yes")
    elif (fsync := await _ask(primary, "CONFIG", "GET", "appendfsync")) and fsync[1] != b"always":
        warnings.append("Redis can lose the last moves in a crash: set appendfsync always")
    return warnings


async def _ask(primary: Link, *command: str) -> Any:
    try:
        return await primary.send(command)
    except Unavailable as error:
        if isinstance(error.cause, ResponseError):  # hosted servers often forbid these commands
            return None
        raise

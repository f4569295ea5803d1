"""Whether a Redis can hold games, and what about it could lose them."""

import re
from typing import Any

from redis.exceptions import AuthenticationError, NoPermissionError, ReadOnlyError, ResponseError

from dicehall_service.settings import StartupError
from dicehall_service.store import keys
from dicehall_service.store.cluster import Cluster
from dicehall_service.store.errors import Unavailable
from dicehall_service.store.link import Link, away, describe, named
from dicehall_service.store.script import Word
from dicehall_service.store.sentinel import SentinelLoginError
from dicehall_service.store.servers import OnePrimary, Servers

_OTHER_URL = {
    b"cluster": "the Redis is a node of a cluster: begin its URL with redis+cluster:// (rediss+cluster:// for TLS)",
    b"sentinel": "the Redis URL names a Sentinel: write it as redis+sentinel://host:26379,host:26379/MASTERNAME",
}


async def check_up(servers: Servers) -> list[str]:
    """The warnings. Raises `Unavailable` if Redis is away, and `StartupError` if waiting would not help."""
    warnings: list[str] = []
    try:
        for primary in await servers.primaries():
            await _require_primary(primary, isinstance(servers, Cluster))
            warnings += await _warnings(primary, fails_over=not isinstance(servers, OnePrimary))
        await _require_rights(servers)
    except Unavailable as error:
        if mistake := _mistake(error.cause):
            raise StartupError(mistake) from None
        raise
    return list(dict.fromkeys(warnings))


def _mistake(cause: BaseException | None) -> str | None:
    if isinstance(cause, SentinelLoginError):
        return "a Sentinel refused the login: check sentinel_password and sentinel_username in the Redis URL"
    if isinstance(cause, AuthenticationError):
        return "Redis refused the login: check the user and password in its URL, or DICEHALL_REDIS_PASSWORD"
    if isinstance(cause, NoPermissionError):
        return f"the Redis user needs ~dicehall:* &dicehall:* +@all -@dangerous +info: {describe(cause)}"
    if isinstance(cause, ResponseError) and "cluster support disabled" in str(cause):
        return "the Redis is no cluster: leave +cluster out of its URL"
    return None


async def _require_primary(server: Link, in_cluster: bool) -> None:
    hello = named(await _ask(server, "HELLO", 2) or [])
    if not in_cluster and (advice := _OTHER_URL.get(hello.get(b"mode", b""))):
        raise StartupError(advice)
    if hello.get(b"role") == b"replica":  # it may be in the middle of a failover
        raise away(ReadOnlyError("it is a replica, and Dicehall needs the primary"))
    await server.send(("PING",))


async def _require_rights(servers: Servers) -> None:
    """A commit that may write but not publish would stop halfway."""
    key = keys.probe(keys.PARTITIONS[0])
    await servers.run(key, ("PUBLISH", key, ""))
    await servers.run(key, ("EVAL", "#!lua flags=no-writes\nreturn 1", 1, key))


async def _warnings(primary: Link, fails_over: bool) -> list[str]:
    info = dict(re.findall(r"(\w+):(.*)\r", (await _ask(primary, "INFO") or b"").decode(errors="replace")))
    if int(info.get("redis_version", "7").split(".")[0]) < 7:
        raise StartupError(f"Redis is version {info['redis_version']}, and Dicehall needs 7.0 or newer")
    warnings = []
    if not info:
        warnings.append("Redis does not allow INFO, so no room is kept for running games when it fills up")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        warnings.append(f"Redis evicts keys ({policy}), which loses games: set maxmemory-policy noeviction")
    if info.get("aof_enabled") == "0":
        warnings.append("Redis does not persist each move, so a restart loses games: set appendonly yes")
    elif (fsync := await _ask(primary, "CONFIG", "GET", "appendfsync")) and fsync[1] != b"always":
        warnings.append("Redis can lose the last moves in a crash: set appendfsync always")
    if (replicas := int(info.get("connected_slaves", primary.wait_replicas))) < primary.wait_replicas:
        warnings.append(
            f"Moves are refused until Redis has the replicas that DICEHALL_REDIS_WAIT_REPLICAS asks for: "
            f"{replicas} of {primary.wait_replicas}"
        )
    elif fails_over and replicas and not primary.wait_replicas:
        warnings.append("A failover of Redis can lose the last moves: set DICEHALL_REDIS_WAIT_REPLICAS")
    return warnings


async def _ask(primary: Link, *command: Word) -> Any:
    try:
        return await primary.send(command)
    except Unavailable as error:
        if isinstance(error.cause, ResponseError):  # hosted servers often forbid these commands
            return None
        raise

"""Whether a Redis can hold games, and what about it could lose them."""

import asyncio
import re
import ssl
from typing import Any

from redis.exceptions import AuthenticationError, NoPermissionError, RedisError, ResponseError

from dicehall_service.errors import StartupError, Unavailable
from dicehall_service.redis.connection import (
    ANSWER_SECONDS,
    BatchingConnection,
    describe,
    exchange,
    named,
    store_unavailable,
)
from dicehall_service.redis.partitions import probe_key
from dicehall_service.redis.script import Script, Word
from dicehall_service.redis.sentinel import SentinelLoginError
from dicehall_service.redis.servers import OnePrimary, Servers

# Each command that the service sends, with the least number of arguments that it takes.
NEEDED_COMMANDS = {
    **dict.fromkeys(("DEL", "EXISTS", "GET", "INCR", "LLEN", "PEXPIRETIME", "PTTL", "ZCARD"), 1),
    **dict.fromkeys(("HGETALL", "HLEN", "HRANDFIELD", "PERSIST"), 1),
    **dict.fromkeys(("HDEL", "HEXISTS", "HGET", "HMGET", "HSCAN", "LINDEX", "PEXPIRE", "PEXPIREAT"), 2),
    **dict.fromkeys(("PUBLISH", "RPUSH", "SET", "ZRANK", "ZREM", "ZSCORE"), 2),
    **dict.fromkeys(("GETRANGE", "HSET", "HSETNX", "LRANGE", "ZADD", "ZCOUNT", "ZRANGE"), 3),
    **dict.fromkeys(("ZREMRANGEBYRANK", "ZREMRANGEBYSCORE"), 3),
}
_RIGHTS = Script(__package__, "rights")
_NEEDED_RIGHTS = "the Redis user needs ~dicehall:* &dicehall:* +@all -@dangerous +info"
_OTHER_URL = {
    b"cluster": "the Redis is a node of a cluster: begin its URL with redis+cluster:// (rediss+cluster:// for TLS)",
    b"sentinel": "the Redis URL names a Sentinel: write it as redis+sentinel://host:26379,host:26379/MASTERNAME",
}
# OpenSSL's numbers for the flaws that it objects to only under VERIFY_X509_STRICT.
_STRICT_OBJECTIONS = range(80, 95)


async def check_up(servers: Servers) -> list[str]:
    """The warnings. Raises `Unavailable` if Redis is away, and `StartupError` if waiting would not help."""
    warnings: list[str] = []
    try:
        await _require_right_kind_and_subscriptions(servers)
        for primary in await servers.primaries():
            await _require_wait(primary)
            warnings += await _warnings(primary, fails_over=not isinstance(servers, OnePrimary))
        warnings += await _require_rights(servers)
    except Unavailable as error:
        if mistake := _mistake(error.cause):
            raise StartupError(mistake) from None
        raise
    return list(dict.fromkeys(warnings))


class Readiness:
    """A replica may start before its Redis does. It is then ready only once that Redis has passed the check."""

    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._has_passed = False

    async def require(self) -> None:
        await self._servers.ping()
        if not self._has_passed:
            try:
                await check_up(self._servers)
            except StartupError:
                raise Unavailable("The store is not set up as the service needs. Its log says why.") from None
            except Unavailable:
                return  # a part of a cluster is away, and the rest serves
            self._has_passed = True


def _mistake(cause: BaseException | None) -> str | None:
    if isinstance(cause, SentinelLoginError):
        return "a Sentinel refused the login: check sentinel_password and sentinel_username in the Redis URL"
    if isinstance(cause, AuthenticationError):
        return "Redis refused the login: check the user and password in its URL, or DICEHALL_REDIS_PASSWORD"
    if isinstance(cause, NoPermissionError):
        return f"{_NEEDED_RIGHTS}: {describe(cause)}"
    if isinstance(cause, ResponseError) and "cluster support disabled" in str(cause):
        return "the Redis is no cluster: leave +cluster out of its URL"
    if isinstance(cause, ResponseError) and "unknown command" in str(cause):
        return f"Redis lacks a command that Dicehall needs: {describe(cause)}"
    tls = cause and cause.__context__
    if isinstance(tls, ssl.SSLCertVerificationError) and tls.verify_code in _STRICT_OBJECTIONS:
        return (
            f"Redis's certificate fails Python's strict check ({tls.verify_message}): add "
            "ssl_verify_strict=false to the Redis URL, which still checks its issuer and its name"
        )
    return None


async def _require_right_kind_and_subscriptions(servers: Servers) -> None:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            connection = await servers.connect()
            try:
                channel = probe_key()
                hello, subscribed = await exchange(connection, [("HELLO", 2), ("SUBSCRIBE", channel)])
            finally:
                await connection.disconnect(nowait=True)
    except (RedisError, OSError) as error:
        raise store_unavailable(error) from None
    mode = named(hello).get(b"mode", b"") if isinstance(hello, list) else b""
    if not servers.is_cluster and mode in _OTHER_URL:
        raise StartupError(_OTHER_URL[mode])
    if isinstance(subscribed, ResponseError):
        raise store_unavailable(subscribed)


async def _require_wait(primary: BatchingConnection) -> None:
    if primary.wait_replicas:
        try:
            await primary.send(("WAIT", 0, 1))
        except Unavailable as error:
            if mistake := _mistake(error.cause):
                raise StartupError(f"DICEHALL_REDIS_WAIT_REPLICAS needs WAIT, and {mistake}") from None
            raise


async def _require_rights(servers: Servers) -> list[str]:
    key = probe_key()
    commands = [(name, *[key] * arguments) for name, arguments in NEEDED_COMMANDS.items()]
    await servers.run(("EVAL", "#!lua flags=no-writes\nreturn redis.call('TIME')", 1, key))
    sees_memory, refused = await servers.run(_RIGHTS((key,), then=commands))
    if refused:
        raise StartupError(f"{_NEEDED_RIGHTS}: it may not run {b', '.join(refused).decode()}")
    if sees_memory:
        return []
    return ["Redis's INFO does not tell how full it is, so no room is kept for running games as it fills up"]


async def _warnings(primary: BatchingConnection, fails_over: bool) -> list[str]:
    text = (await _ask(primary, "INFO", "default") or b"").decode(errors="replace")
    info = dict(re.findall(r"(\w+):(.*)\r", text))
    if int(info.get("redis_version", "7").split(".")[0]) < 7:
        raise StartupError(f"Redis is version {info['redis_version']}, and Dicehall needs 7.0 or newer")
    return [*await _storage_warnings(primary, info), *_replica_warnings(primary, info, fails_over)]


async def _storage_warnings(primary: BatchingConnection, info: dict[str, str]) -> list[str]:
    """Hosted servers hide some of these in INFO, some in CONFIG, and some in both."""
    policy = info.get("maxmemory_policy") or await _setting(primary, "maxmemory-policy")
    persists = {"1": "yes", "0": "no"}.get(info.get("aof_enabled", ""))
    persists = persists or await _setting(primary, "appendonly")
    fsync = await _setting(primary, "appendfsync")
    warnings = []
    if policy not in (None, "noeviction"):
        warnings.append(f"Redis evicts keys ({policy}), which loses games: set maxmemory-policy noeviction")
    if persists == "no":
        warnings.append("Redis does not persist each move, so a restart loses games: set appendonly yes")
    elif fsync not in (None, "always"):
        warnings.append("Redis can lose the last moves in a crash: set appendfsync always")
    found = {"maxmemory-policy noeviction": policy, "appendonly yes": persists, "appendfsync always": fsync}
    if hidden := [wanted for wanted, value in found.items() if value is None]:
        warnings.append(
            f"Redis's INFO and CONFIG do not tell, so check yourself that it has {', '.join(hidden)}"
        )
    return warnings


def _replica_warnings(primary: BatchingConnection, info: dict[str, str], fails_over: bool) -> list[str]:
    wanted = primary.wait_replicas
    if "connected_slaves" not in info:
        hidden = (
            "Redis's INFO does not tell, so check yourself that it has a replica for each that is waited for"
        )
        return [hidden] if wanted else []
    if (replicas := int(info["connected_slaves"])) < wanted:
        return [
            "Moves are refused until Redis has the replicas that DICEHALL_REDIS_WAIT_REPLICAS asks for: "
            f"{replicas} of {wanted}"
        ]
    if fails_over and replicas and not wanted:
        return ["A failover of Redis can lose the last moves: set DICEHALL_REDIS_WAIT_REPLICAS"]
    return []


async def _setting(primary: BatchingConnection, name: str) -> str | None:
    pair = await _ask(primary, "CONFIG", "GET", name)
    return str(pair[1].decode()) if pair else None


async def _ask(primary: BatchingConnection, *command: Word) -> Any:
    try:
        return await primary.send(command)
    except Unavailable as error:
        if isinstance(error.cause, ResponseError):  # hosted servers often forbid these commands
            return None
        raise

"""The Redis set-up behind a URL, as the rest of the store sees it."""

from collections.abc import Awaitable
from typing import Any, Protocol

from redis.asyncio.connection import AbstractConnection, ConnectionPool

from dicehall_service.settings import Settings, StartupError
from dicehall_service.store.link import Connect, Link
from dicehall_service.store.script import Command

# The link keeps the time and repeats commands itself.
CONNECTION_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_timeout": None,
    "socket_connect_timeout": None,
    "decode_responses": False,
}


class Servers(Protocol):
    def run(self, key: str, command: Command, durable: bool = False) -> Awaitable[Any]:
        """Run a command on the primary that holds `key`. A durable one waits for the replicas, if set to."""

    async def connect(self) -> AbstractConnection:
        """A new connection on which everything that is published can be heard."""

    async def primaries(self) -> list[Link]: ...

    async def close(self) -> None: ...


class OnePrimary:
    def __init__(self, connect: Connect, wait_replicas: int) -> None:
        self._connect = connect
        self._link = Link(connect, wait_replicas)

    def run(self, key: str, command: Command, durable: bool = False) -> Awaitable[Any]:
        return self._link.send(command, durable)

    async def connect(self) -> AbstractConnection:
        return await self._connect()

    async def primaries(self) -> list[Link]:
        return [self._link]

    async def close(self) -> None:
        await self._link.close()


def open_servers(settings: Settings) -> Servers:
    """Connects when the first command is run."""
    try:
        pool = ConnectionPool.from_url(settings.redis_url)
        pool.connection_kwargs.update(CONNECTION_OPTIONS)
        if settings.redis_password:
            pool.connection_kwargs["password"] = settings.redis_password
        pool.connection_class(**pool.connection_kwargs)
    except (ValueError, TypeError):
        raise StartupError("the Redis URL must look like redis://[:password@]host:6379/0") from None

    async def connect() -> AbstractConnection:
        connection = pool.connection_class(**pool.connection_kwargs)
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    return OnePrimary(connect, settings.redis_wait_replicas)

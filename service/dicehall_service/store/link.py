"""One connection to one Redis primary, shared by all requests.

Commands that arrive while a batch is out go together in the next. There is no timer, so a lone command never
waits, and one command's failure is its own.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError, RedisError, ResponseError

from dicehall_service import metrics
from dicehall_service.logs import fields, log
from dicehall_service.store.errors import Unavailable
from dicehall_service.store.script import SOURCES, Command, pack

Connect = Callable[[], Awaitable[AbstractConnection]]
Call = tuple[Command, bool, asyncio.Future[Any]]  # the command, whether it waits for replicas, its reply

ANSWER_SECONDS = 2.0
REPLICA_WAIT_MS = 1000
LARGEST_BATCH = 1000
_AWAY = "The store cannot be reached. Send the same request again, with the same idempotency key."
_FULL = "The store is full. Try again later."
_UNCONFIRMED = "Too few copies of the store confirmed this. Send it again, with the same idempotency key."

_complained_at = -float("inf")


class Link:
    """Errors of an `expected` kind are the caller's to handle, and are neither counted nor logged."""

    def __init__(
        self, connect: Connect, wait_replicas: int = 0, expected: tuple[type[Exception], ...] = ()
    ) -> None:
        self._connect = connect
        self._expected = expected
        self._is_retired = False
        self.wait_replicas = wait_replicas
        self._connection: AbstractConnection | None = None
        self._waiting: list[Call] = []
        self._sender: asyncio.Task[None] | None = None

    def send(self, command: Command, durable: bool = False) -> asyncio.Future[Any]:
        """The reply, or `Unavailable`. A command may be sent twice, so each must be safe to repeat."""
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._waiting.append((command, durable, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._send_all())
        return reply

    async def retire(self) -> None:
        """Disconnect once all that was sent has its reply."""
        self._is_retired = True
        if self._sender is None:
            await self._disconnect()

    async def close(self) -> None:
        if self._sender:
            self._sender.cancel()
        await self._disconnect()

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                began = time.perf_counter()
                try:
                    async with asyncio.timeout(ANSWER_SECONDS):
                        replies = await self._exchange_or_reconnect(batch)
                except Exception as error:
                    await self._disconnect()
                    # Those behind this batch fail with it, so that none waits for two time-outs.
                    batch, self._waiting = batch + self._waiting, []
                    for _, _, reply in batch:
                        self._fail(reply, _AWAY, error)
                else:
                    metrics.redis_seconds.observe(time.perf_counter() - began)
                    if self._deliver(batch, replies) or self._is_retired:
                        await self._disconnect()
        finally:
            self._sender = None

    async def _exchange_or_reconnect(self, batch: list[Call]) -> list[Any]:
        commands = [command for command, _, _ in batch]
        if self.wait_replicas and any(durable for _, durable, _ in batch):
            commands.append(("WAIT", self.wait_replicas, REPLICA_WAIT_MS))
        if self._connection:
            try:
                return await exchange(self._connection, commands)
            except (RedisError, OSError):  # it may have been closed while it was idle
                await self._disconnect()
        self._connection = await self._connect()
        return await exchange(self._connection, commands)

    def _deliver(self, batch: list[Call], replies: list[Any]) -> bool:
        """Returns whether the server has stopped being the primary."""
        copies = replies.pop() if len(replies) > len(batch) else self.wait_replicas
        confirmed = isinstance(copies, int) and copies >= self.wait_replicas
        demoted = False
        for (command, durable, reply), answer in zip(batch, replies, strict=True):
            if reply.done():
                continue
            if not isinstance(answer, ResponseError):
                if confirmed or not durable:
                    reply.set_result(answer)
                else:
                    self._fail(reply, _UNCONFIRMED, RedisError(f"replicas that confirmed a write: {copies}"))
            elif isinstance(answer, NoScriptError):
                self._waiting.append((with_source(command), durable, reply))
            else:
                demoted = demoted or isinstance(answer, ReadOnlyError)
                self._fail(reply, _FULL if isinstance(answer, OutOfMemoryError) else _AWAY, answer)
        return demoted

    def _fail(self, reply: asyncio.Future[Any], detail: str, cause: Exception) -> None:
        if not isinstance(cause, self._expected):
            _report(cause)
        if not reply.done():
            reply.set_exception(Unavailable(detail, cause))

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.disconnect(nowait=True)


def away(cause: Exception) -> Unavailable:
    """For a failure that no link has met: it is counted and logged as theirs are."""
    _report(cause)
    return Unavailable(_AWAY, cause)


def _report(cause: Exception) -> None:
    global _complained_at
    metrics.redis_errors.inc()
    if time.monotonic() - _complained_at > 10:
        _complained_at = time.monotonic()
        log.warning("Redis failed a command", extra=fields(cause=describe(cause)))


def with_source(command: Command) -> Command:
    """The command for a server that may not have its script."""
    return ("EVAL", SOURCES[command[1]], *command[2:]) if command[0] == "EVALSHA" else command


def named(reply: list[Any]) -> dict[bytes, Any]:
    """A reply that alternates names and values."""
    return dict(zip(reply[::2], reply[1::2], strict=True))


def describe(error: BaseException) -> str:
    """One line. Redis quotes the arguments of a command that it does not know, and those may be secret."""
    text = str(error).split("with args")[0].strip()
    return " ".join(text.split()) or ("no answer in time" if isinstance(error, TimeoutError) else repr(error))


async def exchange(connection: AbstractConnection, commands: list[Command]) -> list[Any]:
    """The replies, with each refusal as its error."""
    await connection.send_packed_command(pack(commands), check_health=False)
    replies = []
    for _ in commands:
        try:
            replies.append(await connection.read_response())
        except ResponseError as error:
            replies.append(error)
    return replies

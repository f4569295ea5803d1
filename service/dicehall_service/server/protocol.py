"""uvicorn's HTTP protocol, with the limits that only a connection can keep."""

import asyncio
from typing import Any, ClassVar

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from dicehall_service.api.problems import problem_reply
from dicehall_service.games.problem import Problem
from dicehall_service.server.cycle import OneWriteCycle, head_of

LARGEST_HEAD = 32 * 1024
STALLED_SECONDS = 10


class Protocol(HttpToolsProtocol):
    request_seconds: ClassVar[float]

    _arriving = True  # a request is not complete yet
    _in_head = True
    _head_bytes = 0
    _late: asyncio.TimerHandle | None = None
    _stalled: asyncio.TimerHandle | None = None
    _idle: asyncio.TimerHandle
    _answered_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._idle = self.loop.call_later(self.timeout_keep_alive, self._close_if_idle)
        self._late = self.loop.call_later(self.request_seconds, self._too_late)

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in (self._late, self._stalled, self._idle):
            if timer:
                timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._arriving = True
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            return self._refuse(Problem("malformed_request", "This is not valid HTTP/1.1."))
        except httptools.HttpParserUpgrade as upgrade:
            return self._decline_upgrade(data[upgrade.args[0] :])
        if self._arriving:  # most requests come in one piece, and need no timer
            self._head_bytes += len(data) if self._in_head else 0
            if self._head_bytes > LARGEST_HEAD:
                self._refuse(
                    Problem("too_large", f"The path and headers may have at most {LARGEST_HEAD} bytes.")
                )
            self._late = self._late or self.loop.call_later(self.request_seconds, self._too_late)
        return None

    def on_message_begin(self) -> None:
        self._arriving = self._in_head = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_head, self._head_bytes = False, 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        self._arriving, self._in_head = False, True
        if self._late:
            self._late.cancel()
            self._late = None
        super().on_message_complete()

    def on_response_complete(self) -> None:
        """uvicorn sets a keep-alive timer after each reply. One for the whole connection is cheaper."""
        self._answered_at = self.loop.time()
        if self.pipeline:
            super().on_response_complete()
        elif not self.transport.is_closing():
            self.flow.resume_reading()

    def pause_writing(self) -> None:
        """A reader who takes nothing for a while is dropped, with what was buffered for it."""
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._stalled:
            self._stalled.cancel()
        super().resume_writing()

    def shutdown(self) -> None:
        self.app_state["drain"]()
        if self.flow.write_paused:
            self.transport.abort()
        else:
            super().shutdown()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        cycle.__class__ = OneWriteCycle  # uvicorn offers no other way to choose it
        super()._start_asgi_task(cycle, app)

    def _decline_upgrade(self, rest: bytes) -> None:
        """Java's client offers HTTP/2 on plain connections, and the parser then skips the body. Read it again."""
        if self.parser.get_method() == b"CONNECT":
            return self._refuse(Problem("method_not_allowed", "This is no proxy."))
        start = b"%b %b HTTP/%b" % (
            self.parser.get_method(),
            self.url,
            self.parser.get_http_version().encode(),
        )
        headers = [b"%b: %b" % (name, value) for name, value in self.headers if name != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([start, *headers, b"", rest]))

    def _close_if_idle(self) -> None:
        is_busy = self._arriving or not self.cycle.response_complete
        left = self.timeout_keep_alive - (0 if is_busy else self.loop.time() - self._answered_at)
        if left > 0.01:
            self._idle = self.loop.call_later(left, self._close_if_idle)
        else:
            self.transport.close()

    def _too_late(self) -> None:
        if self.scope is None:  # nothing was ever sent
            self.transport.close()
        else:
            self._refuse(
                Problem("request_timeout", f"A request must arrive within {self.request_seconds:g} s.")
            )

    def _refuse(self, problem: Problem) -> None:
        cycle = self.cycle
        answering = cycle and cycle.response_started and not (cycle.response_complete and self._in_head)
        if not answering and not self.transport.is_closing():
            reply = problem_reply(problem, (b"connection", b"close"))
            headers = [*reply.headers, (b"content-length", b"%d" % len(reply.body))]
            self.transport.write(head_of(reply.status, headers) + reply.body)
        if cycle:
            cycle.disconnected = True
        self.transport.close()

"""One request and its reply: the `receive` and `send` that ASGI gives the application."""

import asyncio
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.flow_control import FlowControl

from dicehall_service.http.context import AnyScope, Header

_LARGEST_COPY = 64 * 1024  # a larger body is not joined to its head, so that slow readers share it
_STATUS_LINES = {each.value: f"HTTP/1.1 {each.value} {each.phrase}\r\n".encode() for each in HTTPStatus}
_NO_BODY = (204, 304)


def head_of(status: int, headers: Iterable[Header]) -> bytes:
    """Without the empty line that ends it.

    No header can hold a line break: each is the service's own text, or has passed the parser.
    """
    return b"%b%b\r\n" % (_STATUS_LINES[status], b"\r\n".join(map(b": ".join, headers)))


class Exchange:
    """The application gets the body in one piece, so it is started only once that has arrived."""

    has_arrived = False
    is_started = False
    has_begun_reply = False
    is_over = False  # it is answered, or its connection is gone
    _has_given_body = False
    _is_chunked = False
    _start: Any = None  # the message with the status, which goes out with the first of the body
    _ended: asyncio.Event | None = None

    def __init__(
        self,
        scope: AnyScope,
        transport: asyncio.Transport,
        flow: FlowControl,
        date_header: list[Header],
        keeps_alive: bool,
        on_answered: Callable[[], None],
    ) -> None:
        self.scope = scope
        self.method: str = scope["method"]
        self.body = bytearray()
        self.keeps_alive = keeps_alive
        self._transport = transport
        self._flow = flow
        self._date_header = date_header
        self._on_answered = on_answered

    def end(self) -> None:
        self.is_over = True
        if self._ended:
            self._ended.set()

    async def receive(self) -> Any:
        if not self.is_over and not self._has_given_body:
            self._has_given_body = True
            body, self.body = bytes(self.body), bytearray()
            return {"type": "http.request", "body": body, "more_body": False}
        if not self.is_over:
            self._flow.resume_reading()  # or a closed connection would go unnoticed
            self._ended = self._ended or asyncio.Event()
            await self._ended.wait()
        return {"type": "http.disconnect"}

    async def send(self, message: Any) -> None:
        if message["type"] == "http.response.start":
            self._start = message
            return
        if self._flow.write_paused:
            await self._flow.drain()
        if self.is_over:
            return
        body, is_last = message.get("body", b""), not message.get("more_body")
        head = b"" if self.has_begun_reply else self._begin_reply()
        if self.method == "HEAD":
            body = b""
        elif self._is_chunked:
            body = (b"%x\r\n%b\r\n" % (len(body), body) if body else b"") + (b"0\r\n\r\n" if is_last else b"")
        if len(body) <= _LARGEST_COPY:
            self._transport.write(head + body)
        else:
            self._transport.writelines((head, body))
        if is_last:
            self.end()
            self._on_answered()

    def _begin_reply(self) -> bytes:
        self.has_begun_reply = True
        status = self._start["status"]
        head = head_of(status, [*self._date_header, *self._start["headers"]])
        if not self.keeps_alive:
            head += b"connection: close\r\n"
        # HTTP/1.0 has no chunks: there a reply of unknown length ends with its connection.
        if (
            b"\ncontent-length:" not in head
            and status not in _NO_BODY
            and self.scope["http_version"] != "1.0"
        ):
            self._is_chunked = True
            head += b"transfer-encoding: chunked\r\n"
        return head + b"\r\n"

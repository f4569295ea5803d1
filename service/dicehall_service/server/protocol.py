"""One HTTP connection, for uvicorn's server, with llhttp as its parser.

uvicorn's own protocol has no limit on a request's time or head, drops no stalled reader, and adds a tenth to a move.
"""

import asyncio
from collections import deque
from typing import Any
from urllib.parse import unquote

import httptools
from uvicorn import Config
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from uvicorn.server import ServerState

from dicehall_service.errors import RequestError
from dicehall_service.http.addresses import classify
from dicehall_service.http.context import Header
from dicehall_service.http.problems import problem_reply
from dicehall_service.http.reading import LARGEST_BODY
from dicehall_service.logs import log
from dicehall_service.server.connection_limits import ConnectionLimits
from dicehall_service.server.crowding import Crowding
from dicehall_service.server.exchange import Exchange, head_of
from dicehall_service.server.slow_readers import ReaderWatch

LARGEST_HEAD = 32 * 1024
_PIECE = 4096  # parsed at once, so that a limit holds however the bytes arrive
_LINGER_SECONDS = 2
_BODY_IS_NOT_READ = frozenset(("GET", "HEAD", "DELETE", "OPTIONS"))
# The memory that Python takes besides the text, roughly.
_BYTES_PER_REQUEST, _BYTES_PER_HEADER = 4096, 150


class Protocol(asyncio.Protocol):
    """The application gets a request once its body has arrived, so that a slow sender takes no place there."""

    def __init__(
        self,
        crowding: Crowding,
        limits: ConnectionLimits,
        request_seconds: float,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: object = None,
    ) -> None:
        self._crowding = crowding
        self._limits = limits
        self._request_seconds = request_seconds
        self._app = config.loaded_app
        self._idle_seconds = config.timeout_keep_alive
        self._server = server_state
        self._drain = app_state["drain"]
        self._loop = asyncio.get_running_loop()
        self._parser = self._new_parser()

        self._unanswered: deque[Exchange] = deque()  # the first one's reply is next
        self._queued_bytes = 0  # of those behind it that have arrived
        self._holds_memory = False
        self._is_refused = False
        self._late: asyncio.TimerHandle | None = None
        self._reader_watch: ReaderWatch | None = None

        # The request that is arriving. Until the first has come, the connection waits for it in the same way.
        self._is_arriving = True
        self._received = 0  # its bytes, besides its body
        self._url = b""
        self._headers: list[Header] = []
        self._exchange: Exchange | None = None  # once its head is complete
        self._has_read_head = False

    # What the event loop and the server call.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport, self._flow = transport, FlowControl(transport)
        client = get_remote_addr(transport)
        self._common_scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.3"},
            "scheme": "http",
            "root_path": "",
            "server": get_local_addr(transport),
            "client": client,
        }
        peer = client[0] if client else ""
        self.address = (classify(peer, ()) or (peer,))[0]
        self.waiting_since = self._loop.time()
        self._idle = self._loop.call_later(self._idle_seconds, self._close_if_idle)
        self._late = self._loop.call_later(self._request_seconds, self._too_late)
        self._server.connections.add(self)  # type: ignore[arg-type]
        self._crowding.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in (self._late, self._reader_watch, self._idle):
            if timer:
                timer.cancel()
        self._server.connections.discard(self)
        self._crowding.remove(self)
        self._abandon_requests()
        self._flow.resume_writing()
        # They refer back to this, so only the collector would free what they hold.
        self._exchange = None
        del self._parser

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return None
        if (self._received or len(data) > _PIECE) and len(data) > self._piece_size():
            return self._receive_in_pieces(data)
        self._is_arriving = True
        self._received += len(data)
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError:
            return self._refuse(RequestError("malformed_request", "This is not valid HTTP/1.1."))
        except httptools.HttpParserUpgrade as upgrade:
            return self._decline_upgrade(data[upgrade.args[0] :])
        if self._is_arriving:  # most requests come in one piece, and need none of this
            self._await_the_rest()
        if self._is_arriving or self._holds_memory or self._queued_bytes:
            self._report_memory()
        return None

    def pause_writing(self) -> None:
        self._watch_reader()
        self._flow.pause_writing()

    def resume_writing(self) -> None:
        if self._reader_watch and not self._transport.is_closing():
            self._reader_watch.cancel()
            self._reader_watch = None
        self._flow.resume_writing()

    def shutdown(self) -> None:
        self._drain()
        if self._flow.write_paused:
            self._transport.abort()
        elif self._unanswered:
            self._unanswered[-1].keeps_alive = False
        else:
            self._transport.close()

    # What `Crowding` calls.

    def is_waiting(self) -> bool:
        return not (self._unanswered and self._unanswered[0].is_started)

    def drop(self) -> None:
        is_behind = self._transport.get_write_buffer_size() > 0
        if self._is_arriving and self._url and self.is_waiting() and not is_behind:
            self._refuse(RequestError("unavailable", "Too many requests are arriving slowly. Try again.", 1))
        self._is_refused = True
        self._abandon_requests()
        if is_behind:
            self._transport.abort()
        else:
            self._transport.close()

    # What the parser calls.

    def on_message_begin(self) -> None:
        self._is_arriving, self._url, self._headers = True, b"", []

    def on_url(self, piece: bytes) -> None:
        self._url += piece

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name.lower(), value.rstrip(b" \t")))

    def on_headers_complete(self) -> None:
        parser = self._parser
        if parser.should_upgrade():
            return
        url, version = httptools.parse_url(self._url), parser.get_http_version()
        path = url.path.decode("ascii")
        scope = {
            **self._common_scope,
            "http_version": version,
            "method": parser.get_method().decode(),
            "path": unquote(path) if "%" in path else path,
            "raw_path": url.path,
            "query_string": url.query or b"",
            "headers": self._headers,
            "state": {},
        }
        keeps_alive = version != "1.0" and parser.should_keep_alive()
        exchange = self._exchange = Exchange(
            scope, self._transport, self._flow, self._server.default_headers, keeps_alive, self._on_answered
        )
        self._unanswered.append(exchange)
        if len(self._unanswered) > 1:
            self._flow.pause_reading()
        elif exchange.method in _BODY_IS_NOT_READ:
            self._start(exchange)

    def on_body(self, piece: bytes) -> None:
        self._received -= len(piece)
        if (exchange := self._exchange) and len(exchange.body) <= LARGEST_BODY:  # more is refused anyway
            exchange.body += piece

    def on_message_complete(self) -> None:
        if (exchange := self._exchange) is None:  # it asks for an upgrade
            return
        self._is_arriving, self._received, self._exchange, self._has_read_head = False, 0, None, False
        if self._late:
            self._late.cancel()
            self._late = None
        exchange.has_arrived = True
        if exchange.is_started:
            return
        if exchange is self._unanswered[0]:
            self._start(exchange)
        else:
            self._queued_bytes += _memory_of(exchange)

    # Answering.

    def _start(self, exchange: Exchange) -> None:
        exchange.is_started = True
        self._server.tasks.add(self._loop.create_task(self._answer(exchange)))

    async def _answer(self, exchange: Exchange) -> None:
        try:
            await self._app(exchange.scope, exchange.receive, exchange.send)
        except Exception:
            # The application answers its own failures, so this one came after its reply had begun.
            log.exception("A reply failed")
        finally:
            self._server.tasks.discard(asyncio.current_task(self._loop))
            if not exchange.is_over:
                self._transport.close()

    def _on_answered(self) -> None:
        self.waiting_since = self._loop.time()
        if not self._unanswered.popleft().keeps_alive:
            self._transport.close()
            return
        self._flow.resume_reading()
        if self._unanswered and not self._transport.is_closing():
            following = self._unanswered[0]
            self._queued_bytes -= _memory_of(following) if following.has_arrived else 0
            if following.has_arrived or following.method in _BODY_IS_NOT_READ:
                self._start(following)
            else:
                self._await_body(following)
            self._report_memory()

    # Requests that arrive slowly, or that cannot be read.

    def _piece_size(self) -> int:
        return _PIECE if self._exchange else min(_PIECE, LARGEST_HEAD - self._received)

    def _receive_in_pieces(self, data: bytes) -> None:
        start = 0
        while start < len(data) and not self._is_refused:
            end = start + self._piece_size()
            self.data_received(data[start:end])
            start = end

    def _await_the_rest(self) -> None:
        exchange = self._exchange
        if exchange is None and self._received >= LARGEST_HEAD:
            detail = f"The path and headers may have at most {LARGEST_HEAD} bytes."
            self._refuse(RequestError("too_large", detail))
        elif exchange and not exchange.is_started and exchange is self._unanswered[0]:
            self._await_body(exchange)
        if not self._late:
            self.waiting_since = self._loop.time()
            self._late = self._loop.call_later(self._request_seconds, self._too_late)

    def _await_body(self, exchange: Exchange) -> None:
        """One that is too large is not waited for, since the application refuses it at once."""
        headers = {} if self._has_read_head else dict(exchange.scope["headers"])
        self._has_read_head = True
        if max(len(exchange.body), int(headers.get(b"content-length", b"").lstrip(b"0") or 0)) > LARGEST_BODY:
            self._start(exchange)
        elif headers.get(b"expect", b"").lower() == b"100-continue":
            self._transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _report_memory(self) -> None:
        held = self._queued_bytes
        if self._is_arriving:
            held += _BYTES_PER_REQUEST + max(self._received, 0) + _BYTES_PER_HEADER * len(self._headers)
            held += len(self._exchange.body) if self._exchange else 0
        self._holds_memory = held > 0
        self._crowding.set_bytes(self, held)

    def _decline_upgrade(self, rest: bytes) -> None:
        """Java's client offers HTTP/2 on plain connections, and the parser then skips the body. Read it again."""
        method, version = self._parser.get_method(), self._parser.get_http_version()
        if method == b"CONNECT":
            return self._refuse(RequestError("method_not_allowed", "This is no proxy."))
        start = b"%b %b HTTP/%b" % (method, self._url, version.encode())
        headers = [b"%b: %b" % (name, value) for name, value in self._headers if name != b"upgrade"]
        self._parser, self._received = self._new_parser(), 0
        return self.data_received(b"\r\n".join([start, *headers, b"", rest]))

    def _new_parser(self) -> httptools.HttpRequestParser:
        parser = httptools.HttpRequestParser(self)
        # A request with `Connection: close` is answered even if more follows it. The rest is ignored.
        parser.set_dangerous_leniencies(lenient_data_after_close=True)
        return parser

    # Ending the connection.

    def _watch_reader(self) -> None:
        seconds = self._limits.stalled_reader_seconds
        self._reader_watch = self._reader_watch or ReaderWatch(self._transport, seconds)

    def _close_if_idle(self) -> None:
        """One timer for the whole connection is cheaper than a new one after each reply."""
        is_busy = self._is_arriving or self._unanswered
        left = self._idle_seconds - (0 if is_busy else self._loop.time() - self.waiting_since)
        if left <= 0.01:
            self._transport.close()
        if self._transport.is_closing():  # which waits for the reader to take the rest
            self._watch_reader()
        else:
            self._idle = self._loop.call_later(left, self._close_if_idle)

    def _too_late(self) -> None:
        if self._received or self._url:
            detail = f"A request must arrive within {self._request_seconds:g} s."
            self._refuse(RequestError("request_timeout", detail))
        else:  # nothing was ever sent
            self._transport.close()

    def _refuse(self, problem: RequestError) -> None:
        if self._is_refused:
            return
        self._is_refused = True
        current = self._unanswered[0] if self._unanswered else self._exchange
        self._abandon_requests()
        if (current and current.has_begun_reply) or self._transport.is_closing():
            self._transport.close()
            return
        reply = problem_reply(problem, (b"connection", b"close"))
        headers = [*reply.headers, (b"content-length", b"%d" % len(reply.body))]
        self._transport.write(head_of(reply.status, headers) + b"\r\n" + reply.body)
        # Closing while the client still sends would reset the connection, and lose the reply.
        self._transport.write_eof()
        self._flow.resume_reading()
        self._idle.cancel()
        self._idle = self._loop.call_later(_LINGER_SECONDS, self._transport.abort)

    def _abandon_requests(self) -> None:
        while self._unanswered:
            self._unanswered.pop().end()


def _memory_of(exchange: Exchange) -> int:
    scope = exchange.scope
    headers = sum(_BYTES_PER_HEADER + len(name) + len(value) for name, value in scope["headers"])
    url = 2 * len(scope["raw_path"]) + len(scope["query_string"])
    return _BYTES_PER_REQUEST + url + headers + len(exchange.body)

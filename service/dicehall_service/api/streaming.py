"""Server-sent events, and noticing that a waiting reader has gone."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from litestar.types import Receive, Scope, Send

from dicehall_service.api.reply import Reply
from dicehall_service.games.problem import Problem
from dicehall_service.live.feeds import Frame
from dicehall_service.live.watch import Watch
from dicehall_service.live.watchers import Watchers
from dicehall_service.store.errors import Unavailable

COMMENT_SECONDS = 15
_HEADERS = (
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx holds the messages back
)
_RETRY = b"retry: 1000\n"
# A browser gives up for good on any status but 200, so a passing fault is a stream that ends at once.
COME_BACK = Reply(200, _RETRY + b"\n", _HEADERS)


@contextmanager
def until_disconnected(watch: Watch, receive: Receive) -> Iterator[None]:
    async def listen() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        watch.end()

    listener = asyncio.create_task(listen())
    try:
        yield
    finally:
        listener.cancel()


class EventStream:
    __slots__ = ("_first", "_watch", "_watchers")

    def __init__(self, watchers: Watchers, watch: Watch, first: Frame) -> None:
        self._watchers = watchers
        self._watch = watch
        self._first = _RETRY + _message(first)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watch, clock = self._watch, asyncio.get_running_loop().time
        chunk, self._first = self._first, b""
        comment_at = clock() + COMMENT_SECONDS
        try:
            await send({"type": "http.response.start", "status": 200, "headers": list(_HEADERS)})
            # When the game is deleted or Redis is away, the stream ends, and the reader learns why as it resumes.
            with until_disconnected(watch, receive), suppress(Problem, Unavailable):
                while True:
                    if chunk:
                        await send({"type": "http.response.body", "body": chunk, "more_body": True})
                        chunk = b""
                    if watch.is_over or (left := watch.seconds_left()) <= 0:
                        break
                    chunk = _message(await watch.next(min(left + 0.002, comment_at - clock())))
                    if clock() >= comment_at - 0.002:
                        chunk, comment_at = chunk + b":\n\n", clock() + COMMENT_SECONDS
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            self._watchers.close(watch)


def _message(frame: Frame | None) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (frame.through, frame.json) if frame else b""

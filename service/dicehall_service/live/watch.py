"""One reader's place in a game. It has no queue, only a cursor, so a slow reader holds no memory."""

import asyncio

from dicehall_service.games.referee import Referee
from dicehall_service.games.updates import VERSIONS_PER_UPDATE, reset_of, update_since
from dicehall_service.live.feeds import Feed, Frame


class Watch:
    __slots__ = (
        "_bell",
        "_readings",
        "_referee",
        "_rewinds",
        "cursor",
        "feed",
        "game_id",
        "is_over",
        "standing",
    )
    feed: Feed

    def __init__(self, referee: Referee, game_id: str) -> None:
        self._referee = referee
        self._bell: asyncio.Future[None] | None = None
        self.game_id = game_id
        self.is_over = False

    def ring(self) -> None:
        if self._bell and not self._bell.done():
            self._bell.set_result(None)

    def end(self) -> None:
        self.is_over = True
        self.ring()

    def seconds_left(self) -> float:
        """Until a stream has nothing more to wait for."""
        if self.cursor < self.standing.version:
            return float("inf")
        return (self.standing.closes_at - self._referee.store.now(self.game_id)) / 1000

    async def read(self, after: int | None, limit: int = VERSIONS_PER_UPDATE, reset: bool = False) -> Frame:
        """From the store: what follows `after`, or with none just the game."""
        self._readings, self._rewinds = self.feed.readings, self.feed.rewinds
        stored, entries = await self._referee.read(self.game_id, after or 0, 0 if after is None else limit)
        after = stored.game.version if after is None else after
        return self._pass(
            Frame.of(stored, reset_of(stored) if reset else update_since(stored, after, entries))
        )

    async def next(self, seconds: float, limit: int = VERSIONS_PER_UPDATE) -> Frame | None:
        """What follows the cursor; None if nothing comes in time, or the watch is ended."""
        loop, feed = asyncio.get_running_loop(), self.feed
        until = loop.time() + seconds
        while not self.is_over:
            if feed.rewinds != self._rewinds:
                return await self.read(None, reset=True)
            shared = feed.frames.get(self.cursor)
            # A frame from before this reader's own last reading would show it an older game.
            if shared and shared.standing.version >= self.standing.version:
                return self._pass(shared)
            differs = feed.readings != self._readings and feed.version != self.cursor
            if differs or self.cursor < self.standing.version:
                if (frame := await self.read(self.cursor, limit)).is_news:
                    return frame
            elif (left := until - loop.time()) < 0.001:
                break
            else:
                self._readings, self._bell = feed.readings, loop.create_future()
                timer = loop.call_later(left, self.ring)
                try:
                    await self._bell
                finally:
                    timer.cancel()
        return None

    def _pass(self, frame: Frame) -> Frame:
        self.cursor: int = frame.through
        self.standing = frame.standing
        return frame

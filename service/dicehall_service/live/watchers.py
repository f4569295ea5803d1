"""All streams and long polls of this process: their limits, and ending them when it drains."""

import asyncio
import secrets

from dicehall_service import metrics
from dicehall_service.games.problem import Problem
from dicehall_service.games.referee import Referee
from dicehall_service.live.feeds import Feeds
from dicehall_service.live.watch import Watch
from dicehall_service.settings import Settings
from dicehall_service.store.counters import HOLD_SECONDS, Counters
from dicehall_service.store.errors import Unavailable

RENEWALS_AT_ONCE = 100


class Watchers:
    def __init__(self, feeds: Feeds, referee: Referee, counters: Counters, settings: Settings) -> None:
        self._feeds = feeds
        self._referee = referee
        self._counters = counters
        self._settings = settings
        self._open: set[Watch] = set()
        self._places: dict[Watch, tuple[str, str]] = {}  # its address, and its name there
        self._draining = False

    async def open(self, game_id: str, address: str) -> Watch:
        """A watch that must be closed. It hears of every change from now on."""
        if self._draining:
            raise Unavailable("This replica is shutting down. Try again.")
        if len(self._open) >= self._settings.streams_per_process:
            raise Unavailable("This replica has all the streams that it can hold. Try again.")
        watch = Watch(self._referee, game_id)
        watch.feed = self._feeds.listen(game_id, watch.ring)
        self._open.add(watch)
        metrics.open_streams.inc()
        if self._settings.rate_limits:
            place, most = (address, secrets.token_hex(8)), self._settings.streams_per_address
            try:
                if not await self._counters.hold(*place, most):
                    raise Problem("rate_limited", f"One address may hold {most} streams and long polls.", 5)
            except BaseException:
                self.close(watch)
                raise
            self._places[watch] = place
        return watch

    def close(self, watch: Watch) -> None:
        self._open.remove(watch)
        self._feeds.leave(watch.game_id, watch.ring)
        metrics.open_streams.dec()
        if place := self._places.pop(watch, None):
            self._counters.release(*place)

    def drain(self) -> None:
        if not self._draining:
            self._draining = True
            for watch in self._open:
                watch.end()

    async def keep_places(self) -> None:
        while True:
            await asyncio.sleep(HOLD_SECONDS / 3)
            watches = list(self._places)
            for first in range(0, len(watches), RENEWALS_AT_ONCE):
                some = map(self._renew, watches[first : first + RENEWALS_AT_ONCE])
                await asyncio.gather(*some, return_exceptions=True)

    async def _renew(self, watch: Watch) -> None:
        if place := self._places.get(watch):
            await self._counters.hold(*place, self._settings.streams_per_address)

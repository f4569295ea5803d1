"""A seek's life: made, read, cancelled, and looked at again while it waits."""

import asyncio
from contextlib import suppress

from dicehall_service.errors import RequestError, Unavailable
from dicehall_service.features.seeks.matching import Matching
from dicehall_service.features.seeks.no_shows import NO_SHOW, NoShows, no_show_entry
from dicehall_service.features.seeks.shapes import SeekRequest
from dicehall_service.games.access import Caller
from dicehall_service.games.idempotency import claim_for
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.jobs.worker import Worker
from dicehall_service.limits.waiters import Waiter
from dicehall_service.profiles.ratings.stored import read_rating
from dicehall_service.profiles.seeks.store import LEASE_MS, PARTITION, SEEKS, Added
from dicehall_service.profiles.seeks.stored import StoredSeek
from dicehall_service.redis.partitions import new_id
from dicehall_service.services import Services

_HIGHEST_RATING = 9999  # a pool sorts them as four digits


class SeekNotFound(RequestError):
    def __init__(self) -> None:
        super().__init__(
            "seek_not_found", "You have no seek with this id. One that has ended is kept for a day."
        )


class Seeking:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._seeks = services.seeks
        self._settled = services.matches.settled
        self._matching = Matching(services)
        self._no_shows = NoShows(services)
        self.worker = Worker(SEEKS, self._work, capacity=512, lease_ms=LEASE_MS)

    async def create(self, profile_id: str, caller: Caller, address: str, asked: SeekRequest) -> Added:
        services, terms = self._services, asked.terms(self._services.settings.rated_turn_seconds)
        claim = claim_for(caller.idempotency_key, ("seek", profile_id), asked)
        is_repeat, rating = await asyncio.gather(
            self._seeks.has_receipt(profile_id, claim), read_rating(services.redis, terms.ruleset, profile_id)
        )
        if not is_repeat:
            await asyncio.gather(
                self._no_shows.require_not_banned(profile_id), services.profile_games.require_room(profile_id)
            )
            await services.limits.count_creation(caller.host, address)
        new = StoredSeek(
            new_id(PARTITION),
            profile_id,
            terms,
            rating=min(max(round(rating.strength.rating), 0), _HIGHEST_RATING),
            lasts_ms=round(max(terms.turn_seconds, services.timings.shortest_seek_seconds) * 1000),
            status="waiting",
            bot_after_seconds=asked.bot_after_seconds,
        )
        seek, replayed = await self._seeks.add(new, claim)
        if seek.id != new.id:
            return Added(_found(await self._settled(seek)), replayed)
        with suppress(Unavailable):  # the seek is stored, and a worker goes on with it
            seek = await self._matching.match(profile_id, seek.id) or seek
        return Added(seek, replayed)

    async def read(self, profile_id: str, seek_id: str) -> StoredSeek:
        return _found(await self._settled(await self._seeks.read(profile_id, seek_id)))

    async def wait_for_end(self, profile_id: str, seek_id: str, seconds: float, waiter: Waiter) -> None:
        async def has_ended() -> bool | None:
            seek = await self._seeks.read(profile_id, seek_id)
            return True if seek is None or seek.status != "waiting" else None

        await self._services.profile_changes.wait_for(profile_id, has_ended, seconds, waiter)

    async def cancel(self, profile_id: str, seek_id: str) -> StoredSeek:
        return _found(await self._settled(await self._seeks.cancel(profile_id, seek_id)))

    async def remove_seeks_of(self, profile_id: str) -> None:
        for seek_id in await self._seeks.bar(profile_id):
            await self._settled(await self._seeks.cancel(profile_id, seek_id))
        await self._seeks.remove_past(profile_id)

    def count_no_show_at_once(self, before: StoredGame | None, after: StoredGame) -> None:
        if entry := no_show_entry(before, after):
            self.worker.start(entry)

    async def _work(self, entry: str) -> None:
        subject, detail = entry.split()
        if detail == NO_SHOW:
            await self._no_shows.count(game_id=subject)
            return
        seek = await self._matching.match(detail, seek_id=subject)
        if seek is None or seek.status != "waiting":
            await self._services.redis.run(SEEKS.remove(entry))


def _found(seek: StoredSeek | None) -> StoredSeek:
    if seek is None:
        raise SeekNotFound
    return seek

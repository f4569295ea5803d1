"""Keeping those who seek a game and then stay away from spoiling more."""

import math

from dicehall_service.errors import RequestError
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.storage.hooks import has_just_finished
from dicehall_service.profiles import keys
from dicehall_service.profiles.seeks.matches import was_matched
from dicehall_service.profiles.seeks.store import LEASE_MS, SEEKS
from dicehall_service.redis.partitions import partition_of
from dicehall_service.redis.script import Command, Script
from dicehall_service.services import Services

MOST_NO_SHOWS, WITHIN_MS, BAN_MS = 3, 3_600_000, 600_000
# In the queue of seeks, this follows a game's id. A queue of its own would cost each idle replica more.
NO_SHOW = "no_show"
_ADD = Script(__package__, "add_no_show")


def _had_no_show(stored: StoredGame) -> bool:
    """A matched game has no host and waits for nobody, so only a no-show cancels it."""
    outcome = stored.game.outcome
    return outcome is not None and outcome.reason == "cancelled" and was_matched(stored)


def _entry(game_id: str) -> str:
    return f"{game_id} {NO_SHOW}"


def no_show_entry(before: StoredGame | None, after: StoredGame) -> str | None:
    return _entry(after.game.id) if _had_no_show(after) and has_just_finished(before, after) else None


def queue_commands(before: StoredGame | None, after: StoredGame) -> list[Command]:
    entry = no_show_entry(before, after)
    return [SEEKS.put(entry, after.changed_at + LEASE_MS)] if entry else []


class NoShows:
    def __init__(self, services: Services) -> None:
        self._run = services.redis.run
        self._store = services.store
        self._clock = services.clock

    async def count(self, game_id: str) -> None:
        stored = await self._store.get(game_id, confirmed=True)
        if stored and stored.game.outcome is None:
            return  # a failover has taken back its end and the entry, and another end may be putting a new one
        if stored and _had_no_show(stored):  # after a failover, it may have ended otherwise
            await self._add(stored)
        await self._run(SEEKS.remove(_entry(game_id)))

    async def _add(self, stored: StoredGame) -> None:
        if profile_id := stored.origin.profile_ids[stored.game.position.left[-1]]:
            named = (keys.profile(profile_id), keys.no_shows(profile_id))
            await self._run(_ADD(named, stored.game.id, stored.changed_at, MOST_NO_SHOWS, WITHIN_MS), True)

    async def require_not_banned(self, profile_id: str) -> None:
        found = await self._run(("ZRANGE", keys.no_shows(profile_id), 0, -1, "WITHSCORES"))
        times = [int(each) for each in found[1::2]]
        if len(times) < MOST_NO_SHOWS or times[-1] - times[0] > WITHIN_MS:
            return
        seconds = math.ceil((times[-1] + BAN_MS - self._clock.now(partition_of(profile_id))) / 1000)
        if seconds > 0:
            detail = f"This profile made no move in {MOST_NO_SHOWS} matched games within an hour. Wait {seconds} s."
            raise RequestError("rate_limited", detail, seconds)

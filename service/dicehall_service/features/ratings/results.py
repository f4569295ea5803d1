"""Carrying a rated game's result to its players' ratings, exactly once."""

import asyncio

import msgspec

from dicehall_engine.schema.ruleset_ids import RULESET_IDS
from dicehall_service import metrics
from dicehall_service.features.ratings import keys
from dicehall_service.games.errors import Contended
from dicehall_service.games.referee import MOST_TRIES
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.storage.hooks import has_just_finished
from dicehall_service.jobs.queues import Queue
from dicehall_service.jobs.worker import Worker
from dicehall_service.profiles.ratings.glicko import Strength, after_game
from dicehall_service.profiles.ratings.stored import (
    StoredRating,
    ratings_key,
    ratings_partition,
    unpack_rating,
)
from dicehall_service.profiles.tombstones import leave_tombstone, tombstone
from dicehall_service.redis.script import Command, Script, Word
from dicehall_service.services import Services
from dicehall_service.settings import DAY_MS

TO_RATE = Queue("ratings")
# The replica that commits does the job at once. Any other takes it over after this long.
LEASE_MS = 1000
_RATE, _REMOVE = Script(__package__, "rate_game"), Script(__package__, "remove_rating")


def queue_commands(before: StoredGame | None, after: StoredGame) -> list[Command]:
    return [TO_RATE.put(after.game.id, after.changed_at + LEASE_MS)] if _counts(before, after) else []


def _counts(before: StoredGame | None, after: StoredGame) -> bool:
    game = after.game
    return (
        game.terms.rated and has_just_finished(before, after) and bool(game.outcome and game.outcome.winners)
    )


class Results:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._run = services.redis.run
        self.worker = Worker(TO_RATE, self.rate_game, lease_ms=2000)

    def start_at_once(self, before: StoredGame | None, after: StoredGame) -> None:
        if _counts(before, after):
            self.worker.start(after.game.id)

    async def remove_ratings_of(self, profile_id: str) -> None:
        for ruleset in RULESET_IDS:
            await self._run(leave_tombstone(ratings_partition(ruleset), profile_id), True)
            await self._run(_REMOVE(keys.of_ruleset(ruleset), profile_id), True)

    async def rate_game(self, game_id: str) -> None:
        # Confirmed, or a failover could take back a result that has counted.
        snapshot = (await self._services.store.load(game_id, confirmed=True)).snapshot
        if snapshot:
            if (outcome := snapshot.stored.game.outcome) is None:
                return  # one has, and the entry went with it
            await self._rate(snapshot.stored, outcome.places)
        await self._run(TO_RATE.remove(game_id))

    async def _rate(self, stored: StoredGame, places: tuple[int, ...]) -> None:
        ruleset, profile_ids = stored.game.terms.ruleset, await self._living_profiles(stored)
        if not profile_ids:
            return
        for _ in range(MOST_TRIES):
            packed = await self._run(("HMGET", ratings_key(ruleset), *profile_ids.values()))
            old = {seat: each or b"" for seat, each in zip(profile_ids, packed, strict=True)}
            outcome = await self._run(self._command(stored, places, old), True)
            if outcome == b"rated":
                metrics.rated_games(ruleset).inc()
            if outcome != b"changed":
                return
        raise Contended

    async def _living_profiles(self, stored: StoredGame) -> dict[int, str]:
        """Their ids, by seat."""
        seated = {seat: each for seat, each in enumerate(stored.origin.profile_ids) if each}
        profiles = await asyncio.gather(
            *(self._services.profiles.get(each, confirmed=True) for each in seated.values())
        )
        return {seat: profile.id for seat, profile in zip(seated, profiles, strict=True) if profile}

    def _command(self, stored: StoredGame, places: tuple[int, ...], old: dict[int, bytes]) -> Command:
        """A seat that has no rating counts as it was when the game began: it is new, or its profile is deleted."""
        game_id, ruleset = stored.game.id, stored.game.terms.ruleset
        strengths = [
            unpack_rating(old[seat]).strength if old.get(seat) else Strength(*at_start)
            for seat, at_start in enumerate(stored.origin.ratings)
        ]
        new_strengths = after_game(strengths, places)
        named = [*keys.of_ruleset(ruleset), keys.rated_game(ruleset, game_id)]
        # The mark outlasts the game, without which no job can repeat this.
        keep_ms = max(stored.expires_at - self._services.store.now(game_id), 0) + DAY_MS
        arguments: list[Word] = [keep_ms, self._services.settings.leaderboard_min_games]
        for seat, packed in old.items():
            profile_id, before, strength = (
                stored.origin.profile_ids[seat],
                unpack_rating(packed),
                new_strengths[seat],
            )
            after = StoredRating(
                strength,
                games=before.games + 1,
                wins=before.wins + (places[seat] == 1),
                last_game_id=game_id,
                last_change=round(strength.rating) - round(before.strength.rating),
                sort_key=keys.sort_key(strength.rating, profile_id),
            )
            named.append(tombstone(ratings_partition(ruleset), profile_id))
            arguments += [profile_id, packed, msgspec.json.encode(after)]
        return _RATE(tuple(named), *arguments)

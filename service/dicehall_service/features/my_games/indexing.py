"""Carrying a game's changes to its profiles, which lie in other partitions."""

import asyncio

from dicehall_service.games.storage.format import StoredGame
from dicehall_service.jobs.queues import Queue
from dicehall_service.jobs.worker import Worker
from dicehall_service.profiles import keys
from dicehall_service.redis.script import Command
from dicehall_service.services import Services

# An entry is a game and one of its changes, so that a job cannot remove the entry of a later one. The version alone
# would not do, since it comes round again after a failover. An entry names only the profiles that the game no longer
# does, so an erased one's id is nowhere. If that lives on, its lists drop the game when they are read.
TO_INDEX = Queue("profile_games")
# The replica that commits does the job at once. Any other takes it over after this long.
LEASE_MS = 500


def queue_commands(before: StoredGame | None, after: StoredGame) -> list[Command]:
    if not after.origin.profile_ids:
        return []
    wake_ups: list[Command] = [
        ("PUBLISH", keys.profile(each), "") for each in _seated(before) | _seated(after)
    ]
    entry = _entry(before, after)
    return [TO_INDEX.put(entry, after.changed_at + LEASE_MS), *wake_ups] if entry else wake_ups


def deletion_commands(stored: StoredGame) -> list[Command]:
    seated = _seated(stored)
    return (
        [TO_INDEX.put(" ".join([stored.game.id, "0", *sorted(seated)]), stored.changed_at)] if seated else []
    )


def _entry(before: StoredGame | None, after: StoredGame) -> str | None:
    """If a profile has come or gone, or the game has ended or changed after its end."""
    old, new = _seated(before), _seated(after)
    gone = set() if after.game.erased else old - new
    if gone or new - old or (new and after.game.status == "finished"):
        return " ".join([after.game.id, f"{after.game.version}@{after.changed_at}", *sorted(gone)])
    return None


def _seated(stored: StoredGame | None) -> set[str]:
    return set(stored.origin.profile_ids if stored else ()) - {""}


class Indexing:
    def __init__(self, services: Services) -> None:
        self._run = services.redis.run
        self._store = services.store
        self._games = services.profile_games
        self.worker = Worker(TO_INDEX, self._index, capacity=256, lease_ms=2000)

    def start_at_once(self, before: StoredGame | None, after: StoredGame) -> None:
        if after.origin.profile_ids and (entry := _entry(before, after)):
            self.worker.start(entry)

    async def _index(self, entry: str) -> None:
        game_id, _, *gone = entry.split()
        stored = await self._store.get(game_id, confirmed=True)
        await asyncio.gather(*(self._index_for(each, game_id, stored) for each in {*gone, *_seated(stored)}))
        await self._run(TO_INDEX.remove(entry))

    async def _index_for(self, profile_id: str, game_id: str, stored: StoredGame | None) -> None:
        await self._games.index(profile_id, game_id, stored)
        # Games expire without a word, so each new one makes up for it by a look at the oldest two.
        oldest = await self._run(("ZRANGE", keys.finished_games(profile_id), 0, 1))
        await self._games.read(profile_id, [each.decode() for each in oldest])

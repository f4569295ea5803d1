"""The lists of games by their own `reference`.

No commit writes them, since release 1.0.0 may create games too. Instead each look-up first takes in the host's games
that are newer than those it has taken in before.
"""

import asyncio
import heapq
import time

from dicehall_service.errors import Unavailable
from dicehall_service.games.storage import keys
from dicehall_service.games.storage.format import FORMATS, StoredGame
from dicehall_service.games.storage.indexes import (
    EXPIRY,
    Remains,
    first_list_entry_at,
    game_of_list_entry,
    list_entry,
    lists_named,
)
from dicehall_service.redis.partitions import PARTITIONS, digest, key_in, partition_of
from dicehall_service.redis.script import Command, Script
from dicehall_service.services import Services

GAMES_AT_ONCE = 16  # in each partition
PATIENCE_SECONDS = 10
# A game is stamped before it is stored, so one with a stamp this young may still be on its way.
LONGEST_CREATION_MS = 15_000
_EXPIRY = EXPIRY.parts[FORMATS[-1]]
_WRITE_TOGETHER = Script(__package__, "write_together")


def reference_list_name(host: str, reference: str) -> str:
    return digest(f":{host}:{reference}")


def deletion_commands(stored: StoredGame) -> list[Command]:
    remains = _remains_of(stored)
    return [*remains.removal_commands(), remains.leave(_EXPIRY)] if remains else []


class References:
    def __init__(self, services: Services) -> None:
        self._run = services.redis.run
        self._store = services.store
        self._clock = services.clock

    async def catch_up(self, host: str) -> None:
        until, name = time.monotonic() + PATIENCE_SECONDS, keys.list_name(host, None)
        if not all(await asyncio.gather(*(self._catch_up(part, name, until) for part in PARTITIONS))):
            raise Unavailable(
                "Your games are being sorted by their references. Ask again: it goes on from here."
            )

    async def _catch_up(self, partition: str, name: str, until: float) -> bool:
        progress = key_in(partition, f"references_through:{name}")
        settled = first_list_entry_at((self._clock.now(partition) - LONGEST_CREATION_MS) * 1000)
        through = (await self._run(("GET", progress)) or b"").decode()
        while time.monotonic() < until:
            entries = await self._entries_after(lists_named(partition, name), through)
            games = await self._store.get_each([game_of_list_entry(entry) for entry in entries])
            commands = [command for stored in games if stored for command in _listing_commands(stored)]
            if done := [entry for entry in entries if entry < settled]:
                commands.append(("SET", progress, done[-1]))
            if commands:  # together, or a failover could keep the progress and lose the games
                await self._run(_WRITE_TOGETHER((), then=commands))
            if len(entries) < GAMES_AT_ONCE:
                return True
            through = entries[-1]
        return False

    async def _entries_after(self, lists: list[str], through: str) -> list[str]:
        oldest_above = (f"({through}", "+", "BYLEX", "LIMIT", 0, GAMES_AT_ONCE)
        found = await asyncio.gather(*(self._run(("ZRANGE", each, *oldest_above)) for each in lists))
        return [entry.decode() for entry in heapq.nsmallest(GAMES_AT_ONCE, set().union(*found))]


def _listing_commands(stored: StoredGame) -> list[Command]:
    """It stays in the list of the status that it has now, so a reader looks into those of all."""
    if not (remains := _remains_of(stored)):
        return []
    games = keys.game_list(partition_of(stored.game.id), remains.list_names[0], stored.game.status)
    return [remains.enter(_EXPIRY, stored.expires_at), ("ZADD", games, 0, remains.list_entry)]


def _remains_of(stored: StoredGame) -> Remains | None:
    host, reference = stored.origin.host, stored.origin.reference
    if host is None or reference is None:
        return None
    return Remains(list_entry(stored), b"", [reference_list_name(host, reference)])

"""A host's games, newest first. Each partition has a list for each host, player and status."""

import asyncio
import heapq

from dicehall_service.store import keys
from dicehall_service.store.format import StoredGame, unpack_game
from dicehall_service.store.script import Script
from dicehall_service.store.servers import Servers
from dicehall_service.store.traces import STATUSES, game_of_list_entry

CURSOR = "[0-9a-f]{14}" + keys.GAME_ID
_LIST = Script("list")


class GameLists:
    def __init__(self, servers: Servers) -> None:
        self._run = servers.run

    async def page(
        self, host: str, player: str | None, status: str | None, cursor: str | None, limit: int
    ) -> tuple[list[StoredGame], str | None]:
        """Up to `limit` games, and the cursor of the next page if there is one."""
        name, statuses = keys.list_name(host, player), (status,) if status else STATUSES
        lists = [tuple(keys.game_list(part, name, each) for each in statuses) for part in keys.PARTITIONS]
        below = f"({cursor}" if cursor else "+"
        found = await asyncio.gather(*(self._run(own[0], _LIST(own, below, limit + 1)) for own in lists))
        newest = [entry.decode() for entry in heapq.nlargest(limit + 1, (e for each in found for e in each))]
        games = [keys.game(game_of_list_entry(entry)) for entry in newest[:limit]]
        packed = await asyncio.gather(*(self._run(game, ("GET", game)) for game in games))
        # A game may have expired or ended since its entry was read.
        page = [stored for stored in map(unpack_game, filter(None, packed)) if stored.game.status in statuses]
        return page, newest[limit - 1] if len(newest) > limit else None

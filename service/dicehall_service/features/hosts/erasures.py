"""Erasing one of a host's players from all of that host's games."""

import asyncio
from contextlib import suppress
from functools import partial

from dicehall_service.errors import Unavailable
from dicehall_service.games.erasure import erase
from dicehall_service.games.idempotency import claim_for
from dicehall_service.games.storage import keys
from dicehall_service.games.storage.format import Receipt, StoredGame, encode, unpack_receipt
from dicehall_service.games.storage.indexes import game_of_list_entry, lists_named
from dicehall_service.games.storage.store import RECEIPT_MS
from dicehall_service.redis.partitions import PARTITIONS, key_in, partition_for
from dicehall_service.services import Services

GAMES_AT_ONCE = 100  # from each list


class Erasures:
    def __init__(self, services: Services) -> None:
        self._run = services.redis.run
        self._referee = services.referee

    async def erase(self, host: str, player: str, idempotency_key: str | None) -> tuple[int, bool]:
        """The number of games, and whether this answers a repeat."""
        claim = claim_for(idempotency_key, ("erasure", host), player)
        receipt_key = key_in(partition_for(claim.receipt_name), f"erasure:{claim.receipt_name.hex()}")
        if idempotency_key and (packed := await self._run(("GET", receipt_key))):
            receipt = unpack_receipt(packed)
            claim.require_same_request(receipt)
            return receipt.version, True
        name = keys.list_name(host, player)
        games = sum(await asyncio.gather(*(self._erase_in(part, name, player) for part in PARTITIONS)))
        if idempotency_key:
            with suppress(Unavailable):  # as in a full Redis. A repeat then finds no games
                await self._run(
                    ("SET", receipt_key, encode(Receipt(claim.fingerprint, games)), "PX", RECEIPT_MS)
                )
        return games, False

    async def _erase_in(self, partition: str, name: str, player: str) -> int:
        """Until the lists are empty, since a rematch may have been created meanwhile."""
        games, lists = 0, lists_named(partition, name)
        while True:
            # Empty lists say as much as the commits that emptied them, so they wait for Redis's replicas too.
            found = await asyncio.gather(
                *(self._run(("ZRANGE", each, 0, GAMES_AT_ONCE - 1), True) for each in lists)
            )
            if not any(found):
                return games
            for key, entries in zip(lists, found, strict=True):
                for entry in entries:
                    if await erase(
                        self._referee, game_of_list_entry(entry.decode()), partial(_seat_of, player)
                    ):
                        games += 1
                    else:  # the game has expired, and is not yet swept up
                        await self._run(("ZREM", key, entry))


def _seat_of(player: str, stored: StoredGame) -> int | None:
    references = stored.origin.player_references
    return references.index(player) if player in references else None

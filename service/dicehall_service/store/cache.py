"""The states that this process last committed. Each is only a guess, which a commit's nonce confirms."""

from collections import OrderedDict

from msgspec import Struct

from dicehall_service.store.format import StoredGame

MOST_BYTES = 2_000_000  # as stored; about 8,000 Duels


class Snapshot(Struct, frozen=True, gc=False):
    nonce: bytes
    stored: StoredGame
    size: int


class Cache:
    def __init__(self) -> None:
        self._snapshots: OrderedDict[str, Snapshot] = OrderedDict()
        self._bytes = 0

    def get(self, game_id: str) -> Snapshot | None:
        return self._snapshots.get(game_id)

    def put(self, game_id: str, snapshot: Snapshot) -> None:
        self.drop(game_id)
        if snapshot.stored.game.status != "finished":
            self._snapshots[game_id] = snapshot
            self._bytes += snapshot.size
            while self._bytes > MOST_BYTES:
                self._bytes -= self._snapshots.popitem(last=False)[1].size

    def drop(self, game_id: str) -> None:
        if dropped := self._snapshots.pop(game_id, None):
            self._bytes -= dropped.size

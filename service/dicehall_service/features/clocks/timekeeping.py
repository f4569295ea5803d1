"""The queue of deadlines, and the marks by which outages are noticed."""

from contextlib import suppress

from dicehall_service.errors import Unavailable
from dicehall_service.games.errors import GameNotFound
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.storage.outages import CLOCKS
from dicehall_service.games.storage.store import Write
from dicehall_service.jobs.rounds import in_each_partition
from dicehall_service.redis.script import Command
from dicehall_service.services import Services

MARK_SECONDS = 1


class Timekeeping:
    def __init__(self, services: Services) -> None:
        self._referee = services.referee
        self._store = services.store

    def queue_commands(self, before: StoredGame | None, after: StoredGame) -> list[Command]:
        commands = CLOCKS.commands(before, after, StoredGame.enforced_deadline)
        if commands and not (before and before.enforced_deadline()):
            commands += self._store.outages.first_mark(after)
        return commands

    async def enforce(self, game_id: str) -> None:
        try:
            snapshot = await self._referee.current(game_id)
        except GameNotFound:
            await self._store.dequeue_if_gone(CLOCKS, game_id)
            return
        stored, deadline = snapshot.stored, snapshot.stored.enforced_deadline()
        if stored.extended_at and deadline and deadline > self._store.now(game_id):
            # In a commit, so that it cannot replace the deadline of a turn that has begun meanwhile.
            put_off = CLOCKS.of(stored).put(game_id, deadline)
            await self._referee.commit(snapshot, Write(stored, commands=[put_off]))

    async def leave_marks(self) -> None:
        async def leave_mark(partition: str) -> None:
            with suppress(Unavailable):
                await self._store.outages.leave_mark(partition)

        await in_each_partition(leave_mark, MARK_SECONDS)

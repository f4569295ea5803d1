"""Playing the bots' turns, move by move, through the same commit as people's moves."""

from dicehall_engine import play
from dicehall_service import metrics
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.storage.queues import GameQueue
from dicehall_service.redis.script import Command
from dicehall_service.services import Services

BOTS = GameQueue("bots")
# The replica that commits plays the bot's turn at once. Any other takes it over after this long.
LEASE_MS = 2000


def queue_commands(before: StoredGame | None, after: StoredGame) -> list[Command]:
    return BOTS.commands(before, after, _taken_over_at)


def _taken_over_at(stored: StoredGame) -> int | None:
    return stored.changed_at + LEASE_MS if stored.game.bot_on_turn() else None


class BotTurns:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.workers = BOTS.workers(self._play, capacity=128, lease_ms=LEASE_MS)

    def start_at_once(self, before: StoredGame | None, after: StoredGame) -> None:
        if after.game.bot_on_turn():
            next(each for each in self.workers if each.queue is BOTS.of(after)).start(after.game.id)

    async def _play(self, game_id: str) -> None:
        referee, store = self._services.referee, self._services.store
        snapshot = (await store.load(game_id)).snapshot
        if snapshot is None:
            await store.dequeue_if_gone(BOTS, game_id)
        while snapshot and (level := snapshot.stored.game.bot_on_turn()):
            game = snapshot.stored.game
            move = await self._services.advisors.bot_move(game, level)
            write = referee.write(snapshot.stored, play(game, game.position.turn.seat, move))
            if conflict := await referee.commit(snapshot, write):
                snapshot = conflict.snapshot
            else:
                metrics.moves(game.terms.ruleset, move.action).inc()
                snapshot = store.cached(game_id) or (await store.load(game_id)).snapshot

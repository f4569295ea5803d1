"""Playing the bots' turns, move by move, through the same commit as people's moves."""

from dicehall_engine import play
from dicehall_service import metrics
from dicehall_service.games.advisors import Advisors
from dicehall_service.games.referee import Referee
from dicehall_service.store.queues import Queues
from dicehall_service.store.traces import BOT_LEASE_MS
from dicehall_service.workers.dispatcher import Worker


def bot_worker(referee: Referee, queues: Queues, advisors: Advisors) -> Worker:
    store = referee.store

    async def play_turns(game_id: str) -> None:
        snapshot = (await store.load(game_id)).snapshot
        if snapshot is None:
            await queues.forget("bots", game_id)
        while snapshot and (level := snapshot.stored.game.bot_on_turn()):
            game = snapshot.stored.game
            move = await advisors.bot_move(game, level)
            write = referee.write(snapshot.stored, play(game, game.position.turn.seat, move))
            if rival := await referee.commit(snapshot, write):
                snapshot = rival.snapshot
            else:
                metrics.moves(game.terms.ruleset, move.action).inc()
                snapshot = store.guess(game_id) or (await store.load(game_id)).snapshot

    return Worker(queues, "bots", play_turns, capacity=128, lease_ms=BOT_LEASE_MS)

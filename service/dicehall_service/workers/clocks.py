"""Putting out the players whose time has run out."""

from dicehall_service.games.problem import Problem
from dicehall_service.games.referee import Referee
from dicehall_service.store.queues import Queues
from dicehall_service.workers.dispatcher import Worker


def clock_worker(referee: Referee, queues: Queues) -> Worker:
    async def enforce(game_id: str) -> None:
        try:
            await referee.current(game_id)
        except Problem:  # the game is gone
            await queues.forget("clocks", game_id)

    # A short lease, so that a replica that dies holding one delays the timeout by under a second.
    return Worker(queues, "clocks", enforce, capacity=256, lease_ms=400)

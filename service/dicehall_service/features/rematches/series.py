"""Starting the next game of an automatic series, if Redis had no room for it when the last one ended."""

from dicehall_engine import continue_series
from dicehall_engine.game.rematch import series_goes_on
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.writes import id_for_rematch
from dicehall_service.jobs.queues import Queue
from dicehall_service.redis.script import Command
from dicehall_service.services import Services

SERIES = Queue("series")


def queue_commands(before: StoredGame | None, after: StoredGame) -> list[Command]:
    return [SERIES.put(after.game.id, after.changed_at)] if series_goes_on(after.game) else []


async def start_next_game(services: Services, game_id: str) -> None:
    snapshot = (await services.store.load(game_id, confirmed=True)).snapshot
    if snapshot and snapshot.stored.game.outcome is None:
        return  # a failover has taken back its end and the entry, and another end may be putting a new one
    while snapshot and series_goes_on(game := snapshot.stored.game):
        write = services.referee.write(snapshot.stored, continue_series(game, id_for_rematch(game)))
        conflict = await services.referee.commit(snapshot, write)
        snapshot = conflict.snapshot if conflict else None
    await services.redis.run(SERIES.remove(game_id))

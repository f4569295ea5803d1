"""Faults to plant in a service before it starts. `patch.object` fails if what it replaces has been renamed."""

import asyncio
import itertools
import signal
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch


def commit_without_compare():
    """Commits write whatever the game has become since it was read."""
    from dicehall_service.platform.redis import script

    read, compare = script._read, "redis.call('GETRANGE', game, '0', '7') == given.nonce"
    assert read("dicehall_service.games.storage", "commit").count(compare) == 1
    assert not script.SOURCES, "too late: the scripts have been read"
    patch.object(script, "_read", lambda *name: read(*name).replace(compare, "true")).start()


def requests_are_cut_short():
    """A request with the id `cut-N` gets N commands through to Redis, and then none, as if its instance had died.

    No job is started for it at once either: only what is in Redis's queues gets done.
    """
    from dicehall_service.errors import Unavailable
    from dicehall_service.platform.jobs.worker import Worker
    from dicehall_service.platform.redis.connection import BatchingConnection
    from dicehall_service.platform.telemetry.logs import request_fields

    send, sent = BatchingConnection.send, Counter()

    def send_until_cut(connection, *command, **options):
        request_id = (request_fields.get(None) or {}).get("request_id", "")
        if request_id.startswith("cut-"):
            sent[request_id] += 1
            if sent[request_id] > int(request_id.split("-")[1]):
                print(f"{request_id} is cut short.", flush=True)
                raise Unavailable("The instance has died.")
        return send(connection, *command, **options)

    patch.object(BatchingConnection, "send", send_until_cut).start()
    patch.object(Worker, "start").start()


def outages_go_unnoticed():
    """No deadline is ever moved, and none waits for a heartbeat."""
    from dicehall_service.games.storage.outages import Outages

    patch.object(Outages, "extend", lambda _, stored: stored).start()
    patch.object(Outages, "are_known_until", lambda *_: True).start()


def clock_that_stands_still():
    """The instance's idea of the time moves only with Redis's replies."""
    from dicehall_service.platform.redis.clock import Clock

    told = {}
    patch.object(Clock, "set", lambda _, partition, now: told.update({partition: now // 1000})).start()
    patch.object(Clock, "now", lambda _, partition: told[partition]).start()


def clock_that_is_ahead():
    """The machine's own clock, by a day."""
    now, now_ns = time.time, time.time_ns
    patch.object(time, "time", lambda: now() + 86_400).start()
    patch.object(time, "time_ns", lambda: now_ns() + 86_400 * 10**9).start()


def reading_a_game_crashes():
    from dicehall_service.games.referee import Referee

    patch.object(Referee, "current", side_effect=ZeroDivisionError).start()


def feeds_tell_what_they_encode():
    from dicehall_service.games.live import feeds

    def tell(update, encode=feeds.to_json):
        print(f"encoded {update.through}.", flush=True)
        return encode(update)

    patch.object(feeds, "to_json", tell).start()


def sigterm_in_a_finalizer():
    from dicehall_service.cli import serve

    class Doomed:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)
            len([])  # Python runs a signal's handler only between instructions

    patch.object(serve, "warn_of_settings", lambda settings: Doomed()).start()


def repairs_can_be_held():
    """Files in the instance's working folder hold it up, for as long as they exist.

    With `hold-marks` it does not learn the archive's marks. With `hold-repair` it repairs only four games.
    """
    from dicehall_service.games.archive.guard import RestoreGuard
    from dicehall_service.games.archive.repair import Repair

    def hold(owner, name, file, after_calls):
        method, calls = getattr(owner, name), itertools.count(1)

        async def held(*arguments):
            if next(calls) > after_calls and Path(file).exists():
                print(f"{file} holds it.", flush=True)
                while Path(file).exists():
                    await asyncio.sleep(0.05)
            return await method(*arguments)

        patch.object(owner, name, held).start()

    hold(RestoreGuard, "_read_marks", "hold-marks", after_calls=0)
    hold(Repair, "_take_the_archives", "hold-repair", after_calls=4)


def archive_is_careless():
    """It keeps a game's first state and erased names, its results skip games, and each game counts twice."""
    from sqlalchemy import select

    from dicehall_service.games import erasure
    from dicehall_service.games.archive import store
    from dicehall_service.games.archive.tables import games
    from dicehall_service.home.stats import Stats

    write, results, count = store.write_changes, store.SqlArchive.results, Stats.count_for

    async def write_only_new_games(connection, changes, marks):
        held = set((await connection.execute(select(games.c.id))).scalars())
        new = [each for each in changes if each.game and each.game.stored.game.id not in held]
        return await write(connection, new, marks)

    async def every_other_result(*arguments):
        return (await results(*arguments))[1::2]

    async def count_twice(stats, *arguments):
        await stats._run(("DEL", await count(stats, *arguments)))
        return await count(stats, *arguments)

    # Whether a name is in a game's first state depends on which came first, the archive or the erasure.
    def erase_all_but_the_name(game, seat, name, erase_player=erasure.erase_player):
        return erase_player(game, seat, game.players[seat].name)

    patch.object(erasure, "erase_player", erase_all_but_the_name).start()
    patch.object(store, "write_changes", write_only_new_games).start()
    patch.object(store.SqlArchive, "results", every_other_result).start()
    patch.object(Stats, "count_for", count_twice).start()


def first_receipt_is_lost_once_it_was_read():
    """As when a primary shows a move that no replica has, and is replaced by one that has no replica of its own."""
    from dicehall_service.games.storage import keys
    from dicehall_service.games.storage.store import GameStore

    fetch, first_states = GameStore.fetch, {}

    async def fetch_and_fail_over(store, game_id, **options):
        found, run = await fetch(store, game_id, **options), store._redis.run
        if game_id not in first_states:
            first_states[game_id] = await run(("GET", keys.game(game_id)))
        elif found.receipt and (state := first_states[game_id]):
            first_states[game_id] = None
            await run(("SET", keys.game(game_id), state))
            await run(("RPOP", keys.events(game_id)))
            await run(("DEL", keys.receipts(game_id)))
        return found

    patch.object(GameStore, "fetch", fetch_and_fail_over).start()

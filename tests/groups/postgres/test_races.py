"""An erasure and a deletion win against whatever is under way."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

from harness.launcher import serve_with
from harness.processes import eventually
from tests.support.archives import Site
from tests.support.playing import AS_HOST, client_for, problem_of


def pause_before(owner, name):
    """The method waits until the test makes the file `go` in the instance's folder."""
    method = getattr(owner, name)

    async def paused(*arguments, **options):
        Path("paused").touch()
        while not Path("go").exists():
            await asyncio.sleep(0.02)
        return await method(*arguments, **options)

    patch.object(owner, name, paused).start()


def erasures_pause_between_the_stores():
    from dicehall_service.hosts.erasures import Erasures

    pause_before(Erasures, "_erase_in_archive")


def games_pause_on_their_way_back():
    from dicehall_service.games.storage.store import GameStore

    pause_before(GameStore, "put_back")


def overtake(site, planted, slow_request, meanwhile):
    """The reply to the slow request."""
    instance = site.instance()
    instance.command = serve_with(planted)
    with instance, client_for(instance) as http, ThreadPoolExecutor() as threads:
        reply = threads.submit(slow_request, http)
        eventually((instance.folder / "paused").exists)
        meanwhile()
        (instance.folder / "go").touch()
        return reply.result()


def test_an_erasure_reaches_a_rematch_that_begins_while_it_runs(new_database):
    with Site(new_database()) as site:
        match = site.finished()
        site.evict(match)
        reply = overtake(
            site,
            erasures_pause_between_the_stores,
            lambda http: http.post("/v1/erasures", json={"player": "u1"}, headers=AS_HOST),
            match.go_to_rematch,
        )
        assert reply.json() == {"games": 2}
        assert "Name u1" not in str(match.refresh())


def test_a_slow_vote_brings_back_no_deleted_game(new_database):
    with Site(new_database()) as site:
        match = site.finished()
        site.evict(match)
        reply = overtake(
            site,
            games_pause_on_their_way_back,
            lambda http: match.send("rematch", seat=1, http=http),
            lambda: site.http.delete(match.path, headers=AS_HOST).raise_for_status(),
        )
        problem_of(reply, 404, "game_not_found")
        assert not site.is_in_redis(match)

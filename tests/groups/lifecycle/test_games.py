"""Clocks, bots and streams outlast the process that served them."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from harness.processes import RedisServer, Service, eventually, free_port
from tests.service.bots.test_bots import ADA, BOTS
from tests.service.games.test_clocks import deadline_of, moment
from tests.service.games.test_live import open_streams
from tests.support.playing import ADA_AND_BEN, Match, bearer, client_for
from tests.support.wire import Stream


def test_deadlines_fire_once_with_no_request_after_their_instance_has_died():
    with RedisServer() as redis, Service(redis.url) as survivor, Service(redis.url) as doomed:
        with client_for(doomed) as http:
            match = Match(http, "kingdom", [*ADA_AND_BEN, {"name": "Cleo"}], first_seat=0, turn_seconds=1)
        doomed.kill()
        with redis.client() as client:
            [events] = client.keys("*:events:*")
            eventually(lambda: client.llen(events) == 3)
            assert client.keys("*:clocks") == []
        with client_for(survivor) as match.http:
            left = [event for event in match.events() if event["type"] == "player_left"]
            assert [(event["seat"], event["reason"]) for event in left] == [(0, "timeout"), (1, "timeout")]
            assert moment(left[0]["at"]) >= deadline_of(match)
            assert match.refresh()["result"] == {"winners": [2], "reason": "timeout"}


def test_a_bots_turn_survives_its_instance_and_no_clock_puts_it_out():
    with RedisServer() as redis, Service(redis.url) as doomed:
        with client_for(doomed) as http:
            match = Match(http, players=[BOTS[2], ADA], first_seat=0, turn_seconds=1)
        children = psutil.Process(doomed.pid).children()
        doomed.kill()
        with Service(redis.url) as survivor, client_for(survivor) as match.http:
            eventually(lambda: match.refresh()["status"] == "finished")
            assert match.game["result"] == {"winners": [0], "reason": "timeout"}
        eventually(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


def test_a_killed_thinker_is_replaced(redis_server):
    with Service(redis_server.url) as service, client_for(service) as http:
        match = Match(http, first_seat=0, hints=True)

        def hint():
            return http.get(f"{match.path}/hint", headers=bearer(match.tokens[0]))

        first = hint().json()
        [thinker] = psutil.Process(service.pid).children()
        assert not any(name.startswith("DICEHALL_") for name in thinker.environ())
        assert thinker.num_threads() == 1  # more would spin on the cores that moves need
        thinker.kill()
        eventually(lambda: hint().json() == first)


def test_a_stream_outlasts_a_restart_of_redis():
    with RedisServer() as redis, Service(redis.url) as service, client_for(service) as http:
        match = Match(http)
        with Stream(http, match.path) as stream:
            stream.next()
            redis.kill()
            meanwhile = http.get(f"{match.path}/stream")
            assert (meanwhile.status_code, meanwhile.text) == (200, "retry: 1000\n\n")
            redis.start()
            assert match.move("roll") == stream.next()


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_ends_streams_and_long_polls_which_resume_elsewhere(redis_server, http, workers):
    match, port = Match(http), free_port()
    with (
        Service(redis_server.url, workers=workers, metrics_port=port) as service,
        client_for(service) as draining,
        Stream(draining, match.path) as stream,
        ThreadPoolExecutor() as threads,
    ):
        cursor = stream.next()["through"]
        poll = threads.submit(draining.get, f"{match.path}/events?after=1&wait=30")
        eventually(lambda: open_streams(port) == 2)
        service.process.send_signal(signal.SIGTERM)
        assert service.process.wait(5) == 0
        assert stream.next() is None
        assert poll.result().json()["events"] == []
        assert '"level":"error"' not in service.log()
    update = match.move("roll")
    with Stream(http, match.path, after=cursor) as stream:
        assert stream.next() == update

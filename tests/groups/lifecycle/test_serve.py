"""The service and its embedded Redis are stopped and killed, and lose nothing."""

import signal
import sys
import threading
import time

import httpx
import psutil
import pytest

from harness.launcher import serve_with
from harness.processes import (
    RedisServer,
    Service,
    embedded_servers,
    eventually,
)
from tests.service.cli.test_serve import fails_with_one_line
from tests.support import planted
from tests.support.playing import Match, client_for, problem_of


@pytest.fixture(autouse=True)
def started_as_by_a_user(monkeypatch):
    monkeypatch.setattr(Service, "may_fork", False)


def test_the_service_can_wait_for_redis():
    redis = RedisServer(appendonly="no")
    with Service(redis.url, redis_wait_at_start="forever") as service, client_for(service) as http:
        problem_of(http.get("/readyz"), 503, "unavailable")
        with redis:
            assert http.get("/readyz").status_code == 200
            eventually(lambda: "does not persist" in service.log())


def test_kill_9_in_mid_game_loses_nothing_and_the_embedded_redis_is_taken_over():
    with Service() as service:
        with client_for(service) as http:
            matches, [redis] = [Match(http) for _ in range(30)], embedded_servers(service)
            matches[0].play(moves=5)
            threading.Timer(0.1, service.kill).start()
            with pytest.raises(httpx.TransportError):
                [match.play() for match in matches]
        eventually(lambda: service.process.returncode)
        service.start()
        assert embedded_servers(service) == [redis]
        with client_for(service) as http:
            for match in matches:
                match.http, acknowledged = http, match.game
                # The move that was cut off may have been stored.
                assert match.refresh() == acknowledged or match.game["version"] == acknowledged["version"] + 1
            matches[-1].play()
        assert service.stop() == 0
        eventually(lambda: not embedded_servers(service))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_embedded_redis_ends_with_its_parent_and_keeps_the_games(tmp_path, stop):
    handled = "import runpy, signal\nfor n in (1, 2): signal.signal(n, signal.SIG_DFL)\n"
    command = (
        sys.executable,
        "-c",
        handled + "runpy.run_module('dicehall_service', run_name='__main__')",
        "serve",
    )
    with (
        Service(command=command, data_dir=tmp_path / ("a long folder name " * 8)) as service,
        client_for(service) as http,
    ):
        match = Match(http, "kingdom")
        match.play(moves=5)
        service.process.send_signal(stop)
        assert service.process.wait(20) == 0
        assert embedded_servers(service) == []
        assert "Traceback" not in service.log()
        service.start()
        assert http.get(match.path).json() == match.game


def test_a_killed_embedded_redis_is_started_again_and_is_never_shared():
    with Service() as service, client_for(service) as http:
        match = Match(http)
        match.play(moves=5)
        assert "another `dicehall serve`" in fails_with_one_line(data_dir=service.data_dir)
        embedded_servers(service)[0].kill()
        eventually(lambda: "started again" in service.log() and http.get("/readyz").status_code == 200)
        assert http.get(match.path).json() == match.game
        assert len(embedded_servers(service)) == 1


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_during_the_start_is_never_lost(redis_server, workers):
    in_a_finalizer = serve_with(planted.sigterm_in_a_finalizer)
    service = Service(redis_server.url, in_a_finalizer, workers=workers)
    try:
        service.launch()
        assert service.process.wait(60) == 0
        assert "Exception ignored" in service.log()
    finally:
        service.stop()


def test_workers_end_with_a_killed_parent(redis_server):
    with Service(redis_server.url, workers=2) as service:
        workers = psutil.Process(service.pid).children()
        service.kill()
        eventually(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_while_redis_is_away_requests_get_503_and_afterwards_all_works(fault):
    with RedisServer() as redis, Service(redis.url) as service, client_for(service) as http:
        match = Match(http)
        redis.kill() if fault == "killed" else redis.process.send_signal(signal.SIGSTOP)
        for request in (
            lambda: match.send("roll", key="k"),
            lambda: http.get(match.path),
            lambda: http.get("/readyz"),
        ):
            began, reply = time.monotonic(), request()
            assert time.monotonic() - began < 10
            problem_of(reply, 503, "unavailable")
            assert reply.headers["retry-after"] == "1"
        assert http.get("/healthz").status_code == 200
        redis.start() if fault == "killed" else redis.process.send_signal(signal.SIGCONT)
        eventually(lambda: http.get("/readyz").status_code == 200)
        assert match.move("roll", key="k")["game"]["version"] == 2

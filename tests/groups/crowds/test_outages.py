"""Short clocks through every kind of outage. Who keeps trying does not lose on time; who stays away does, once."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import datetime

import pytest

from harness.processes import Service, eventually
from tests.faults.support.following import Stream
from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import PATIENCE, Cluster, Managed, Node, Watched, frozen, slot_of
from tests.faults.support.starting import logged
from tests.support.playing import Match, client_for

TURN_SECONDS = 4
OUTAGE_SECONDS = TURN_SECONDS + 0.3
INVITE = [{"name": "Ada"}, {"invite": True}]


def seconds(time_in_words):
    return datetime.fromisoformat(time_in_words).timestamp()


def deadline_of(game):
    return seconds(game.get("join_deadline") or game["turn"]["deadline"])


@contextmanager
def two_instances(url, **settings):
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        instances = [stack.push(Service(url, redis_wait_at_start=60, **settings)) for _ in range(2)]
        list(threads.map(Service.start, instances))
        yield instances
        assert [error for instance in instances for error in logged(instance, "error")] == []


def suffer(instances, outages, settle=lambda: None, is_hit=lambda match: True):
    """Each outage gives a context within which nobody can move. `settle` waits until all is well again."""
    absent = []
    with Retrying(*instances) as http, ThreadPoolExecutor(16) as threads:

        def create(ruleset):
            while not is_hit(match := Match(http, ruleset, turn_seconds=TURN_SECONDS)):
                pass
            return match

        for name, outage in outages.items():
            settle()
            matches = list(threads.map(create, ["duel", "kingdom"] * 2))
            deadlines = [deadline_of(match.game) for match in matches]
            absent += matches[2:]
            with outage():
                moves = [threads.submit(match.move, "roll") for match in matches[:2]]
                time.sleep(OUTAGE_SECONDS)
            for move, deadline in zip(moves, deadlines, strict=False):
                game = move.result()["game"]
                assert game["status"] == "active", name
                assert deadline < time.time()
                assert deadline < deadline_of(game)
        for match in absent:
            assert (
                eventually(lambda match=match: match.refresh().get("result"), PATIENCE)["reason"] == "timeout"
            )
            assert [event["type"] for event in match.events()][-3:] == [
                "turn_started",
                "player_left",
                "game_finished",
            ]
            assert match.game["version"] == 2


@contextmanager
def killed(*processes):
    for process in processes:
        process.kill()
    yield
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda process: process.start(), processes))


@contextmanager
def full(redis):
    redis.ask("CONFIG", "SET", "maxmemory", 1)
    yield
    redis.ask("CONFIG", "SET", "maxmemory", 0)


def test_one_server():
    with Node() as redis, two_instances(redis.url) as instances:
        outages = {
            "all instances die": lambda: killed(*instances),
            "Redis dies": lambda: killed(redis),
            "Redis is frozen": lambda: frozen(redis),
            "Redis is full": lambda: full(redis),
        }
        suffer(instances, outages)


def test_sentinel():
    @contextmanager
    def failing_over(fault):
        with fault(redis.primary):
            yield
            redis.await_failover()

    with Watched() as redis, two_instances(redis.url) as instances:
        outages = {
            "no replica confirms": lambda: frozen(redis.replica),
            "the primary dies": lambda: failing_over(killed),
            "the primary is frozen": lambda: failing_over(frozen),
        }
        suffer(instances, outages, redis.settle)


def test_cluster():
    def choose():
        cluster.settle()
        victim[:] = [primary := cluster.primaries()[0], cluster.replica_of(primary)]

    @contextmanager
    def failing_over(fault):
        with fault(victim[0]):
            yield
            eventually(victim[1].is_primary, PATIENCE)

    victim = []
    with Cluster() as cluster, two_instances(cluster.url) as instances:
        outages = {
            "a primary dies": lambda: failing_over(killed),
            "a primary is frozen": lambda: failing_over(frozen),
        }
        suffer(instances, outages, choose, lambda match: cluster.owner(slot_of(match.id)) is victim[0])


def test_a_managed_failover_whose_name_moves_late():
    @contextmanager
    def failing_over():
        redis.fail_over(moves_name=False)
        yield
        redis.move_name()

    with Managed() as redis, two_instances(redis.url) as instances:
        suffer(instances, {"the name leads to a replica": failing_over})


def test_an_outage_gives_its_length_back_and_keeps_the_version():
    with Node() as redis, Service(redis.url) as service, client_for(service) as http:
        long, short = Match(http, turn_seconds=600), Match(http, turn_seconds=11)
        waiting = Match(http, players=INVITE, join_seconds=600)
        with Stream(service, long.path) as stream:
            time.sleep(1.5)
            with frozen(redis):
                time.sleep(4)
            ended = time.time()
            for match in (long, waiting):
                before = match.game
                assert 4 <= deadline_of(match.refresh()) - deadline_of(before) < 8
                assert (match.game["version"], match.game["updated_at"]) == (1, before["updated_at"])
            assert deadline_of(short.refresh()) >= ended + 10 - 0.1
            eventually(lambda: stream.updates[-1]["game"] == long.game)
        given = deadline_of(long.game)
        assert deadline_of(long.move("roll", {"expected_version": 1})["game"]) == given
        assert deadline_of(long.refresh()) == given
        assert len([line for line in logged(service, "warning") if "outage" in str(line)]) == 1


def test_one_dead_instance_of_two_moves_no_deadline():
    with Node() as redis, two_instances(redis.url) as instances, client_for(instances[0]) as http:
        matches = [Match(http, turn_seconds=600) for _ in range(10)]
        instances[0].kill()
        time.sleep(4)
        with client_for(instances[1]) as survivor:
            assert [survivor.get(match.path).json() for match in matches] == [match.game for match in matches]


@pytest.mark.parametrize("clocks", [0, 1])
def test_an_idle_service_writes_only_while_a_clock_runs(clocks):
    with Node() as redis, Service(redis.url) as service, client_for(service) as http:
        Match(http, turn_seconds=600).move("resign")
        for _ in range(clocks):
            Match(http, turn_seconds=600)
        eventually(lambda: len(redis.ask("KEYS", "*:outages")) == clocks)
        before = int(redis.info("persistence")["rdb_changes_since_last_save"])
        time.sleep(2.1)
        assert bool(int(redis.info("persistence")["rdb_changes_since_last_save"]) - before) == bool(clocks)

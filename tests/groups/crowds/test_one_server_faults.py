"""A crowd plays on three instances, one Redis and a PostgreSQL, while everything that can fail does."""

import pytest

from harness.postgres import PostgresServer
from harness.processes import eventually
from tests.faults.support.setups import PATIENCE, Node, frozen
from tests.faults.support.trial import (
    Trial,
    freeze_the_database,
    kill_instances_while_the_receiver_is_down,
    kill_the_database,
    stop_an_instance,
)


def faults_of(redis):
    def kill_redis(trial):
        before = redis.info("server")["run_id"]
        redis.kill()
        trial.crowd.await_setbacks("unavailable")
        assert redis.start().info("server")["run_id"] != before

    def freeze_redis(trial):
        with frozen(redis):
            trial.crowd.await_setbacks("unavailable", 6)

    def cut_connections(trial):
        cut = {"normal": 0, "pubsub": 0}

        def cut_again():
            for kind in cut:
                cut[kind] += redis.ask("CLIENT", "KILL", "TYPE", kind)
            return cut["normal"] >= 60 and cut["pubsub"] >= 6

        eventually(cut_again, PATIENCE)

    def flush_scripts(trial):
        for _ in range(5):
            missed = redis.errors("NOSCRIPT")
            redis.ask("SCRIPT", "FLUSH")
            eventually(lambda missed=missed: redis.errors("NOSCRIPT") > missed, PATIENCE)

    def fill_redis(trial):
        refused = redis.errors("OOM")
        redis.ask("CONFIG", "SET", "maxmemory", 1)
        eventually(lambda: redis.errors("OOM") > refused + 10, PATIENCE)
        trial.crowd.await_setbacks("unavailable")
        redis.ask("CONFIG", "SET", "maxmemory", 0)

    return [kill_redis, freeze_redis, cut_connections, flush_scripts, fill_redis]


@pytest.mark.timeout(1800)
def test_nothing_is_lost_doubled_or_stuck(long):
    with Node() as redis, PostgresServer() as postgres, Trial(redis.url, postgres=postgres) as trial:
        faults = [kill_instances_while_the_receiver_is_down, kill_the_database, *faults_of(redis)]
        trial.suffer([*faults, freeze_the_database, stop_an_instance], long)
        trial.assert_nothing_is_wrong([redis])

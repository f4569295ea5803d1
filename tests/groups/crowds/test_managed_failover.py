"""A managed Redis fails over: its name moves, old connections stay open, and the old primary resyncs slowly."""

import threading

import pytest

from harness.processes import Service, eventually
from tests.faults.support.following import Stream
from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import HOST, Managed
from tests.faults.support.trial import Trial, kill_an_instance
from tests.support.playing import Match, client_for, problem_of


def test_no_read_comes_from_the_old_primary():
    with (
        Managed() as redis,
        Service(redis.url) as one,
        Service(redis.url) as other,
        Retrying(one) as writing,
        client_for(other) as reading,
    ):
        earlier = Match(writing)
        with Stream(other, earlier.path) as stream:
            redis.fail_over()
            later = Match(writing)
            earlier.move("roll")
            assert reading.get(later.path).json() == later.game
            assert reading.get(earlier.path).json() == earlier.game
            stream.await_version(2)
        assert not redis.replica.follows(redis.primary), "the old primary was not behind"


def test_while_the_name_leads_to_a_replica_nothing_is_served():
    with Managed() as redis, Service(redis.url) as service, client_for(service) as http:
        match = Match(http)
        redis.fail_over(moves_name=False)
        for path in ("/readyz", match.path, f"{match.path}/events", f"/v1/games/{'0' * 34}"):
            problem_of(http.get(path), 503, "unavailable")
        redis.move_name()
        # A request fails with the batch before it, and that may still be on its way to the replica.
        eventually(lambda: http.get("/readyz").status_code == 200)
        assert match.move("roll")["through"] == 2


@pytest.mark.timeout(1800)
def test_nothing_is_lost_doubled_or_stuck(long):
    with Managed(resync_seconds=4) as redis, Trial(redis.url) as trial:

        def fail_over(trial):
            redis.fail_over()
            redis.await_copy()

        trial.suffer([fail_over, kill_an_instance], long)
        trial.assert_nothing_is_wrong([redis.primary], fails_over=True)


@pytest.mark.timeout(600)
def test_nothing_is_lost_when_the_name_moves_only_just_in_time():
    """The old primary is reached for 27 s after the promotion. Meanwhile it and an instance of the service restart."""
    with Managed() as redis, Trial(redis.url) as trial:
        old, new = redis.primary, redis.replica

        def end_the_failover():
            redis.name.redis = new
            old.ask("REPLICAOF", HOST, new.port)

        def fail_over_slowly(trial):
            new.ask("REPLICAOF", "NO", "ONE")
            ending = threading.Timer(27, end_the_failover)
            ending.start()
            trial.crowd.await_setbacks("unavailable")
            old.kill()
            old.start()
            kill_an_instance(trial)
            ending.join()

        trial.suffer([fail_over_slowly], long=False)
        trial.assert_nothing_is_wrong([new], fails_over=True)

"""A crowd plays through a Cluster's failovers and resharding. Under the default settings no move may be lost."""

import random
from contextlib import suppress

import pytest

from harness.postgres import PostgresServer
from harness.processes import eventually
from tests.faults.support.setups import PATIENCE, Cluster, Migration, frozen, slot_of
from tests.faults.support.trial import Trial, kill_an_instance

REDIRECTIONS = ("MOVED", "ASK", "TRYAGAIN")


def faults_of(cluster):
    def busy_slot(trial):
        return slot_of(trial.crowd.history.acknowledgements[-1].update["game"]["id"])

    def busy_pair(trial):
        cluster.settle()
        primary = cluster.owner(busy_slot(trial))
        return primary, cluster.replica_of(primary)

    def kill_a_primary(trial):
        primary, replica = busy_pair(trial)
        primary.kill()
        trial.crowd.await_setbacks("unavailable")
        eventually(replica.is_primary, PATIENCE)
        primary.start()

    def freeze_a_primary(trial):
        primary, replica = busy_pair(trial)
        with frozen(primary):
            trial.crowd.await_setbacks("unavailable", 1)
            eventually(replica.is_primary, PATIENCE)

    def replace_a_living_primary(trial):
        _, replica = busy_pair(trial)
        for _ in range(5):
            replica.ask("CLUSTER", "FAILOVER")
            with suppress(
                AssertionError
            ):  # Redis drops the request if it cannot carry it out in five seconds
                eventually(replica.is_primary, 15)
                return
        pytest.fail("the replica never took over")

    def reshard(trial):
        """Slots that are being played in, until the service has met every kind of redirection."""
        before = {code: cluster.errors(code) for code in REDIRECTIONS}

        def move_a_slot():
            cluster.settle()
            source = cluster.owner(slot := busy_slot(trial))
            target = random.choice([node for node in cluster.primaries() if node is not source])
            migration = Migration(cluster, slot, source, target)
            migration.move_all(pause=0.1)
            migration.finish()
            return all(cluster.errors(code) > before[code] for code in REDIRECTIONS)

        for _ in range(3):
            eventually(move_a_slot, PATIENCE)

    return [kill_a_primary, freeze_a_primary, replace_a_living_primary, reshard]


@pytest.mark.timeout(1800)
def test_nothing_is_lost_doubled_or_stuck(long):
    with Cluster() as cluster, PostgresServer() as postgres, Trial(cluster.url, postgres=postgres) as trial:
        trial.suffer([*faults_of(cluster), kill_an_instance], long)
        cluster.settle()
        trial.assert_nothing_is_wrong(cluster.primaries(), fails_over=True)

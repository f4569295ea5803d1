"""Finding each game's primary in a Cluster, also while its slot moves."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall_service.store import keys
from tests.faults.features import use_every_feature
from tests.faults.following import Stream
from tests.faults.retrying import Retrying
from tests.faults.setups import PATIENCE, Cluster, Migration, frozen, slot_of
from tests.faults.starting import complaint, logged
from tests.support.playing import API_KEYS, Match
from tests.support.processes import Service, eventually

PASSWORD = "cluster-secret"


@pytest.fixture(scope="module")
def cluster():
    with Cluster(password=PASSWORD) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def service(cluster):
    settings = {"api_keys": API_KEYS, "open_creation": "true", "rate_limits": "on"}
    with Service(cluster.url, redis_password=PASSWORD, redis_wait_at_start=60, **settings) as service:
        yield service
        assert logged(service, "error") == []


@pytest.fixture
def match(cluster, service):
    with Retrying(service) as http:
        match = Match(http)
        cluster.settle()
        yield match


def migration_of(cluster, match):
    source = cluster.owner(slot_of(match.id))
    target = next(node for node in cluster.primaries() if node is not source)
    return Migration(cluster, slot_of(match.id), source, target)


def test_every_feature_works(cluster, service):
    use_every_feature(service)
    assert all(primary.ask("DBSIZE") for primary in cluster.primaries())


def test_a_plain_url_to_a_node_says_what_to_write(cluster):
    assert "begin its URL with redis+cluster://" in complaint(cluster.nodes[0].url, redis_password=PASSWORD)


def test_a_wrong_password_is_named(cluster):
    line = complaint(f"redis+cluster://:wrong-secret@{cluster.hosts}")
    assert "Redis refused the login" in line
    assert "secret" not in line


def test_a_game_that_has_moved_is_read_before_its_slot_has(cluster, match):
    migration = migration_of(cluster, match)
    migration.move_all()
    migration.target.ask("SCRIPT", "FLUSH")
    asked = migration.source.errors("ASK")
    assert match.events() == match.created["events"]
    assert migration.source.errors("ASK") > asked
    migration.finish()


def test_a_move_waits_while_its_keys_are_on_two_nodes(cluster, service, match):
    # A survey that an earlier migration set off could find the new owner, and no MOVED would be needed.
    time.sleep(2)
    with Stream(service, match.path) as stream, ThreadPoolExecutor() as pool:
        migration = migration_of(cluster, match)
        migration.move(keys.events(match.id))
        moved = migration.source.errors("MOVED")
        put_off = migration.source.errors("TRYAGAIN")
        move = pool.submit(match.move, "roll")
        eventually(lambda: migration.source.errors("TRYAGAIN") > put_off + 5)
        assert not move.done()
        migration.finish()
        assert move.result()["through"] == 2
        stream.await_version(2)
    eventually(lambda: migration.source.errors("MOVED") > moved)


def test_a_frozen_primary_is_left_and_streams_follow(cluster, service, match):
    primary = cluster.owner(slot_of(match.id))
    replica = cluster.replica_of(primary)
    with Stream(service, match.path) as stream, frozen(primary):
        eventually(replica.is_primary, PATIENCE)
        match.play(3)
        stream.await_version(4)
        assert match.http.get("/readyz").status_code == 200
    cluster.settle()

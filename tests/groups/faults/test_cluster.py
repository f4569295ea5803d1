"""Finding each game's primary in a Cluster, also while its slot moves."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from dicehall_service.games.storage import keys
from harness.processes import Service, eventually
from tests.faults.support.features import use_every_feature
from tests.faults.support.following import Stream
from tests.faults.support.relay import Relay
from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import PATIENCE, Cluster, Migration, frozen, slot_of
from tests.faults.support.starting import complaint, logged
from tests.support.playing import API_KEYS, AS_HOST, Match, client_for, problem_of, some_move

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


@contextmanager
def half_moved(cluster, match, key_of):
    migration = migration_of(cluster, match)
    migration.move(key_of(match.id))
    try:
        yield migration
    finally:
        migration.finish()


def await_refusals(cluster):
    """Until the service has tried a script a few times whose keys are on two nodes."""
    before = cluster.errors("TRYAGAIN")
    eventually(lambda: cluster.errors("TRYAGAIN") > before + 5)


def keys_that_name(cluster, match):
    lines = [line for primary in cluster.primaries() for line in primary.dump().split(b"\ndicehall:")]
    return [line.split()[0] for line in lines if match.id.encode() in line]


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
    with Stream(service, match.path) as stream, ThreadPoolExecutor() as pool:
        # A new feed reads the game once more. If that read had to wait too, the stream would rightly end.
        match.move("roll")
        stream.await_version(2)
        migration = migration_of(cluster, match)
        migration.move(keys.events(match.id))
        refused = migration.source.errors("TRYAGAIN")
        move = pool.submit(match.move, "reroll", {"positions": [0]})
        eventually(lambda: migration.source.errors("TRYAGAIN") > refused + 5)
        assert not move.done()
        migration.finish()
        assert move.result()["through"] == 3
        stream.await_version(3)
    # The service may learn of the new owner by a redirection or by a survey, whichever comes first.
    assert match.refresh()["version"] == migration.target.ask("LLEN", keys.events(match.id)) == 3


def test_games_go_on_in_a_slot_that_is_only_marked_as_moving(cluster, service):
    with client_for(service) as http:
        match = Match(
            http, "duel", [{"name": "Ada"}, {"bot": "easy"}], AS_HOST, first_seat=0, turn_seconds=600
        )
        cluster.settle()
        migration = migration_of(cluster, match)
        try:
            with Stream(service, match.path) as stream:
                for number in range(12):
                    eventually(lambda: match.refresh()["turn"]["seat"] == 0)
                    match.move(
                        *some_move(match.game, random.Random(number)), key=f"move {number}" * (number % 2)
                    )
                eventually(lambda: stream.updates[-1]["through"] >= match.game["version"])
            assert match.id in http.get("/v1/games", headers=AS_HOST).text
        finally:
            migration.finish()


@pytest.mark.parametrize("first_to_move", [keys.game, keys.events])
def test_a_deletion_in_a_slot_that_is_half_moved_leaves_nothing(cluster, service, first_to_move):
    cluster.settle()
    with Retrying(service) as http, ThreadPoolExecutor() as pool:
        match = Match(http, headers=AS_HOST, turn_seconds=600, reference="to-delete")
        with half_moved(cluster, match, first_to_move):
            deletion = pool.submit(http.request, "DELETE", match.path, headers=AS_HOST)
            await_refusals(cluster)
        assert deletion.result().status_code == 204
    assert keys_that_name(cluster, match) == []


@pytest.fixture
def forgetful(cluster, service):
    """An instance that keeps games for three seconds. The usual one is stopped, since it would keep them longer."""
    settings = {"redis_password": PASSWORD, "api_keys": API_KEYS, "retention_days": 3 / 86_400}
    service.stop()
    try:
        with Service(cluster.url, **settings) as instance:
            yield instance
            assert logged(instance, "error") == []
    finally:
        service.start()


def test_a_game_that_expires_in_a_half_moved_slot_is_gone_at_once_and_removed_later(cluster, forgetful):
    cluster.settle()
    with Retrying(forgetful) as http:
        match = Match(http, headers=AS_HOST, reference="to-expire")
        with half_moved(cluster, match, keys.game) as migration:
            eventually(lambda: http.get(match.path).status_code == 404)
            await_refusals(cluster)
            assert migration.source.ask("EXISTS", keys.events(match.id))
    eventually(lambda: not keys_that_name(cluster, match))


def test_nodes_that_disagree_on_a_slot_are_not_asked_without_pause(cluster, service, match):
    slot = slot_of(match.id)
    migration = migration_of(cluster, match)
    migration.move_all()
    # Only the source has given the slot away, so each of the two names the other.
    migration.target.ask("CLUSTER", "SETSLOT", slot, "STABLE")
    migration.source.ask("CLUSTER", "SETSLOT", slot, "NODE", migration.target.id)
    before = cluster.errors("MOVED")
    try:
        with client_for(service) as once:
            problem_of(once.get(match.path), 503, "unavailable")
        assert 2 < cluster.errors("MOVED") - before < 400
    finally:
        migration.target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", migration.source.id)
        migration.finish()
    assert match.refresh()["version"] == 1


def test_nodes_without_a_host_name_are_found_by_their_addresses():
    """They are then called `?`, which does not mean the host of the URL."""
    with Cluster(replicated=False) as cluster, Relay(cluster.nodes[0], "127.0.0.2") as elsewhere:
        for node in cluster.nodes:
            node.ask("CONFIG", "SET", "cluster-preferred-endpoint-type", "hostname")
        with Service(f"redis+cluster://{elsewhere.address}") as service, client_for(service) as http:
            match = Match(http)
            migration = migration_of(cluster, match)
            migration.move_all()
            assert match.events() == match.created["events"]
            migration.finish()
            assert match.move("roll")["through"] == 2


def test_a_frozen_primary_is_left_and_streams_follow(cluster, service, match):
    primary = cluster.owner(slot_of(match.id))
    replica = cluster.replica_of(primary)
    with Stream(service, match.path) as stream, frozen(primary):
        eventually(replica.is_primary, PATIENCE)
        match.play(3)
        stream.await_version(4)
        assert match.http.get("/readyz").status_code == 200
    cluster.settle()

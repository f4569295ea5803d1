"""What the check at start says of a Redis that forbids or hides something."""

import re

import pytest

from dicehall_service.platform.redis.checks import NEEDED_COMMANDS
from harness.processes import Service, eventually
from tests.faults.support.relay import Relay
from tests.faults.support.setups import Cluster, Node, Pair
from tests.faults.support.starting import complaint, logged, refusal, warnings_of
from tests.support.playing import Match, client_for, problem_of


@pytest.fixture(scope="module")
def node():
    with Node() as node:
        yield node


def user_without(node, *rules):
    node.ask("ACL", "SETUSER", "lacking", "reset", "on", ">secret", "~*", "&*", "+@all", *rules)
    return f"redis://lacking:secret@{node.address}"


@pytest.mark.parametrize(
    "rule", ["resetchannels", "resetkeys", "-@scripting", "-subscribe", "-publish", "-zadd", "-rpush"]
)
def test_a_user_who_lacks_a_right_is_refused(node, rule):
    assert "the Redis user needs" in complaint(user_without(node, rule))


def test_a_user_who_lacks_every_command_is_told_each(node):
    named = complaint(user_without(node, *(f"-{name}" for name in NEEDED_COMMANDS))).partition(
        "may not run "
    )[2]
    assert set(named.split(", ")) == set(NEEDED_COMMANDS)


def test_wait_is_needed_only_to_wait_for_replicas(node):
    url = user_without(node, "-wait")
    assert warnings_of(url, redis_wait_replicas=0) == []
    [warning] = warnings_of(url)
    assert "refuses WAIT, so a failover can lose" in warning
    assert "DICEHALL_REDIS_WAIT_REPLICAS needs WAIT" in complaint(url, redis_wait_replicas=1)


def test_a_server_without_subscribe_is_refused():
    with Node(rename_command="SUBSCRIBE hidden") as node:
        assert "lacks a command" in complaint(node.url)


@pytest.mark.parametrize(
    ("rules", "unchecked"),
    [
        (["-config"], ["that it has appendfsync always"]),
        (["-info"], ["how full it is"]),
        (
            ["-@dangerous"],
            ["that it has maxmemory-policy noeviction", "appendonly yes, appendfsync always", "how full"],
        ),
    ],
)
def test_what_could_not_be_checked_is_named(node, rules, unchecked):
    warnings = warnings_of(user_without(node, *rules))
    assert len(warnings) == len(unchecked)
    assert all(words in warning for words, warning in zip(unchecked, warnings, strict=True))


def test_an_info_that_omits_its_fields_is_told_of_and_games_are_made():
    node = Node(maxmemory_policy="allkeys-lru")
    node.command += ["--rename-command", "INFO", "hidden", "--rename-command", "ECHO", "INFO"]
    with node, Service(node.url) as service, client_for(service) as http:
        assert Match(http).move("roll")["through"] == 2
        warnings = " ".join(logged(service, "warning"))
    assert "would evict keys (allkeys-lru)" in warnings
    assert "does not tell how full it is" in warnings


def test_an_instance_that_waited_for_redis_is_unready_until_it_has_the_rights():
    node = Node(user="lacking on >secret ~* +@all")
    url = f"redis://lacking:secret@{node.address}"
    with Service(url, redis_wait_at_start="forever") as service, client_for(service) as http, node:
        assert "is not set up" in problem_of(http.get("/readyz"), 503, "unavailable")["detail"]
        eventually(lambda: "the Redis user needs" in " ".join(logged(service, "error")))
        node.ask("ACL", "SETUSER", "lacking", "&dicehall:*")
        assert http.get("/readyz").status_code == 200


EVICTING = {"maxmemory": "100mb", "maxmemory_policy": "volatile-lru"}
REMEDY = "set maxmemory-policy noeviction"


def test_a_redis_that_evicts_ends_the_start_with_the_remedy():
    with Node(**EVICTING) as node:
        assert REMEDY in refusal(node.url, redis_wait_at_start="forever")
        for policy in ("allkeys-lru", "allkeys-random", "volatile-ttl"):
            node.ask("CONFIG", "SET", "maxmemory-policy", policy)
            assert f"evicts keys when it is full ({policy})" in complaint(node.url)
        for hidden in ("-info", "-config"):
            assert REMEDY in complaint(user_without(node, hidden))


def test_an_instance_that_waited_for_redis_is_unready_while_that_evicts():
    node = Node(**EVICTING)
    with Service(node.url, redis_wait_at_start="forever") as service, client_for(service) as http, node:
        eventually(lambda: REMEDY in " ".join(logged(service, "error")))
        assert "is not set up" in problem_of(http.get("/readyz"), 503, "unavailable")["detail"]
        node.ask("CONFIG", "SET", "maxmemory-policy", "noeviction")
        assert http.get("/readyz").status_code == 200


def test_a_node_that_evicts_is_found_while_another_is_away():
    with Cluster(replicated=False) as cluster:
        for node in cluster.nodes:  # so that the others do not give up on the one that is away
            node.ask("CONFIG", "SET", "cluster-node-timeout", 600_000)
        cluster.nodes[1].kill()
        cluster.nodes[2].ask("CONFIG", "SET", "maxmemory", "100mb", "maxmemory-policy", "allkeys-lru")
        for _ in range(5):  # the nodes are asked in no fixed order
            assert REMEDY in complaint(cluster.url)


def as_elasticache(reply):
    """INFO's line for the system as ElastiCache has it. The reply must keep its length."""
    named = b"\nos:Amazon ElastiCache"
    return re.sub(rb"\nos:.*\r\narch_bits:\d+", lambda found: named.ljust(len(found[0])), reply)


def test_on_elasticache_it_says_what_keeps_games_in_place_of_advice_that_cannot_be_followed():
    with Pair() as pair, Relay(pair.primary) as name:
        name.rewrite = as_elasticache
        pair.primary.ask("CONFIG", "SET", "appendonly", "no")
        [warning] = warnings_of(name.url)
        assert "lasts only while the primary or a replica does" in warning
        assert "can lose the last moves" in warnings_of(name.url, redis_wait_replicas=0)[1]
        pair.replica.kill()
        eventually(lambda: pair.primary.info("replication")["connected_slaves"] == "0")
        [warning] = warnings_of(name.url)
        assert "add a replica" in warning

"""`dicehall partitions`, and the script that it prints."""

import re

import pytest

from dicehall_service.platform.redis.balance import SLOTS, Primary, even_out
from dicehall_service.platform.redis.partitions import PARTITIONS, key_in
from harness.processes import dicehall, eventually, free_port
from tests.faults.support.manual import run_script
from tests.faults.support.setups import HOST, PATIENCE, Cluster


def partitions(url, **settings):
    return dicehall("partitions", "--redis-url", url, **settings)


def counts_in(script):
    return sorted(map(int, re.findall(r"^# \S+ has (\d+):", script, re.MULTILINE)))


def test_its_script_gives_a_new_primary_its_share_with_all_keys(tmp_path):
    with Cluster(replicated=False, password="hunter2") as cluster:
        new = cluster.node(cluster_enabled="yes", cluster_port=(bus_port := free_port()))
        new.id = new.ask("CLUSTER", "MYID")
        for node in cluster.nodes:
            node.ask("CLUSTER", "MEET", HOST, new.public_port, bus_port)
        cluster.nodes.append(new)
        cluster.settle()
        eventually(
            lambda: all(new.id in str(node.ask("CLUSTER", "NODES")) for node in cluster.nodes), PATIENCE
        )
        names = {
            key_in(partition, name): SLOTS[partition] for partition in PARTITIONS for name in ("a", "b c")
        }
        for name, slot in names.items():
            cluster.owner(slot).ask("SET", name, name)

        script = partitions(cluster.url, redis_password=cluster.password).stdout
        assert (counts_in(script)[0], sum(counts_in(script)), "hunter2" in script) == (0, 64, False)
        run_script(script, tmp_path, REDISCLI_AUTH=cluster.password)
        cluster.settle()
        assert all(cluster.owner(slot).ask("GET", name) == name for name, slot in names.items())
        script = partitions(cluster.url, redis_password=cluster.password).stdout
        assert (counts_in(script), "move_slot" in script) == ([16] * 4, False)


@pytest.mark.parametrize(
    ("counts", "moves"), [([64], 0), ([22, 21, 21], 0), ([64, 0, 0], 42), ([16, 16, 8, 8, 8, 4, 4], 13)]
)
def test_the_moves_are_the_fewest(counts, moves):
    left = iter(PARTITIONS)
    primaries = [Primary("", str(number), [next(left) for _ in range(n)]) for number, n in enumerate(counts)]
    plan, counts = even_out(primaries), list(counts)
    for move in plan:
        assert move.partition in move.source.partitions
        counts[int(move.source.node_id)] -= 1
        counts[int(move.target.node_id)] += 1
    assert (len(plan), max(counts) - min(counts) <= 1) == (moves, True)


def test_a_url_that_is_no_clusters_is_one_line(redis_server):
    ended = partitions(redis_server.url)
    assert (ended.returncode, ended.stdout, len(ended.stderr.splitlines())) == (1, "", 1)
    assert "redis+cluster://" in ended.stderr

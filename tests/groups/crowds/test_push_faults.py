"""Push messages outlive the instance that queued them, and the one that was sending them."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicehall_service.push.jobs import PUSH
from harness.fcm import Fcm, error, give_address
from harness.processes import RedisServer, Service, eventually
from tests.faults.support.setups import Cluster, frozen, slot_of
from tests.support.playing import Guest, client_for

GAMES = 4


def winners(service, fcm, first_answer):
    """New guests who have each just won a game: their addresses, with the games' ids."""
    with client_for(service) as http:
        eventually(lambda: http.get("/readyz").status_code == 200)
        guests = [Guest(http) for _ in range(GAMES)]
        matches = {give_address(each): each.create({"name": "Ben"}, first_seat=1) for each in guests}
        for address, match in matches.items():
            fcm.answers[address].append(first_answer)
            match.move("resign", seat=1)
    return {address: match.id for address, match in matches.items()}


def is_queued(redis, game_id):
    with (redis.owner(slot_of(game_id)) if isinstance(redis, Cluster) else redis).client() as client:
        return client.zscore(PUSH.keys[game_id[:2]], game_id) is not None


def kill_one_instance_and_stop_the_other(redis):
    is_killed, is_stopping = threading.Event(), threading.Event()

    def fail_after_the_kill():
        is_killed.wait(60)
        return error(503)

    with redis, Fcm() as fcm, ExitStack() as stack, ThreadPoolExecutor() as threads:
        instances = [Service(redis.url, push_delay_seconds=0.5, **fcm.settings) for _ in range(2)]
        killed, heir = threads.map(stack.enter_context, instances)
        with frozen(heir):
            under_way = winners(killed, fcm, fail_after_the_kill)
            eventually(lambda: all(map(fcm.times_tried, under_way)))
            queued = winners(killed, fcm, None)
            killed.kill()
            is_killed.set()
        eventually(lambda: all(map(fcm.to, under_way | queued)))

        at_the_stop = winners(heir, fcm, lambda: is_stopping.wait(60) and None)
        eventually(lambda: all(map(fcm.times_tried, at_the_stop)))
        heir.process.terminate()
        time.sleep(0.5)
        is_stopping.set()
        heir.process.wait(20)

        assert {len(fcm.to(address)) for address in under_way | at_the_stop} == {1}
        assert {len(fcm.to(address)) for address in queued} <= {
            1,
            2,
        }  # it may have gone out just before the kill
        games = under_way | queued | at_the_stop
        assert not any(is_queued(redis, game_id) for game_id in games.values())
        assert '"level":"error"' not in heir.log()


@pytest.fixture(scope="module")
def trials():
    """Side by side, since each mostly waits for a dead instance's holds to run out."""
    with ThreadPoolExecutor() as threads:
        setups = {"one server": RedisServer(), "cluster": Cluster(replicated=False)}
        yield {
            name: threads.submit(kill_one_instance_and_stop_the_other, each) for name, each in setups.items()
        }


@pytest.mark.parametrize("setup", ["one server", "cluster"])
def test_a_kill_loses_no_message_and_a_stop_doubles_none(trials, setup):
    trials[setup].result()

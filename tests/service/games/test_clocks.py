import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from harness.launcher import serve_with
from harness.processes import RedisServer, Service
from tests.support import planted
from tests.support.playing import Match, client_for, problem_of

moment = datetime.fromisoformat


def deadline_of(match):
    return moment(match.game["turn"]["deadline"])


def test_each_turn_has_one_deadline(http):
    match = Match(http, dice_mode="table", turn_seconds=600)
    first = deadline_of(match)
    assert first - moment(match.created["events"][0]["at"]) == timedelta(seconds=600)
    match.move("roll", {"values": [1, 1, 1, 2, 3]})
    assert deadline_of(match) == first
    claimed = match.move("claim", {"target": "ones"})
    assert deadline_of(match) - moment(claimed["events"][0]["at"]) == timedelta(seconds=600)


def test_of_a_move_and_its_deadline_exactly_one_counts(http, other_http):
    def race(number):
        time.sleep(number * 0.03)
        match = Match(http, dice_mode="table", turn_seconds=2)
        deadline = deadline_of(match)
        match.send("roll", {"values": [1, 1, 1, 2, 3]})
        # Most aim at the deadline itself; the first and the last make sure that both ends come up.
        aim = {0: -2, 1: -2, 59: 0.1}.get(number, random.Random(number).uniform(-0.015, 0.003))
        time.sleep(max(0, deadline.timestamp() + aim - time.time()))
        reply = match.send("claim", {"target": "ones"}, http=(http, other_http)[number % 2])
        of_seat = [event for event in match.events() if event.get("seat") == 0]
        [ending] = [event for event in of_seat if event["type"] in ("claimed", "player_left")]
        assert (ending["type"], moment(ending["at"]) < deadline, reply.json().get("code")) in [
            ("claimed", True, None),
            ("player_left", False, "game_over"),
        ]
        return ending["type"]

    with ThreadPoolExecutor(60) as threads:
        endings = Counter(threads.map(race, range(60)))
    assert set(endings) == {"claimed", "player_left"}, endings


def test_an_instance_with_a_wrong_clock_agrees_on_deadlines(redis_server):
    ahead = serve_with(planted.clock_that_is_ahead)
    with Service(redis_server.url, ahead) as service, client_for(service) as http:
        match = Match(http, turn_seconds=600)
        assert 540 < deadline_of(match).timestamp() - time.time() <= 600
        assert match.move("roll")["game"]["status"] == "active"


def test_the_commit_refuses_a_late_move_that_its_instance_thought_in_time():
    """This instance does not look into the queues, and its idea of the time stands still between replies."""
    stopped = serve_with(planted.clock_that_stands_still, look_for_work_seconds=3600)
    with (
        RedisServer() as redis,
        Service(redis.url, stopped) as service,
        client_for(service) as http,
    ):
        match = Match(http, first_seat=0, turn_seconds=1)
        time.sleep(1.1)
        assert problem_of(match.send("roll"), 409, "game_over")["version"] == 2
        assert match.refresh()["result"] == {"winners": [1], "reason": "timeout"}


def test_a_game_is_kept_past_its_deadline(redis_server):
    with Service(redis_server.url, retention_days=1) as service, client_for(service) as http:
        match = Match(http, turn_seconds=1_209_600)
        assert moment(match.game["expires_at"]) > deadline_of(match)
        resigned = match.move("resign")
        assert moment(match.game["expires_at"]) - moment(resigned["events"][0]["at"]) == timedelta(days=1)

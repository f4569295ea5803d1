"""Two processes on one Redis are one service, whatever races or is sent again."""

import random
from collections import Counter
from functools import partial
from uuid import uuid4

import pytest

from tests.support.playing import AS_HOST, AS_OTHER_HOST, DUEL, Match, problem_of, some_move
from tests.support.wire import at_once


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_any_instance_answers_any_move(http, other_http, ruleset):
    match, chance = Match(http, ruleset), random.Random(1)
    while match.game["status"] == "active":
        action, body = some_move(match.game, chance)
        match.move(
            action, body | {"expected_version": match.game["version"]}, http=chance.choice([http, other_http])
        )
    assert http.get(match.path).json() == other_http.get(match.path).json() == match.game


@pytest.mark.parametrize(
    ("body", "code"), [({"expected_version": 1}, "stale_version"), ({}, "already_rolled")]
)
def test_fifty_racing_requests_change_the_game_once(http, other_http, body, code):
    match = Match(http)
    replies = at_once(*(partial(match.send, "roll", body, http=each) for each in [http, other_http] * 25))
    assert Counter(reply.json().get("code") for reply in replies) == {None: 1, code: 49}
    assert match.refresh()["version"] == 2


def test_the_loser_of_a_race_is_judged_against_the_result(http, other_http):
    match = Match(http)
    match.move("roll")
    replies = at_once(
        *(partial(match.send, "reroll", {"positions": [0]}, http=e) for e in [http, other_http] * 5)
    )
    assert Counter(reply.json().get("code") for reply in replies) == {None: 2, "no_rolls_left": 8}


def test_racing_repeats_all_get_the_same_dice(http, other_http):
    match = Match(http)
    match.move("roll")
    again = partial(match.send, "reroll", {"positions": [0, 1, 2, 3, 4]}, key="once")
    replies = at_once(*(partial(again, http=each) for each in [http, other_http] * 25))
    assert len({reply.content for reply in replies}) == 1
    assert Counter(reply.headers.get("idempotent-replayed") for reply in replies) == {None: 1, "true": 49}
    assert match.refresh() == replies[0].json()["game"]
    assert match.game["version"] == 3


def test_a_late_repeat_has_its_own_events_and_the_game_as_it_is_now(http, other_http):
    match = Match(http, first_seat=0)
    first = match.move("roll", {"expected_version": 1}, key="k")
    match.play()
    repeat = match.send("roll", {"entropy": None, "expected_version": 1}, seat=0, key='"k"', http=other_http)
    assert repeat.json() == first | {"game": match.game}


def test_a_key_is_for_one_request(http):
    match = Match(http)
    match.move("roll", key="k")
    problem_of(match.send("roll", {"entropy": "x"}, key="k"), 422, "idempotency_key_reused")
    problem_of(match.send("resign", key="k"), 422, "idempotency_key_reused")
    problem_of(match.send("reroll", {"positions": [0]}, key="k"), 422, "idempotency_key_reused")
    assert match.refresh()["version"] == 2


def test_a_refused_request_does_not_use_its_key_up(http):
    match = Match(http)
    problem_of(match.send("reroll", {"positions": [0]}, key="k"), 409, "roll_first")
    match.move("roll")
    assert match.move("reroll", {"positions": [0]}, key="k")["through"] == 3


def test_a_key_belongs_to_its_seat(http):
    match = Match(http, first_seat=0)
    match.move("roll", key="k")
    problem_of(match.send("roll", seat=1, key="k"), 409, "not_your_turn")
    forged = {"authorization": "Bearer seat0_forged", "idempotency-key": "k"}
    problem_of(http.post(f"{match.path}/roll", headers=forged), 401, "unauthenticated")


@pytest.mark.parametrize("key", ['""', "k" * 129])
def test_a_key_has_1_to_128_characters(http, key):
    match = Match(http)
    assert (
        problem_of(match.send("roll", key=key), 422, "invalid_request")["errors"][0]["parameter"]
        == "Idempotency-Key"
    )
    match.move("roll", key="k" * 128)


def test_racing_repeats_of_a_creation_make_one_game(http, other_http):
    key = {"idempotency-key": str(uuid4())}
    replies = at_once(
        *(partial(each.post, "/v1/games", json=DUEL, headers=key) for each in [http, other_http] * 10)
    )
    assert {(reply.status_code, reply.headers["location"], reply.content) for reply in replies} == {
        (201, replies[0].headers["location"], replies[0].content)
    }
    assert sum("idempotent-replayed" in reply.headers for reply in replies) == 19
    problem_of(
        http.post("/v1/games", json=DUEL | {"hints": True}, headers=key), 422, "idempotency_key_reused"
    )


def test_a_creations_key_belongs_to_its_host_and_must_be_a_uuid(http):
    key = {"idempotency-key": str(uuid4())}
    assert (
        len({Match(http, headers=key | caller).id for caller in ({}, AS_HOST, AS_OTHER_HOST, AS_HOST)}) == 3
    )
    problem_of(
        http.post("/v1/games", json=DUEL, headers={"idempotency-key": "game-1"}), 422, "invalid_request"
    )

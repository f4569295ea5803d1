"""Two requests that exclude each other, sent to two instances at once."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from dicehall_engine import verify_record
from tests.support.playing import AS_HOST, Match, bearer

ADA, BEN, INVITE = {"name": "Ada"}, {"name": "Ben"}, {"invite": True}
ROUNDS, LONGEST_LEAD = 12, 0.5


def withdrawal_against_the_last_vote(http, other):
    match = Match(http)
    match.move("resign", seat=0)
    match.move("rematch", seat=0)

    def outcome(withdrawal, vote):
        has_rematch = "next_game_id" in match.refresh()
        assert vote.status_code == 200
        assert withdrawal.json().get("code") == ("rematch_started" if has_rematch else None)
        assert match.game["rematch_votes"] == ([0, 1] if has_rematch else [1])
        return has_rematch

    return (
        lambda: http.delete(f"{match.path}/rematch", headers=bearer(match.tokens[0])),
        lambda: match.send("rematch", seat=1, http=other),
        outcome,
    )


def leaving_against_the_last_join(http, other):
    match = Match(http, "kingdom", [ADA, INVITE, INVITE])
    match.tokens[1] = http.post(f"{match.path}/join", json={"invite": match.invites[1], **BEN}).json()[
        "token"
    ]

    def outcome(leave, join):
        has_started = match.refresh()["status"] == "active"
        assert join.status_code == 200
        assert leave.json().get("code") == ("cannot_leave" if has_started else None)
        assert match.game["players"][1]["status"] == ("playing" if has_started else "invited")
        return has_started

    return (
        lambda: match.send("leave", seat=1),
        lambda: other.post(f"{match.path}/join", json={"invite": match.invites[2], **BEN}),
        outcome,
    )


def a_decision_against_a_move(http, other):
    match = Match(http, headers=AS_HOST)

    def outcome(end, roll):
        assert end.status_code == 200
        assert roll.json().get("code") in (None, "game_over")
        assert match.refresh()["version"] == 2 + roll.is_success
        assert verify_record(http.get(f"{match.path}/record").content)
        return roll.is_success

    return (
        lambda: http.post(f"{match.path}/end", json={"winners": [0]}, headers=AS_HOST),
        lambda: match.send("roll", http=other),
        outcome,
    )


def an_erasure_against_a_rematch(http, other):
    reference = str(uuid4())
    match = Match(http, players=[ADA | {"reference": reference}, BEN], headers=AS_HOST)
    match.move("resign", seat=0)
    match.move("rematch", seat=0)

    def outcome(erasure, vote):
        assert vote.json().get("code") in (None, "no_rematch")
        assert erasure.json() == {"games": 1 + vote.is_success}
        assert match.refresh()["players"][0]["erased"]
        if vote.is_success:
            assert http.get(f"/v1/games/{match.game['next_game_id']}").json()["players"][0]["erased"]
        else:
            assert "next_game_id" not in match.game
        return vote.is_success

    return (
        lambda: http.post("/v1/erasures", json={"player": reference}, headers=AS_HOST),
        lambda: match.send("rematch", seat=1, http=other),
        outcome,
    )


@pytest.mark.parametrize(
    "race",
    [
        withdrawal_against_the_last_vote,
        leaving_against_the_last_join,
        a_decision_against_a_move,
        an_erasure_against_a_rematch,
    ],
)
def test_a_race_has_one_outcome(http, other_http, race):
    """Whoever has lost gets a greater lead next time, so the two meet, and both outcomes come up."""

    def after(seconds, send):
        time.sleep(max(0, seconds))
        return send()

    chance, lead, step, outcomes = random.Random(1), 0.0, 0.001, []
    with ThreadPoolExecutor(2) as threads:
        while len(outcomes) < ROUNDS or len(set(outcomes)) < 2:
            first, second, outcome = race(http, other_http)
            outcomes.append(outcome(*threads.map(after, (-lead, lead), (first, second))))
            step = 0.001 if len(set(outcomes)) == 2 else 2 * step
            lead += step * chance.uniform(0.5, 1) * (1 if outcomes[-1] else -1)
            assert abs(lead) < LONGEST_LEAD, outcomes

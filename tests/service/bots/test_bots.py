"""Bots and hints, over HTTP."""

import pytest

from harness.processes import eventually
from tests.support.playing import AS_HOST, Match, bearer, problem_of

ADA = {"name": "Ada"}
BOTS = [{"bot": level} for level in ("easy", "normal", "expert")]


def test_a_bots_moves_come_after_the_reply_each_as_a_version(http):
    match = Match(http, players=[BOTS[1], ADA], first_seat=0)
    assert (match.game["version"], match.created["seats"][0]) == (1, {"seat": 0})
    eventually(lambda: match.refresh()["turn"]["seat"] == 1)
    moves = [
        event for event in match.events() if event["type"] in ("rolled", "joker_used", "claimed", "passed")
    ]
    assert [event["version"] for event in moves] == list(range(2, match.game["version"] + 1))


def test_a_hint_is_for_the_seat_on_turn_in_a_game_with_hints(http):
    def hint(match, seat):
        return http.get(f"{match.path}/hint", headers=bearer(match.tokens[seat]))

    problem_of(hint(Match(http, first_seat=0), 0), 403, "forbidden")
    match = Match(http, first_seat=0, hints=True, headers=AS_HOST)
    problem_of(http.get(f"{match.path}/hint"), 401, "unauthenticated")
    problem_of(hint(match, 1), 409, "not_your_turn")
    problem = problem_of(http.get(f"{match.path}/hint", headers=AS_HOST), 422, "invalid_request")
    assert problem["errors"][0]["parameter"] == "seat"
    odds = {each["target"]: each["chance"] for each in hint(match, 0).json()["odds"]}
    assert odds["kniffel"] == pytest.approx(0.046029, abs=1e-6)
    match.move("resign")
    problem_of(hint(match, 0), 409, "game_over")

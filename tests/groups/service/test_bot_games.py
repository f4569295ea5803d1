"""Whole games over HTTP, by bots and by hints."""

import pytest

from tests.service.bots.test_bots import ADA, BOTS
from tests.support.playing import AS_HOST, Match, bearer


def untimed(events):
    return [event | {"at": None} for event in events]


@pytest.mark.parametrize(
    ("ruleset", "players"), [("duel", [ADA, BOTS[2]]), ("kingdom", [BOTS[0], ADA, *BOTS[1:]])]
)
def test_in_a_seeded_game_the_same_requests_give_the_same_bot_moves(http, other_http, ruleset, players):
    stories = []
    for instance in (http, other_http):
        match = Match(instance, ruleset, players, dice_mode="seeded", seed="same")
        match.play()
        stories.append(untimed(match.events()))
    assert stories[0] == stories[1]
    assert stories[0][-1]["type"] == "game_finished"
    assert [player.get("bot") for player in match.game["players"]] == [
        player.get("bot") for player in players
    ]


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_a_hint_can_be_sent_as_it_is_to_the_end_of_a_game(http, ruleset):
    match = Match(http, ruleset, hints=True, headers=AS_HOST, dice_mode="seeded", seed="hints")
    while match.game["status"] == "active":
        seat = match.game["turn"]["seat"]
        caller, query = (AS_HOST, {"seat": 1}) if seat else (bearer(match.tokens[0]), {})
        hint = http.get(f"{match.path}/hint", params=query, headers=caller).json()
        best = hint["moves"][0]
        assert (hint["version"], hint["seat"]) == (best["body"]["expected_version"], seat)
        match.game = http.post(f"{match.path}/{best['action']}", json=best["body"], headers=caller).json()[
            "game"
        ]
    assert match.game["result"]["winners"]

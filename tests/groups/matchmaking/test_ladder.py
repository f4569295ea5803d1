"""Ratings tell stronger players from weaker ones."""

from functools import partial
from itertools import combinations

import pytest

from harness.processes import eventually
from tests.faults.support.rated_games import RatedGame, has_counted
from tests.support.playing import API_KEYS, AS_HOST, client_for
from tests.support.seeking import HostsUser, quick_instances
from training.arena.match import game_states, player

LEVELS = ("expert", "normal", "easy")
PROVISIONAL_GAMES = 5


@pytest.fixture(scope="module")
def http():
    with quick_instances(1, api_keys=API_KEYS) as (_, instance), client_for(instance) as client:
        yield client


@pytest.mark.parametrize(("ruleset", "rounds"), [("duel", 20), ("kingdom", 30)])
def test_a_ladder_ends_in_the_order_of_strength(http, ruleset, rounds):
    """The engine plays each game with seeded dice, so that the test repeats. Its loser resigns a rated game."""
    users, counts = {level: HostsUser(http, level) for level in LEVELS}, dict.fromkeys(LEVELS, 0)
    for number, pair in enumerate([*combinations(LEVELS, 2)] * rounds):
        *_, game = game_states(
            ruleset, [player(ruleset, level) for level in pair], f"ladder {number}", number % 2
        )
        if len(game.outcome.winners) == 1:
            match = RatedGame([users[level] for level in pair], ruleset)
            match.resign(users[pair[1 - game.outcome.winners[0]]])
            eventually(partial(has_counted, match))
            provisional = [level for level in pair if counts[level] < PROVISIONAL_GAMES]
            for level in provisional or pair:
                counts[level] += 1
    entries = http.get(f"/v1/leaderboards/{ruleset}", headers=AS_HOST).json()["entries"]
    assert [(each["name"], each["games"]) for each in entries] == list(counts.items())

"""Playing whole games in tests."""

import json
import random
from datetime import UTC, datetime, timedelta

import msgspec
import pytest
from msgspec.structs import replace

from dicehall_engine import Move, Refusal, legal, make_record, new_game, play, resign, show, time_out

NAMES = ["Ada", "Ben", "Cleo", "Dev"]
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def plain(shape):
    """What an app would get."""
    return json.loads(msgspec.json.encode(shape))


class Match:
    """A game, and all its events so far."""

    def __init__(self, change):
        self.state, self.events = change[0], []
        self.take(change)

    @classmethod
    def create(cls, ruleset, players=2, **options):
        players = NAMES[:players] if isinstance(players, int) else players
        return cls(new_game(ruleset, players, **{"seed": "example", **options}))

    def take(self, change):
        self.state, self.last = change
        self.events += self.last
        return self

    @property
    def game(self):
        return show(self.state)

    @property
    def seat(self):
        return self.state.position.turn.seat

    @property
    def story(self):
        return [event.type for event in self.last]

    def play(self, action, **fields):
        return self.take(play(self.state, self.seat, Move(action, **fields)))

    def resign(self, seat):
        return self.take(resign(self.state, seat))

    def refusal(self, action, seat=None, expected_version=None, **fields):
        with pytest.raises(Refusal) as refused:
            play(self.state, self.seat if seat is None else seat, Move(action, **fields), expected_version)
        return refused.value.code

    def play_out(self, rng, leaving=0.0):
        while self.state.status == "active":
            self.take(random_change(self.state, rng, leaving))
        return self

    def record(self):
        """The record as the service gives it, with times."""
        timed = [
            replace(event, at=NOON + timedelta(milliseconds=750 * event.version)) for event in self.events
        ]
        return plain(make_record(self.state, show(self.state, expires_at=NOON + timedelta(days=30)), timed))


def pick(rng, options):
    # Of all the methods of `random`, only this one promises the same numbers in every Python.
    return options[int(rng.random() * len(options))]


def random_move(state, rng):
    """A legal move. It leans toward claims, so that games are short."""
    allowed, dice, mode = legal(state), state.position.turn.dice, state.terms.dice_mode
    action = pick(rng, allowed.actions)
    if rng.random() < 0.7:
        action = next((eager for eager in ("claim", "reroll") if eager in allowed.actions), action)
    if action == "claim":
        return Move("claim", target=pick(rng, allowed.claims))
    if action == "choose":
        return Move("choose", choice=pick(rng, allowed.choices).id)
    if action == "pass":
        return Move("pass")
    faces, commonest = range(1, 7), max(dice, key=dice.count, default=0)
    others = [die for die, face in enumerate(dice) if face != commonest] or [0]
    if action == "joker":
        die = pick(rng, others)
        return Move("joker", position=die, value=commonest if dice[die] != commonest else commonest % 6 + 1)
    positions = tuple(others[:: pick(rng, (1, -1, 2))]) if action == "reroll" else ()
    thrown = len(positions) or state.rules.dice
    values = tuple(pick(rng, faces) for _ in range(thrown)) if mode == "table" else None
    entropy = f"salt {rng.random():.4f} ü" if mode == "fair" and rng.random() < 0.2 else None
    return Move(action, positions, values=values, entropy=entropy)


def random_change(state, rng, leaving=0.0):
    if rng.random() >= leaving:
        return play(state, state.position.turn.seat, random_move(state, rng))
    if state.terms.turn_seconds and rng.random() < 0.5:
        return time_out(state)
    return resign(state, pick(rng, state.position.playing()))


def random_setup(rng):
    """A `kingdom` with an easy deck of its own, full of the cards that have effects."""
    kinds = [
        "snob",
        "dwarf",
        "gnome",
        "orc",
        "kobold",
        *["elf", "apprentice", "fairy", "hypnotist", "dragon"] * 2,
    ]
    needs = [
        {"sum_min": 22},
        {"sum_max": 19},
        {"run": 4},
        {"groups": [2, 2]},
        {"groups": [4]},
        {"numbers": [6, 5], "colors": ["red", "red"]},
        {"same_color": 4},
        {"parity": "odd"},
    ]
    hard = rng.random() < 0.3
    citizens = []
    for number in range(pick(rng, (9, 10, 14, 25, 40, 100))):
        kind = pick(rng, kinds)
        points = {"fairy": 0, "dragon": -pick(rng, range(1, 5))}.get(kind, pick(rng, range(4)))
        need = pick(rng, needs[-2:] if hard else needs)
        citizens.append({"id": f"card-{number}", "kind": kind, "points": points, "needs": need})
    penalties = [-pick(rng, range(1, 4)) for _ in range(pick(rng, (1, 4, 12, 50)))]
    deck = {"citizens": citizens, "penalties": penalties, "shuffle": rng.random() < 0.8}
    return {"covered_citizens_score": rng.random() < 0.5, "deck": deck}


def seeded(*parts):
    return random.Random(repr(parts))

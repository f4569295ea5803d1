"""Hints and bots. An advisor is given a `Position`, which holds no seed."""

from functools import cache
from importlib import import_module
from typing import Annotated, Any, Protocol, cast

from msgspec import Struct

from dicehall_engine.moves import Move
from dicehall_engine.position import Position
from dicehall_engine.shapes import Shape, doc
from dicehall_engine.state import BotLevel


class Odds(Shape, frozen=True):
    """The chance of getting one area or card in this turn."""

    target: Annotated[str, doc("The area, or the card's id.")]
    chance: Annotated[
        float, doc("From 0 to 1, and exact: with all rolls, jokers and elves spent on this target alone.")
    ]


class RatedMove(Struct, frozen=True):
    move: Move
    estimated_win_chance: float


class Advice(Struct, frozen=True):
    moves: tuple[RatedMove, ...]  # the best first
    odds: tuple[Odds, ...]


class Advisor(Protocol):
    """The module `advisor` in a ruleset's folder. Both answers depend on their arguments alone."""

    def advise(self, position: Position[Any]) -> Advice: ...

    def bot_move(self, position: Position[Any], level: BotLevel) -> Move: ...


@cache
def advisor(ruleset: str) -> Advisor:
    """Imported on first use, so that a program with no bots needs neither numpy nor the tables."""
    return cast(Advisor, import_module(f"dicehall_engine.{ruleset}.advisor"))

"""A finished game as one document."""

from collections.abc import Sequence
from typing import Annotated, Any

from dicehall_engine.events import Event
from dicehall_engine.kingdom.setup import KingdomSetup
from dicehall_engine.refusal import Refusal
from dicehall_engine.shapes import Shape, doc
from dicehall_engine.state import GameState
from dicehall_engine.view import Game

RECORD_FORMAT = 1


class GameRecord(Shape, frozen=True):
    """A finished game, with all that `dicehall verify` needs to play it again."""

    format: Annotated[int, doc("The version of this document's form.")]
    game: Annotated[Game, doc("The game, with its seed.")]
    events: Annotated[tuple[Event, ...], doc("All its events.")]
    first_seat_drawn: Annotated[bool, doc("True if chance decided who starts.")]
    kingdom: Annotated[KingdomSetup | None, doc("A `kingdom`'s house rule, and its whole deck.")] = None


def make_record(game: GameState, shown: Game, events: Sequence[Event]) -> GameRecord:
    """`shown` is `show(game)`, with whatever times the caller keeps."""
    if game.status != "finished":
        raise Refusal("game_not_over", "A record holds the seed, so it exists once the game has ended.")
    setup = game.rules.full_setup(game.position.board)
    own: dict[str, Any] = {game.terms.ruleset: setup} if setup else {}
    return GameRecord(RECORD_FORMAT, shown, tuple(events), game.first_seat_drawn, **own)

"""A finished game as one document."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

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
    checksum: Annotated[
        str, doc("Shows an edit that a replay cannot, as of a name or a time. It is not a signature.")
    ]
    kingdom: Annotated[KingdomSetup | None, doc("A `kingdom`'s house rule, and its whole deck.")] = None


def make_record(game: GameState, shown: Game, events: Sequence[Event]) -> GameRecord:
    """`shown` is `show(game)`, with whatever times the caller keeps."""
    if game.status != "finished":
        raise Refusal("game_not_over", "A record holds the seed, so it exists once the game has ended.")
    setup = game.rules.full_setup(game.position.board)
    own: dict[str, Any] = {game.terms.ruleset: setup} if setup else {}
    record = GameRecord(RECORD_FORMAT, shown, tuple(events), game.first_seat_drawn, "", **own)
    return msgspec.structs.replace(record, checksum=checksum_of(msgspec.to_builtins(record)))


def checksum_of(document: Mapping[str, Any]) -> str:
    """The SHA-256 of a record's other fields, as compact JSON with sorted keys."""
    content = {name: value for name, value in document.items() if name != "checksum"}
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()

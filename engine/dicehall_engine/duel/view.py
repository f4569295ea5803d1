"""The Duel's board as it is shown."""

from typing import Annotated

from dicehall_engine.duel.areas import AREAS, AreaId, DiscPlace
from dicehall_engine.duel.board import DuelState
from dicehall_engine.shapes import Shape, doc


class DuelArea(Shape, frozen=True):
    """One area, and where its disc lies."""

    area: Annotated[AreaId, doc("The area. It is also the `target` that claims it.")]
    disc: Annotated[DiscPlace, doc("Where its disc lies.")]
    seat: Annotated[int | None, doc("Whose field or hole that is.")] = None


class DuelBoard(Shape, frozen=True):
    """The board of a `duel`."""

    areas: Annotated[tuple[DuelArea, ...], doc("All eleven areas, in board order.")]
    jokers: Annotated[tuple[int, ...], doc("How many jokers each seat holds.")]


_PLACES: tuple[tuple[DiscPlace, int | None], ...] = (
    ("center", None),
    ("field", 0),
    ("field", 1),
    ("hole", 0),
    ("hole", 1),
)
_SHOWN = [[DuelArea(area, disc, seat) for disc, seat in _PLACES] for area in AREAS]


def show_board(board: DuelState) -> DuelBoard:
    return DuelBoard(tuple(map(list.__getitem__, _SHOWN, board.discs)), board.jokers)

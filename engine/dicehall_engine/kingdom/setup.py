"""What a `kingdom` can be created with, and the checks that every deck must pass."""

import unicodedata
from typing import Annotated, Any

from msgspec import Meta

from dicehall_engine.kingdom.cards import KIND_COLORS, CardColor, CardNeeds, CitizenKind
from dicehall_engine.kingdom.needs import hands_for, stated
from dicehall_engine.refusal import InvalidInput
from dicehall_engine.shapes import Shape, doc


class DeckCitizen(Shape, frozen=True):
    """A citizen of a deck."""

    id: Annotated[
        str, doc("Differs from every other citizen's. No control characters.", min_length=1, max_length=64)
    ]
    kind: Annotated[CitizenKind, doc("Fixes its color and its effect.")]
    points: Annotated[int, doc("-99 to -1 for a dragon, 0 for a fairy, else 0 to 99.", ge=-99, le=99)]
    needs: Annotated[CardNeeds, doc("At least one need. Six dice must be able to meet them all at once.")]
    color: Annotated[CardColor | None, doc("If it is sent, it must be the color of the kind.")] = None


class KingdomDeck(Shape, frozen=True):
    """The cards of a game."""

    citizens: Annotated[
        Annotated[tuple[DeckCitizen, ...], Meta(min_length=9, max_length=100)] | None,
        doc("The citizens. Left out: the standard ones."),
    ] = None
    penalties: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=-99, le=-1)], ...], Meta(min_length=1, max_length=50)] | None,
        doc("Each penalty's points. Left out: the standard ones."),
    ] = None
    shuffle: Annotated[bool | None, doc("False draws the cards in the order listed. Left out: true.")] = None


class KingdomSetup(Shape, frozen=True):
    """The house rule and the deck of a `kingdom`."""

    covered_citizens_score: Annotated[
        bool | None, doc("The house rule: true lets citizens under a penalty score. Left out: false.")
    ] = None
    deck: Annotated[KingdomDeck | None, doc("The game's own cards. Left out: the standard deck.")] = None


def check_citizens(citizens: tuple[DeckCitizen, ...]) -> None:
    """Raise `InvalidInput` for what the shapes' own limits cannot say."""
    first_with_id: dict[str, int] = {}
    for index, citizen in enumerate(citizens):
        first = first_with_id.setdefault(citizen.id, index)
        fault = ("id", f"Citizen {first} has this id already.") if first != index else _fault(citizen)
        if fault:
            raise InvalidInput(f"/deck/citizens/{index}/{fault[0]}", fault[1])


def _fault(citizen: DeckCitizen) -> tuple[str, str] | None:
    kind, points = citizen.kind, citizen.points
    if not citizen.id.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in citizen.id):
        return "id", "An id is plain text, with no control characters."
    if kind == "dragon" and points >= 0:
        return "points", "A dragon has -99 to -1 points."
    if kind == "fairy" and points != 0:
        return "points", "A fairy has 0 points: its worth comes from the number of fairies."
    if kind != "dragon" and points < 0:
        return "points", "Only a dragon has negative points: give 0 to 99."
    color = KIND_COLORS.get(kind)
    if citizen.color not in (None, color):
        return "color", f"The kind `{kind}` {f'is {color}' if color else 'has no color'}: leave `color` out."
    return _fault_in_needs(citizen.needs)


def _fault_in_needs(needs: CardNeeds) -> tuple[str, str] | None:
    fields: dict[str, Any] = stated(needs)
    if not fields:
        return "needs", f"Give at least one of {', '.join(needs.__struct_fields__)}."
    if hands_for(needs).can_be_rolled():
        return None
    for field, wanted in fields.items():
        if not hands_for(CardNeeds(**{field: wanted})).can_be_rolled():
            return f"needs/{field}", "No roll of six dice meets this."
    return "needs", f"No roll of the six dice meets {' and '.join(fields)} at once."

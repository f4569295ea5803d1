"""What a card is, and the colors of cards and dice."""

from typing import Annotated, Literal

from dicehall_engine.shapes import Shape, doc, named

CardColor = Annotated[
    Literal["yellow", "brown", "blue", "green", "purple"],
    named("CardColor", "The color of a pile, a citizen or a location."),
]
DieColor = Annotated[Literal["red", "green", "blue"], named("DieColor", "The color of a die's face.")]


class KingdomCard(Shape, frozen=True):
    """A citizen or a penalty."""

    id: Annotated[str, doc("Names the card in a claim.")]

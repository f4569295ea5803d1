"""The fields that several requests' bodies share."""

from typing import Annotated, Literal

from msgspec import Meta

from dicehall_engine.rulesets.registry import RULESETS
from dicehall_engine.schema.shapes import doc, named

NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*\Z"
NO_NUL = r"^[^\x00]*\Z"

LONGEST_CLOCK_SECONDS = 14 * 86_400

ClockSeconds = Annotated[int, Meta(ge=1, le=LONGEST_CLOCK_SECONDS)]
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=NO_CONTROLS)]
Reference = Annotated[str, Meta(min_length=1, max_length=128, pattern=NO_NUL)]
Seat = Annotated[int, Meta(ge=0, le=max(rules.players[-1] for rules in RULESETS.values()) - 1)]
ActingSeat = Annotated[Seat | None, doc("The seat that a host acts for. With a token, leave it out.")]
Language = Annotated[Literal["en", "de"], named("Language", "English or German.")]

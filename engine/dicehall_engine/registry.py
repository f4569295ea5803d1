"""The rulesets that exist."""

from typing import Annotated, Any, Literal, TypeAlias

from dicehall_engine.duel.board import DuelState
from dicehall_engine.duel.rules import Duel
from dicehall_engine.kingdom.board import KingdomState
from dicehall_engine.kingdom.rules import Kingdom
from dicehall_engine.ruleset import Ruleset
from dicehall_engine.shapes import named

RULESETS: dict[str, Ruleset[Any]] = {rules.id: rules for rules in (Duel(), Kingdom())}
RulesetId = Annotated[Literal["duel", "kingdom"], named("RulesetId", "Which game is played.")]
AnyBoard: TypeAlias = DuelState | KingdomState

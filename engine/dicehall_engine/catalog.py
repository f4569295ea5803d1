"""Every ruleset, described for a front end."""

from typing import Annotated, Any

from dicehall_engine.duel.catalog import DuelInfo
from dicehall_engine.kingdom.catalog import KingdomInfo
from dicehall_engine.moves import Action
from dicehall_engine.registry import RULESETS, RulesetId
from dicehall_engine.ruleset import Ruleset
from dicehall_engine.shapes import Shape, doc
from dicehall_engine.texts import Translations


class RulesetInfo(Shape, frozen=True):
    """A ruleset. It has the one field that is named after it."""

    id: Annotated[RulesetId, doc("Send this as `ruleset` to create a game.")]
    name: Annotated[Translations, doc("The game's name.")]
    summary: Annotated[Translations, doc("The game's goal, in one line.")]
    min_players: Annotated[int, doc("The fewest players.")]
    max_players: Annotated[int, doc("The most players.")]
    dice_count: Annotated[int, doc("How many dice are rolled.")]
    actions: Annotated[tuple[Action, ...], doc("The moves that the ruleset has.")]
    duel: Annotated[DuelInfo | None, doc("The board of `duel`.")] = None
    kingdom: Annotated[KingdomInfo | None, doc("The dice and cards of `kingdom`.")] = None


class RulesetList(Shape, frozen=True):
    """The games that can be played."""

    rulesets: Annotated[tuple[RulesetInfo, ...], doc("One for each ruleset.")]


def _describe(rules: Ruleset[Any]) -> RulesetInfo:
    own: dict[str, Any] = {"id": rules.id}
    if parts := rules.describe():
        own[rules.id] = parts
    return RulesetInfo(
        name=rules.name,
        summary=rules.summary,
        min_players=rules.players[0],
        max_players=rules.players[-1],
        dice_count=rules.dice,
        actions=rules.actions,
        **own,
    )


def list_rulesets() -> RulesetList:
    return RulesetList(tuple(map(_describe, RULESETS.values())))

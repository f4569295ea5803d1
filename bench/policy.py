"""How every player of the benchmark plays, on every server."""

import random
from collections.abc import Sequence
from typing import Any

Move = tuple[str, dict[str, Any]]


def next_move(dice: Sequence[int], rolls_left: int, claims: Sequence[str], has_joker: bool) -> Move:
    """Claim as soon as possible. Until then collect the most common number, at last with jokers."""
    if not dice:
        return "roll", {}
    if claims:
        return "claim", {"target": random.choice(claims)}
    common = max(dice, key=dice.count)
    others = [position for position, die in enumerate(dice) if die != common]
    if others and rolls_left:
        return "reroll", {"positions": others}
    if others and has_joker:
        return "joker", {"position": others[0], "value": common}
    return "pass", {}

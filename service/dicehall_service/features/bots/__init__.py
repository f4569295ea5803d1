"""Bots, and hints."""

from dicehall_service.feature import Feature
from dicehall_service.features.bots.routes import get_hint
from dicehall_service.features.bots.turns import BOTS, BotTurns, queue_commands
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    turns = BotTurns(services)
    return Feature(
        routes=[get_hint],
        on_commit=queue_commands,
        after_turn_change=turns.start_at_once,
        on_removal=BOTS.removal,
        workers=turns.workers,
    )

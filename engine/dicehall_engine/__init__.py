"""The rules of Dicehall's games, as a library. The names in `__all__` are public; all else may change."""

from dicehall_engine.events import Event
from dicehall_engine.game import legal, play, resign, time_out
from dicehall_engine.moves import Choice, Legal, Move
from dicehall_engine.opening import join, new_game
from dicehall_engine.refusal import InvalidInput, Refusal
from dicehall_engine.state import Entrant, GameState
from dicehall_engine.view import Game, show

__all__ = [
    "Choice",
    "Entrant",
    "Event",
    "Game",
    "GameState",
    "InvalidInput",
    "Legal",
    "Move",
    "Refusal",
    "join",
    "legal",
    "new_game",
    "play",
    "resign",
    "show",
    "time_out",
]

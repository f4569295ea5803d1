"""The rules of Dicehall's games, as a library. The names in `__all__` are public; all else may change."""

from dicehall_engine.advice import Advice
from dicehall_engine.advising import bot_move, hint
from dicehall_engine.catalog import list_rulesets
from dicehall_engine.events import Event
from dicehall_engine.game import legal, play, resign, time_out
from dicehall_engine.moves import Choice, Legal, Move
from dicehall_engine.opening import join, new_game
from dicehall_engine.record import GameRecord, make_record
from dicehall_engine.refusal import InvalidInput, Refusal
from dicehall_engine.rematch import next_game, vote_rematch
from dicehall_engine.state import Entrant, GameState
from dicehall_engine.verify import Verdict, verify_record
from dicehall_engine.view import Game, show

__all__ = [
    "Advice",
    "Choice",
    "Entrant",
    "Event",
    "Game",
    "GameRecord",
    "GameState",
    "InvalidInput",
    "Legal",
    "Move",
    "Refusal",
    "Verdict",
    "bot_move",
    "hint",
    "join",
    "legal",
    "list_rulesets",
    "make_record",
    "new_game",
    "next_game",
    "play",
    "resign",
    "show",
    "time_out",
    "verify_record",
    "vote_rematch",
]

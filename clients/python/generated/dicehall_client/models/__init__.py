# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
"""Contains all the data models used in inputs/outputs"""

from .area_id import AreaId
from .area_info import AreaInfo
from .bot_level import BotLevel
from .card_color import CardColor
from .card_color_info import CardColorInfo
from .card_kind import CardKind
from .card_kind_info import CardKindInfo
from .card_needs import CardNeeds
from .choice import Choice
from .choice_kind import ChoiceKind
from .choose_request import ChooseRequest
from .citizen_info import CitizenInfo
from .citizen_kind import CitizenKind
from .claim_request import ClaimRequest
from .create_game_request import CreateGameRequest
from .created_game import CreatedGame
from .deck_citizen import DeckCitizen
from .dice_mode import DiceMode
from .dice_parity import DiceParity
from .die_color import DieColor
from .die_color_info import DieColorInfo
from .die_info import DieInfo
from .disc_place import DiscPlace
from .duel_area import DuelArea
from .duel_board import DuelBoard
from .duel_info import DuelInfo
from .end_reason import EndReason
from .event import Event
from .event_type import EventType
from .fairness import Fairness
from .field_error import FieldError
from .game import Game
from .game_list import GameList
from .game_options import GameOptions
from .game_record import GameRecord
from .game_result import GameResult
from .game_status import GameStatus
from .health import Health
from .hint import Hint
from .hinted_body import HintedBody
from .hinted_move import HintedMove
from .join_request import JoinRequest
from .joined_game import JoinedGame
from .joker_request import JokerRequest
from .kingdom_board import KingdomBoard
from .kingdom_card import KingdomCard
from .kingdom_deck import KingdomDeck
from .kingdom_info import KingdomInfo
from .kingdom_location import KingdomLocation
from .kingdom_options import KingdomOptions
from .kingdom_realm import KingdomRealm
from .kingdom_setup import KingdomSetup
from .legal import Legal
from .new_player import NewPlayer
from .odds import Odds
from .pass_request import PassRequest
from .player import Player
from .player_status import PlayerStatus
from .problem import Problem
from .problem_code import ProblemCode
from .realm_location import RealmLocation
from .realm_pile import RealmPile
from .rematch_request import RematchRequest
from .reroll_request import RerollRequest
from .resign_request import ResignRequest
from .roll_request import RollRequest
from .ruleset_id import RulesetId
from .ruleset_info import RulesetInfo
from .ruleset_list import RulesetList
from .seat_access import SeatAccess
from .series import Series
from .translations import Translations
from .turn import Turn
from .turn_action import TurnAction
from .update import Update
from .webhook_data import WebhookData
from .webhook_message import WebhookMessage

__all__ = (
    "AreaId",
    "AreaInfo",
    "BotLevel",
    "CardColor",
    "CardColorInfo",
    "CardKind",
    "CardKindInfo",
    "CardNeeds",
    "Choice",
    "ChoiceKind",
    "ChooseRequest",
    "CitizenInfo",
    "CitizenKind",
    "ClaimRequest",
    "CreatedGame",
    "CreateGameRequest",
    "DeckCitizen",
    "DiceMode",
    "DiceParity",
    "DieColor",
    "DieColorInfo",
    "DieInfo",
    "DiscPlace",
    "DuelArea",
    "DuelBoard",
    "DuelInfo",
    "EndReason",
    "Event",
    "EventType",
    "Fairness",
    "FieldError",
    "Game",
    "GameList",
    "GameOptions",
    "GameRecord",
    "GameResult",
    "GameStatus",
    "Health",
    "Hint",
    "HintedBody",
    "HintedMove",
    "JoinedGame",
    "JoinRequest",
    "JokerRequest",
    "KingdomBoard",
    "KingdomCard",
    "KingdomDeck",
    "KingdomInfo",
    "KingdomLocation",
    "KingdomOptions",
    "KingdomRealm",
    "KingdomSetup",
    "Legal",
    "NewPlayer",
    "Odds",
    "PassRequest",
    "Player",
    "PlayerStatus",
    "Problem",
    "ProblemCode",
    "RealmLocation",
    "RealmPile",
    "RematchRequest",
    "RerollRequest",
    "ResignRequest",
    "RollRequest",
    "RulesetId",
    "RulesetInfo",
    "RulesetList",
    "SeatAccess",
    "Series",
    "Translations",
    "Turn",
    "TurnAction",
    "Update",
    "WebhookData",
    "WebhookMessage",
)

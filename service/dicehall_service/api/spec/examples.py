"""The spec's example replies. They are played by the engine, so they cannot go out of date."""

from typing import Any

import msgspec
from msgspec.structs import replace

from dicehall_engine import Entrant, Move, join, legal, new_game, play, resign
from dicehall_engine.advice import Odds
from dicehall_engine.catalog import RulesetList, list_rulesets
from dicehall_engine.game import Change
from dicehall_engine.record import make_record
from dicehall_engine.rematch import vote_rematch
from dicehall_service.api.parameters import EXAMPLE_GAME_ID
from dicehall_service.api.routes.hosts import GameList
from dicehall_service.api.routes.seating import CreatedGame, JoinedGame
from dicehall_service.api.routes.service import Health
from dicehall_service.games.hints import Hint, HintedBody, HintedMove
from dicehall_service.games.seating import SeatAccess
from dicehall_service.games.updates import Update, shown_to_host, update_of
from dicehall_service.games.webhook_message import webhook_message
from dicehall_service.store.format import Origin, StoredGame
from dicehall_service.store.games import Write

_NOON = 1_800_014_400_000
_ORIGIN = Origin(_NOON * 1000, host="quizapp", reference="match-17", player_references=("u1", "u2"))


def reply_examples() -> dict[str, Any]:
    """By operation id."""
    opening = new_game("duel", ["Ada", "Ben"], seed="example", game_id=EXAMPLE_GAME_ID)
    waiting = new_game("duel", ["Ada", Entrant(invited=True)], seed="example", game_id=EXAMPLE_GAME_ID)
    resigned = resign(opening[0], 0)
    created, joined, ended = _update(opening), _update(join(waiting[0], 1, "Ben")), _update(resigned)
    moves = {**_first_of_each("kingdom"), **_first_of_each("duel")}
    seats = (SeatAccess(0, "seat0_example"), SeatAccess(1, "seat1_example"))
    advice = HintedMove("reroll", HintedBody(2, positions=(1, 3, 4)), 0.52)
    examples = {
        "createGame": CreatedGame(created.game, created.events, 0, 1, seats),
        "joinGame": JoinedGame(joined.game, joined.events, 1, 2, 1, "seat1_example"),
        **{name: moves[name] for name in ("roll", "reroll", "claim", "choose")},
        "useJoker": moves["joker"],
        "passTurn": moves["pass"],
        "resign": ended,
        "voteRematch": _update(vote_rematch(resigned[0], 0, "")),
        "getHint": Hint(2, 1, (advice,), (Odds("twos", 0.6651),)),
        "getGame": moves["roll"].game,
        "listEvents": moves["reroll"],
        "streamGame": moves["reroll"],
        "getRecord": make_record(resigned[0], ended.game, [*created.events, *ended.events]),
        "listGames": GameList((shown_to_host(_stored(opening)),)),
        "replaceToken": seats[1],
        "listRulesets": RulesetList(list_rulesets().rulesets[:1]),
        "getHealth": Health("ok"),
        "getReadiness": Health("ok"),
        "gameUpdated": webhook_message(_stored(resigned), ended),
    }
    return msgspec.json.decode(msgspec.json.encode(examples), type=dict[str, Any])


def _stored(change: Change) -> StoredGame:
    return StoredGame(change[0], _ORIGIN, (), (), _NOON, _NOON + 30 * 86_400_000)


def _update(change: Change) -> Update:
    return update_of(Write(_stored(change), change[1]))


def _first_of_each(ruleset: Any) -> dict[str, Update]:
    """Play on until every action of the ruleset has come up."""
    game, _ = new_game(ruleset, ["Ada", "Ben"], seed="example", game_id=EXAMPLE_GAME_ID)
    updates: dict[str, Update] = {}
    while len(updates) < len(game.rules.actions):
        allowed, turn = legal(game), game.position.turn
        action = next((each for each in allowed.actions if each not in updates), allowed.actions[-1])
        move = Move(action, (1, 3), 0, turn.dice[0] % 6 + 1 if turn.dice else 1, "".join(allowed.claims[:1]))
        if allowed.choices:
            move = replace(move, choice=allowed.choices[0].id)
        game, events = play(game, turn.seat, move)
        updates.setdefault(action, _update((game, events)))
    return updates

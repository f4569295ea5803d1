"""The routes that act for a seat."""

from typing import TypeVar

from litestar.types import ASGIApp

from dicehall_engine import InvalidInput
from dicehall_service.api import bodies
from dicehall_service.api.call import Call
from dicehall_service.api.operation import Operation
from dicehall_service.api.parameters import ACTING_SEAT, IDEMPOTENCY_KEY
from dicehall_service.api.reply import NO_STORE, REPLAYED, Reply, json_reply
from dicehall_service.games.access import Caller, authenticate
from dicehall_service.games.hints import Hint, give_hint
from dicehall_service.games.problem import InvalidParameter, Problem
from dicehall_service.games.referee import Verdict
from dicehall_service.games.updates import Update

T = TypeVar("T")
_ANY_MOVE = ("game_not_started", "game_over", "stale_version", "not_your_turn")
_AFTER_A_ROLL = (*_ANY_MOVE, "choice_pending", "roll_first")


def _update(verdict: Verdict) -> Reply:
    return json_reply(verdict.update, REPLAYED) if verdict.replayed else json_reply(verdict.update)


async def _read_request(call: Call, shape: type[T]) -> tuple[T, Caller]:
    """A missing game or a wrong token is told before a fault in the body."""
    try:
        return await call.body(shape), call.caller(call.idempotency_key())
    except (Problem, InvalidInput) as error:
        if not (isinstance(error, Problem) and error.code == "too_large"):
            authenticate((await call.hall.referee.current(call.game_id())).stored, call.caller())
        raise


def _move(
    name: str,
    route: str,
    shape: type[bodies.MoveRequest],
    summary: str,
    description: str,
    example: object,
    problems: tuple[str, ...],
) -> Operation:
    async def serve(call: Call) -> ASGIApp:
        body, caller = await _read_request(call, shape)
        moves = call.hall.moves
        return _update(
            await moves.play(call.game_id(), caller, body.seat, body.move(), body.expected_version)
        )

    return Operation(
        name,
        "POST",
        f"/v1/games/{{game_id}}/{route}",
        summary,
        description,
        serve,
        Update,
        "The move is stored. The game, and what happened.",
        access="seat",
        body=shape,
        body_example=example,
        parameters=(IDEMPOTENCY_KEY,),
        problems=problems,
    )


async def vote_rematch(call: Call) -> ASGIApp:
    body, caller = await _read_request(call, bodies.RematchRequest)
    return _update(await call.hall.moves.vote_rematch(call.game_id(), caller, call.address(), body.seat))


async def get_hint(call: Call) -> ASGIApp:
    stored = (await call.hall.referee.current(call.game_id())).stored
    seat = ACTING_SEAT.number(*call.query(ACTING_SEAT))
    try:
        return json_reply(await give_hint(call.hall.advisors, stored, call.caller(), seat), NO_STORE)
    except InvalidInput as error:
        raise InvalidParameter("seat", error.detail) from None


OPERATIONS = (
    _move(
        "roll",
        "roll",
        bodies.RollRequest,
        "Roll all dice",
        "The first roll of a turn.",
        {},
        (*_ANY_MOVE, "choice_pending", "already_rolled", "wrong_dice_values"),
    ),
    _move(
        "reroll",
        "reroll",
        bodies.RerollRequest,
        "Throw some dice again",
        "Any dice may be thrown while `turn.rolls_left` is above 0, also ones that were kept before.",
        {"positions": [1, 3]},
        (*_AFTER_A_ROLL, "no_rolls_left", "no_such_die", "wrong_dice_values"),
    ),
    _move(
        "useJoker",
        "joker",
        bodies.JokerRequest,
        "Turn a die with a joker",
        "In `duel`: spends a joker to turn one die to another number, at any time after the first roll.",
        {"position": 2, "value": 5},
        (*_ANY_MOVE, "not_in_ruleset", "roll_first", "no_jokers", "no_such_die", "die_unchanged"),
    ),
    _move(
        "claim",
        "claim",
        bodies.ClaimRequest,
        "Claim an area or a card",
        "Takes one of `legal.claims`. This ends the turn, unless it leaves a decision to make.",
        {"target": "full_house"},
        (*_AFTER_A_ROLL, "unknown_target", "area_secured", "requirement_not_met"),
    ),
    _move(
        "passTurn",
        "pass",
        bodies.PassRequest,
        "End the turn with a miss",
        "Only when the dice can claim nothing. It brings a joker in `duel`, and a penalty in `kingdom`.",
        {},
        (*_AFTER_A_ROLL, "claim_available"),
    ),
    _move(
        "choose",
        "choose",
        bodies.ChooseRequest,
        "Make a choice",
        "In `kingdom`: takes one of `legal.choices`. While a decision is pending, it is the only action.",
        {"choice": "skip"},
        (*_ANY_MOVE, "not_in_ruleset", "unknown_choice"),
    ),
    _move(
        "resign",
        "resign",
        bodies.ResignRequest,
        "Leave the game",
        "On turn or not. The last player left wins. A game that is still waiting is cancelled.",
        {},
        ("game_over", "stale_version", "not_your_turn"),
    ),
    Operation(
        "voteRematch",
        "POST",
        "/v1/games/{game_id}/rematch",
        "Ask for a rematch",
        "When every player who is no bot has asked, the next game exists, with the same tokens, and this "
        "one shows its `next_game_id`. A second vote changes nothing.",
        vote_rematch,
        Update,
        "The vote is counted.",
        access="seat",
        body=bodies.RematchRequest,
        body_example={},
        parameters=(IDEMPOTENCY_KEY,),
        problems=("game_over", "game_not_over"),
    ),
    Operation(
        "getHint",
        "GET",
        "/v1/games/{game_id}/hint",
        "Get the best moves and the odds",
        "For the seat on turn, in a game with `options.hints`. The odds are exact; the chance to win is an estimate.",
        get_hint,
        Hint,
        "The advice.",
        access="seat",
        parameters=(ACTING_SEAT,),
        problems=("game_not_started", "game_over", "not_your_turn"),
    ),
)

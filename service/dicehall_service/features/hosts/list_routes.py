"""The routes that concern all of a host's games."""

from typing import Annotated

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import QueryParameter

from dicehall_engine import Game
from dicehall_engine.schema.game import GameStatus
from dicehall_engine.schema.shapes import Shape, doc
from dicehall_service.errors import InvalidParameter
from dicehall_service.features.hosts.erasures import Erasures
from dicehall_service.features.hosts.lists import CURSOR_PATTERN, Filter, GameLists
from dicehall_service.games import access
from dicehall_service.games.updates import shown_to_host
from dicehall_service.http import fields
from dicehall_service.http.guards import (
    HOST,
    require_host,
)
from dicehall_service.http.parameters import DEFAULT_PAGE, PageSize, cursor_parameter
from dicehall_service.http.request import ApiRequest
from dicehall_service.http.responses import NO_STORE, idempotent
from dicehall_service.http.spec import example_games
from dicehall_service.http.spec.operations import Notes

Player = Annotated[
    str | None,
    QueryParameter(
        description="Only games with a player who has this `reference`.", min_length=1, max_length=128
    ),
]
Status = Annotated[GameStatus | None, QueryParameter(description="Only games with this status.")]
Cursor = Annotated[str | None, cursor_parameter(CURSOR_PATTERN)]
Reference = Annotated[
    str | None, QueryParameter(description="Only games with this `reference`.", min_length=1, max_length=128)
]
OnTurn = Annotated[
    bool, QueryParameter(description="With `player`: only games in which that player is on turn.")
]


class GameList(Shape, frozen=True):
    """A page of a host's games."""

    games: Annotated[tuple[Game, ...], doc("The newest first, each with its and its players' `reference`.")]
    next_cursor: Annotated[str | None, doc("Send this as `cursor`. The last page has none.")] = None


class ErasureRequest(Shape, frozen=True):
    """Whom to erase."""

    player: Annotated[fields.Reference, doc("The player's `reference`.")]


class Erasure(Shape, frozen=True):
    """What an erasure did."""

    games: Annotated[int, doc("The number of games that this request erased the player from.")]


@get(
    "/v1/games",
    operation_id="listGames",
    summary="List your games",
    response_description="A page of games.",
    response_headers=NO_STORE,
    guards=[require_host],
    security=HOST,
    notes=Notes(
        reply_example=lambda: GameList((shown_to_host(example_games.stored(example_games.opening())),))
    ),
)
async def list_games(
    request: ApiRequest,
    game_lists: NamedDependency[GameLists],
    player: Player = None,
    status: Status = None,
    cursor: Cursor = None,
    limit: PageSize = DEFAULT_PAGE,
    reference: Reference = None,
    on_turn: OnTurn = False,
) -> GameList:
    """The games that were created with your key, or those of one of your players. Go on until there is no
    `next_cursor`: a page before the last may be short.
    """
    host = access.require_host(request.caller)
    if on_turn and player is None:
        raise InvalidParameter("on_turn", "Say whose turn it must be: send `player` too.")
    page, next_cursor = await game_lists.page(host, Filter(player, status, reference, on_turn), cursor, limit)
    return GameList(tuple(map(shown_to_host, page)), next_cursor)


@post(
    "/v1/erasures",
    operation_id="erasePlayer",
    summary="Erase a player from all your games",
    status_code=200,
    response_description="No game of yours knows the player any more.",
    guards=[require_host],
    security=HOST,
    notes=Notes(request_example={"player": "u1"}, reply_example=lambda: Erasure(3)),
)
async def erase_player(
    request: ApiRequest, erasures: NamedDependency[Erasures], data: ErasureRequest
) -> Response[Erasure]:
    """The player resigns what is running. In each game the seat then has its default name, no `reference` and no
    token, and the game has no rematch. The opponents keep their games. If this is cut short, a repeat finishes it.
    """
    caller = request.caller
    games, replayed = await erasures.erase(access.require_host(caller), data.player, caller.idempotency_key)
    return idempotent(Erasure(games), replayed)

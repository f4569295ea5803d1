"""The routes of a profile's own games."""

from typing import Annotated

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import QueryParameter

from dicehall_engine.game.state import Change
from dicehall_engine.schema.ruleset_ids import RulesetId
from dicehall_service.accounts.schemas import EXAMPLE_PROFILE_ID
from dicehall_service.accounts.sessions import Sessions
from dicehall_service.accounts.views import EXAMPLE_OWN
from dicehall_service.games import examples
from dicehall_service.games.seats import with_profile
from dicehall_service.home.export import Exports
from dicehall_service.home.history import CURSORS, History
from dicehall_service.home.opponents import Opponents
from dicehall_service.home.rows import summary_of
from dicehall_service.home.schemas import (
    GameHistory,
    GameSummary,
    MyGames,
    Opponent,
    OpponentList,
    ProfileExport,
)
from dicehall_service.home.screens import HomeScreens
from dicehall_service.platform.auth.guards import SESSION, require_session, session_of
from dicehall_service.platform.http.notes import Notes
from dicehall_service.platform.http.parameters import (
    DEFAULT_PAGE,
    IfNoneMatch,
    PageSize,
    Wait,
    cursor_parameter,
)
from dicehall_service.platform.http.request import ApiRequest
from dicehall_service.platform.http.responses import NO_STORE, encoded, names_tag

Cursor = Annotated[str | None, cursor_parameter(CURSORS.pattern)]
RulesetFilter = Annotated[RulesetId | None, QueryParameter(description="Only games of this ruleset.")]
RatedFilter = Annotated[
    bool | None, QueryParameter(description="True gives only rated games, and false only the others.")
]


def _example(change: Change) -> tuple[GameSummary]:
    return (summary_of(with_profile(examples.stored(change), 1, EXAMPLE_PROFILE_ID), EXAMPLE_PROFILE_ID),)


def _example_opponent() -> Opponent:
    [game] = _example(examples.resignation())
    return Opponent("3e8b5d71c2a94f06b7d3e5a1c8f2049b6d", "Ben", 3, 2, 1, game.updated_at)


@get(
    "/v1/me/games",
    operation_id="listMyGames",
    summary="Read your home screen, or wait until it changes",
    response_description="Your games.",
    tags=["profiles"],
    guards=[require_session],
    security=SESSION,
    notes=Notes(reply_example=lambda: MyGames(_example(examples.opening()), ())),
)
async def list_my_games(
    request: ApiRequest,
    home_screens: NamedDependency[HomeScreens],
    wait: Wait = 0,
    if_none_match: IfNoneMatch = None,
) -> Response[MyGames]:
    """Lists your games and waiting seeks. With `If-None-Match` and `wait`, the request waits until the list changes,
    so one long poll follows them all. Reading the list keeps those seeks from expiring. A roll within a turn does not
    change the list. A profile may have 20 waiting requests.
    """
    profile_id = session_of(request).profile_id
    if wait and if_none_match:
        async with request.long_poll(profile_id) as waiter:
            screen = await home_screens.read_when_changed(profile_id, if_none_match, wait, waiter)
        if screen.json:
            # Not a second dependency: Litestar would then start a task for each of the two, in every poll.
            sessions: Sessions = request.app.state.sessions
            await sessions.require_alive(request.caller.token)
    else:
        screen = await home_screens.read(profile_id)
    headers = {"etag": screen.tag, "cache-control": "private, no-cache"}
    if if_none_match and names_tag(if_none_match, screen.tag):
        return encoded(b"", status_code=304, headers=headers)
    return encoded(screen.json, headers=headers)


@get(
    "/v1/me/history",
    operation_id="listHistory",
    summary="List your finished games",
    response_description="A page of games.",
    response_headers=NO_STORE,
    tags=["profiles"],
    guards=[require_session],
    security=SESSION,
    notes=Notes(reply_example=lambda: GameHistory(_example(examples.resignation()))),
)
async def list_history(
    request: ApiRequest,
    history: NamedDependency[History],
    cursor: Cursor = None,
    limit: PageSize = DEFAULT_PAGE,
    ruleset: RulesetFilter = None,
    rated: RatedFilter = None,
) -> GameHistory:
    """Lists every finished game that is still kept. Keep paging until there is no `next_cursor`, because any page may
    be shorter than `limit`.
    """
    return await history.page(session_of(request).profile_id, cursor, limit, ruleset, rated)


@get(
    "/v1/me/opponents",
    operation_id="listOpponents",
    summary="List the people whom you have played",
    response_description="Your opponents.",
    response_headers=NO_STORE,
    tags=["profiles"],
    guards=[require_session],
    security=SESSION,
    notes=Notes(reply_example=lambda: OpponentList((_example_opponent(),))),
)
async def list_opponents(request: ApiRequest, opponents: NamedDependency[Opponents]) -> OpponentList:
    """A game is counted a moment after it ends, if it has a winner. To challenge an opponent, create a game with
    their `profile_id`.
    """
    return OpponentList(await opponents.of(session_of(request).profile_id))


@get(
    "/v1/me/export",
    operation_id="exportMe",
    summary="Download your data",
    response_description="One JSON file.",
    response_headers={**NO_STORE, "content-disposition": 'attachment; filename="dicehall-profile.json"'},
    tags=["profiles"],
    guards=[require_session],
    security=SESSION,
    notes=Notes(reply_example=lambda: ProfileExport(EXAMPLE_OWN, (), _example(examples.resignation()))),
)
async def export_me(request: ApiRequest, exports: NamedDependency[Exports]) -> ProfileExport:
    """Your profile, your opponents and every game. It can be asked for once a minute."""
    return await exports.of(session_of(request).profile_id)


ROUTES = (list_my_games, list_history, export_me, list_opponents)

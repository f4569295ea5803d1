"""The ASGI application: Litestar with every subject's routes, inside the middleware."""

from collections.abc import Awaitable, Mapping
from typing import cast

from litestar import Litestar
from litestar.datastructures import State
from litestar.di import Provide
from litestar.types import ASGIApp, BeforeRequestHookHandler, ControllerRouterHandler, Receive, Send

from dicehall_service.accounts import routes as accounts
from dicehall_service.accounts.sign_in import routes as sign_in
from dicehall_service.bots import routes as bots
from dicehall_service.catalog import routes as catalog
from dicehall_service.games.live import routes as live
from dicehall_service.games.moves import routes as moves
from dicehall_service.games.moves.shortcut import MoveShortcut
from dicehall_service.games.reading import routes as reading
from dicehall_service.games.rematches import routes as rematches
from dicehall_service.games.seating import routes as seating
from dicehall_service.home import routes as home
from dicehall_service.hosts import routes as hosts
from dicehall_service.hosts.webhooks.schemas import GAME_UPDATED
from dicehall_service.matchmaking import routes as matchmaking
from dicehall_service.moderation import routes as moderation
from dicehall_service.openapi.document import Spec
from dicehall_service.platform.health import HealthController
from dicehall_service.platform.http.context import AnyScope
from dicehall_service.platform.http.middleware.body import ReceiveBody
from dicehall_service.platform.http.middleware.cors import Cors
from dicehall_service.platform.http.middleware.host import RequireOneHost
from dicehall_service.platform.http.middleware.methods import OptionsAndHead
from dicehall_service.platform.http.middleware.observe import ObserveRequests
from dicehall_service.platform.http.middleware.refusal import RefuseWhile
from dicehall_service.platform.http.middleware.shedding import ShedOverload
from dicehall_service.platform.http.middleware.tracing import TraceRequests
from dicehall_service.platform.http.problems import answer_with_problem
from dicehall_service.platform.http.request import ApiRequest, check_request
from dicehall_service.platform.http.responses import JsonResponse
from dicehall_service.platform.http.route_table import RouteTable
from dicehall_service.platform.telemetry import tracing
from dicehall_service.push import routes as push
from dicehall_service.ratings import routes as ratings
from dicehall_service.settings import Settings
from dicehall_service.settings.timings import Timings
from dicehall_service.web.pages import page_handlers
from dicehall_service.wiring import Wiring

# The spec lists them in this order.
_ROUTES: list[ControllerRouterHandler] = [
    *seating.ROUTES,
    *moves.ROUTES,
    *rematches.ROUTES,
    *reading.ROUTES,
    *live.ROUTES,
    *bots.ROUTES,
    *hosts.ROUTES,
    *sign_in.ROUTES,
    *accounts.ROUTES,
    *home.ROUTES,
    *push.ROUTES,
    *matchmaking.ROUTES,
    *ratings.ROUTES,
    *moderation.ROUTES,
    *catalog.ROUTES,
    HealthController,
]


class App:
    """It connects to nothing until it is served."""

    def __init__(self, settings: Settings, timings: Timings) -> None:
        wiring = Wiring(settings, timings)
        self._litestar = _litestar(wiring, settings)
        routes = self._litestar.state.routes = RouteTable(self._litestar)
        self.spec = self._litestar.state.spec = Spec(self._litestar, [GAME_UPDATED])
        self._drain = wiring.platform.waiters.drain
        # These also see the requests that match no route, so they are outside Litestar. The last runs first.
        app: ASGIApp = MoveShortcut(self._litestar, wiring.games.referee, wiring.accounts.authentication)
        shedding = ShedOverload(app, routes, settings.requests_per_process)
        app = OptionsAndHead(RefuseWhile(shedding, wiring.platform.pairing.refusal), routes)
        app = shedding.also_before(ReceiveBody(app, routes, settings.request_seconds))
        app = RequireOneHost(Cors(app, settings.cors_origins, routes.all_methods))
        self._http = ObserveRequests(TraceRequests(app) if tracing.is_on() else app, settings)

    def __call__(self, scope: AnyScope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "lifespan":
            scope["state"]["drain"] = self._drain
            return self._litestar(scope, receive, send)
        return self._http(dict(scope), receive, send)  # a copy, since uvicorn must still see a HEAD as one


def _litestar(wiring: Wiring, settings: Settings) -> Litestar:
    return Litestar(
        [*_ROUTES, *page_handlers(settings.table)],
        dependencies=_provided(wiring.dependencies),
        state=State(wiring.dependencies),  # for guards, which Litestar gives no dependencies
        middleware=[wiring.accounts.authentication.middleware],
        before_request=cast(BeforeRequestHookHandler, check_request),
        after_exception=[wiring.accounts.authentication.count_failure],
        exception_handlers={Exception: answer_with_problem},
        request_class=ApiRequest,
        response_class=JsonResponse,
        lifespan=[lambda _: wiring.background_work()],
        openapi_config=None,
        logging_config=None,
        debug=False,
    )


def _provided(objects: Mapping[str, object]) -> dict[str, Provide]:
    def provide(value: object) -> Provide:
        def get() -> object:
            return value

        return Provide(get, use_cache=True, sync_to_thread=False)

    return {name: provide(value) for name, value in objects.items()}

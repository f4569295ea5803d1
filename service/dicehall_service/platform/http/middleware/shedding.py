"""Answering 503 at once when a process has more requests in progress than it can answer in time."""

import time
from collections.abc import Awaitable

from litestar.types import ASGIApp, Receive, Send

from dicehall_service.errors import Unavailable
from dicehall_service.platform.http.context import AnyScope, context_of
from dicehall_service.platform.http.middleware.observe import PROBES
from dicehall_service.platform.http.problems import problem_reply
from dicehall_service.platform.http.responses import COME_BACK, RawReply
from dicehall_service.platform.http.route_table import RouteTable
from dicehall_service.platform.telemetry import metrics
from dicehall_service.platform.telemetry.logs import log

_CALM_SECONDS = 0.25
_OVERLOADED = Unavailable("This instance has more requests than it can answer in time. Try again.")


class ShedOverload:
    def __init__(self, app: ASGIApp, routes: RouteTable, most_requests: int) -> None:
        self._app = app
        self._routes = routes
        self._most = most_requests
        self._in_flight = 0
        self._refusal: RawReply | None = None
        self._shed_at = self._warned_at = -float("inf")

    def __call__(self, scope: AnyScope, receive: Receive, send: Send) -> Awaitable[None]:
        if self._must_shed(scope):
            return self._shed(scope)(scope, receive, send)
        self._in_flight += 1
        context_of(scope).end_request = self._end_request  # called when its reply begins, at the latest
        return self._app(scope, receive, send)

    def also_before(self, app: ASGIApp) -> ASGIApp:
        """Sheds a request that came all at once before `app` reads its body. That saves a tenth of each 503's CPU."""

        def shed_or_pass(scope: AnyScope, receive: Receive, send: Send) -> Awaitable[None]:
            is_shed = "deadline" not in scope and self._must_shed(scope)
            return (self._shed(scope) if is_shed else app)(scope, receive, send)

        return shed_or_pass

    def _end_request(self) -> None:
        self._in_flight -= 1

    def _must_shed(self, scope: AnyScope) -> bool:
        """A long queue rides out a burst. In an overload that lasts, it only makes every request slow."""
        if self._in_flight <= self._most // 4 or scope["path"] in PROBES:
            return False
        return self._in_flight >= self._most or time.monotonic() - self._shed_at <= _CALM_SECONDS

    def _shed(self, scope: AnyScope) -> RawReply:
        context_of(scope).is_shed = True
        self._routes.note_route(scope)
        self._shed_at = time.monotonic()
        if self._shed_at - self._warned_at > 10:
            self._warned_at = self._shed_at
            log.warning("More requests than DICEHALL_REQUESTS_PER_PROCESS: some are answered with 503")
        if self._routes.is_stream(scope["path"]):
            return COME_BACK
        # An overload is mostly these replies, so one is made for them all. Making it counts the first.
        if self._refusal:
            metrics.refusals("unavailable").inc()
        else:
            self._refusal = problem_reply(_OVERLOADED)
        return self._refusal

"""Which methods each path answers. Litestar knows this only for the requests that it routes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.types import Method
from litestar.utils import normalize_path

from dicehall_service.platform.http.context import AnyScope
from dicehall_service.platform.http.responses import EVENT_STREAM

_USUAL_ORDER: tuple[Method, ...] = ("GET", "POST", "PUT", "PATCH", "DELETE")


class Endpoint(NamedTuple):
    path: str
    method: str
    handler: HTTPRouteHandler


def endpoints_of(app: Litestar) -> Iterator[Endpoint]:
    for route in app.routes:
        if isinstance(route, HTTPRoute):
            for method in _USUAL_ORDER:
                if method in route.route_handler_map:
                    yield Endpoint(route.path_format, method, route.route_handler_map[method][0])


class RouteTable:
    def __init__(self, app: Litestar) -> None:
        self._endpoints = [
            (re.compile("[^/]++".join(map(re.escape, re.split("{.*?}", each.path)))), each)
            for each in endpoints_of(app)
        ]
        used = {each.method for _, each in self._endpoints}
        self.all_methods = [method for method in _USUAL_ORDER if method in used]
        streams = [path.pattern for path, each in self._endpoints if each.handler.media_type == EVENT_STREAM]
        self.is_stream = re.compile("|".join(streams)).fullmatch
        # One pattern for all routes. As in the router, a fixed segment wins over a parameter. An empty group at the end
        # of each route tells which one matched: groups around the routes would slow every 503 of an overload.
        patterns = {each.path: path.pattern for path, each in self._endpoints}
        self._templates = sorted(patterns, key=lambda path: [part[:1] == "{" for part in path.split("/")])
        self._find_route = re.compile("|".join(f"{patterns[path]}()" for path in self._templates)).fullmatch

    def note_route(self, scope: AnyScope) -> None:
        """For the metrics and the log of a request that is answered before it reaches the router."""
        if (found := self._find_route(normalize_path(scope["path"]))) and found.lastindex:
            scope["path_template"] = self._templates[found.lastindex - 1]

    def allow(self, path: str) -> str:
        """The value of `Allow`, or "" if there is no such path."""
        methods = {
            each.method for pattern, each in self._endpoints if pattern.fullmatch(normalize_path(path))
        }
        if "GET" in methods and not self.is_stream(path):
            methods.add("HEAD")
        return ", ".join(sorted({*methods, "OPTIONS"})) if methods else ""

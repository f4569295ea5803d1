"""Which methods each path answers. Litestar knows this only for the requests that it routes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.types import Method
from litestar.utils import normalize_path

from dicehall_service.http.responses import EVENT_STREAM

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
            (re.compile("[^/]+".join(map(re.escape, re.split("{.*?}", each.path)))), each)
            for each in endpoints_of(app)
        ]
        used = {each.method for _, each in self._endpoints}
        self.all_methods = [method for method in _USUAL_ORDER if method in used]
        streams = [path.pattern for path, each in self._endpoints if each.handler.media_type == EVENT_STREAM]
        self.is_stream = re.compile("|".join(streams)).fullmatch

    def allow(self, path: str) -> str:
        """The value of `Allow`, or "" if there is no such path."""
        methods = {
            each.method for pattern, each in self._endpoints if pattern.fullmatch(normalize_path(path))
        }
        if "GET" in methods and not self.is_stream(path):
            methods.add("HEAD")
        return ", ".join(sorted({*methods, "OPTIONS"})) if methods else ""

"""An operation: what the spec says of a route, and the Litestar handler that serves it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from litestar import HttpMethod
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp

from dicehall_service.api.call import Call, WrongKey, current_call
from dicehall_service.api.parameters import Parameter
from dicehall_service.api.problems import problem_reply
from dicehall_service.games.problem import Problem

Serve = Callable[[Call], Awaitable[ASGIApp]]
Access = Literal["anyone", "creator", "seat", "host"]


@dataclass(frozen=True)
class Operation:
    id: str
    method: Literal["GET", "POST", "DELETE"]
    path: str
    summary: str
    description: str
    serve: Serve
    reply: type | None
    reply_description: str
    access: Access = "anyone"
    tag: str = "games"
    status: int = 200
    body: type | None = None
    body_example: object = None
    parameters: tuple[Parameter, ...] = ()
    problems: tuple[str, ...] = ()  # besides those that follow from the fields above


def handler_for(path: str, method: str, serve: Serve) -> HTTPRouteHandler:
    """The handler takes no arguments: having Litestar inject them would add much to the cost of a move."""

    async def handle() -> ASGIApp:
        call = current_call.get()
        try:
            call.check_key()
            return await serve(call)
        except Exception as error:
            return problem_reply(await _counted(call, error))

    litestar_path = path.replace("}", ":str}")
    return HTTPRouteHandler(litestar_path, http_method=HttpMethod(method), status_code=200)(handle)


async def _counted(call: Call, error: Exception) -> Exception:
    """Past its limit, a failed authentication is answered as that."""
    try:
        if isinstance(error, WrongKey):
            await call.hall.limits.count_wrong_key(call.address())
        elif isinstance(error, Problem) and error.code == "unauthenticated":
            await call.hall.limits.count_failed_authentication(call.address())
    except Exception as greater:
        return greater
    return error

"""How one operation's reply fills in the next request."""

from dicehall_service.api import parameters
from dicehall_service.api.operation import Operation
from dicehall_service.api.routes import OPERATIONS
from dicehall_service.api.spec.schemas import Schema

_BODY = "$response.body#"


def links_from(source: Operation) -> Schema:
    if parameters.CURSOR in source.parameters:
        return {"nextPage": {"operationId": source.id, "parameters": {"cursor": f"{_BODY}/next_cursor"}}}
    is_update = "through" in getattr(source.reply, "__struct_fields__", ())
    if not is_update or parameters.LAST_EVENT_ID in source.parameters:
        return {}
    # A new game leads everywhere. Any later update leads to the changes after it.
    links = {
        target.id: _link(target)
        for target in OPERATIONS
        if "{game_id}" in target.path and (source.status == 201 or parameters.AFTER in target.parameters)
    }
    if source.id == "voteRematch":
        links["nextGame"] = {
            "operationId": "getGame",
            "parameters": {"game_id": f"{_BODY}/game/next_game_id"},
        }
    return links


def _link(target: Operation) -> Schema:
    given = {"game_id": f"{_BODY}/game/id"}
    if parameters.AFTER in target.parameters:
        given["after"] = f"{_BODY}/through"
    if parameters.SEAT in target.parameters:
        given["seat"] = f"{_BODY}/seats/0/seat"
    return {"operationId": target.id, "parameters": given}

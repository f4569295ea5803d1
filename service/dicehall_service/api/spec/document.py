"""The spec's paths, from the same declarations that make the routes."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec

from dicehall_service.api import parameters
from dicehall_service.api.operation import Operation
from dicehall_service.api.parameters import Parameter
from dicehall_service.api.problems import MEDIA_TYPE, Problem
from dicehall_service.api.routes import OPERATIONS
from dicehall_service.api.spec.examples import reply_examples
from dicehall_service.api.spec.failures import MEANINGS, codes_by_status, problem_example
from dicehall_service.api.spec.links import links_from
from dicehall_service.api.spec.schemas import Schema, ref, schemas_for
from dicehall_service.games.webhook_message import WebhookMessage

_DESCRIPTION = """\
Dicehall referees two dice games, `duel` and `kingdom`. An app needs no rules: each reply says in `legal` \
what may be done next.

To try it, create a game, give the token of the seat on turn to **Authorize**, and roll.

In a reply, a field with no value is left out. In a request, `null` is the same as leaving a field out, and an \
unknown field is refused. `/v1` only grows: expect new fields and new enum values.

Every failure is a `Problem`: branch on its `code`. Every reply has an `X-Request-ID`, which finds it in the \
service's log."""
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "anyone": [],
    "creator": [{}, {"apiKey": []}],
    "seat": [{"seatToken": []}, {"apiKey": []}],
    "host": [{"apiKey": []}],
}
_HEADERS = {
    "ETag": ("string", "Send this as `If-None-Match` next time."),
    "Location": ("string", "The game's path."),
    "Idempotent-Replayed": ("boolean", "True if this answers the repeat of an earlier request."),
    "Retry-After": ("integer", "The seconds to wait before trying again."),
}


@cache
def spec_json() -> bytes:
    return msgspec.json.format(msgspec.json.encode(_document()), indent=2) + b"\n"


def _document() -> Schema:
    examples = reply_examples()
    paths: dict[str, Schema] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(operation, examples)
    requests = [operation.body for operation in OPERATIONS if operation.body]
    replies = [operation.reply for operation in OPERATIONS if operation.reply]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Dicehall", "version": version("dicehall"), "description": _DESCRIPTION},
        "servers": [{"url": "/", "description": "The service that serves this document."}],
        "tags": [
            {"name": "games", "description": "Create, play and watch games."},
            {"name": "rulesets", "description": "What can be played."},
            {"name": "health", "description": "Probes."},
        ],
        "paths": paths,
        "webhooks": {"game.updated": {"post": _webhook(examples["gameUpdated"])}},
        "components": {
            "schemas": schemas_for(requests, [*replies, Problem, WebhookMessage]),
            "securitySchemes": {
                "seatToken": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
                "apiKey": {
                    "type": "apiKey",
                    "in": "header",
                    "name": "X-API-Key",
                    "description": "A host app's key. Never put it into a mobile app or a web page.",
                },
            },
        },
    }


def _operation(operation: Operation, examples: dict[str, Any]) -> Schema:
    described: Schema = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": operation.description,
        "security": _SECURITY[operation.access],
    }
    of_game = [parameters.GAME_ID] if "{game_id}" in operation.path else []
    if own := [*of_game, *operation.parameters]:
        described["parameters"] = list(map(_parameter, own))
    if operation.body:
        required = any(field.required for field in msgspec.structs.fields(operation.body))
        described["requestBody"] = {
            "required": required,
            "content": _json(operation.body, operation.body_example),
        }
    described["responses"] = {**_successes(operation, examples.get(operation.id)), **_failures(operation)}
    return described


def _parameter(parameter: Parameter) -> Schema:
    described = {"name": parameter.name, "in": parameter.place, "description": parameter.description}
    example = {} if parameter.example is None else {"example": parameter.example}
    return {**described, "required": parameter.place == "path", "schema": parameter.schema, **example}


def _json(shape: type, example: object, media_type: str = "application/json") -> Schema:
    return {media_type: {"schema": ref(shape), "example": example}}


def _headers(*names: str) -> Schema:
    described = {
        name: {"description": _HEADERS[name][1], "schema": {"type": _HEADERS[name][0]}} for name in names
    }
    return {"headers": described} if names else {}


def _successes(operation: Operation, example: object) -> Schema:
    success: Schema = {"description": operation.reply_description}
    others: Schema = {}
    if operation.reply:
        is_stream = parameters.LAST_EVENT_ID in operation.parameters
        success["content"] = _json(
            operation.reply, example, "text/event-stream" if is_stream else "application/json"
        )
        if is_stream:
            others["204"] = {"description": "Nothing more will come. Do not resume."}
    if parameters.IF_NONE_MATCH in operation.parameters:
        success |= _headers("ETag")
        others["304"] = {"description": "It is as you have it.", **_headers("ETag")}
    if operation.method == "POST":
        success |= _headers("Idempotent-Replayed", *(["Location"] if operation.status == 201 else []))
    if links := links_from(operation):
        success["links"] = links
    return {str(operation.status): success, **others}


def _failures(operation: Operation) -> Schema:
    return {
        str(status): {
            "description": f"{MEANINGS[status]} Codes: {', '.join(f'`{code}`' for code in codes)}.",
            **_headers(*(["Retry-After"] if status in (429, 503) else [])),
            "content": _json(Problem, problem_example(operation, codes[0]), MEDIA_TYPE),
        }
        for status, codes in codes_by_status(operation).items()
    }


def _webhook(example: object) -> Schema:
    headers = {
        "webhook-id": "Names the message. A retry of the same versions has the same id.",
        "webhook-timestamp": "When it was sent, in seconds since 1970.",
        "webhook-signature": "Check it with a Standard Webhooks library, and the operator's secret.",
    }
    return {
        "operationId": "gameUpdated",
        "tags": ["games"],
        "summary": "A game has changed",
        "description": "Posted to the operator's address: at least once, and in order for each game.",
        "security": [],
        "parameters": [
            {**_parameter(Parameter(name, "header", text)), "required": True}
            for name, text in headers.items()
        ],
        "requestBody": {"required": True, "content": _json(WebhookMessage, example)},
        "responses": {
            "200": {"description": "Any 2xx ends the delivery."},
            "400": {"description": "Any other status, a redirect too, has it sent again later."},
        },
    }

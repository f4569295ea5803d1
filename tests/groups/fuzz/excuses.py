"""Where schemathesis objects and the service is right, since a flat schema cannot state the rule."""

import json
import re

from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import JsonSchemaError, RejectedPositiveData

from tests.spec.committed import faults_in

# A request fits its schema and is rightly refused. For each rule: where the fault lies, and what is said of it.
RULES_BEYOND_THE_SCHEMA = {
    "a seat is the token's, or a person's that a host names": (
        "/?seat",
        "The token is for|must say|No person",
    ),
    "no die is named twice": ("/positions", "none twice"),
    "a player has a name, an invite or a level": (r"/players/\d(/invite)?", "Give a `name`|needs no invite"),
    "a game has a person, and its ruleset's number of players": ("/players", "not a bot|players, not"),
    "the first seat exists": ("/first_seat", "The seats of this game"),
    "a seed goes with seeded dice": ("/seed", "go together"),
    "table dice have no bots": ("/dice_mode", "A bot cannot"),
    "a set-up is for its ruleset": ("/kingdom", "for the ruleset"),
    "a citizen's fields agree": (
        r"/kingdom/deck/citizens/\d+/(id|points|color|needs(/\w+)?)",
        "this id already|plain text|dragon|fairy|leave `color` out|at least one of|No roll",
    ),
    "`me` stands alone": (r"/players/\d/me", "Send `me` alone"),
    "a guest has a name or a session": ("/name", "`name` is required"),
    "a winner is in the game": (r"/winners/\d", "Choose from the seats"),
    "`on_turn` goes with `player`": ("on_turn", "Send `player` too"),
    "a profile's name is plain": ("/name", "no visible character|direction of the text|one line"),
    "a session is opened in one way": (
        "/(id_token|nonce|name|player|transfer_code)",
        "one of the two|or a `transfer_code`",
    ),
    "a push address is of one kind": ("/(token|fid)", "one of the two"),
    "a seek has its ruleset's number of players": ("/player_count", "players, not"),
    "only some clocks are rated": ("/rated", "cannot be rated"),
    "`profile_id` stands alone": (r"/players/\d/profile_id", "Send `profile_id` alone"),
    "a challenger plays": ("/players", "The challenger must have a seat"),
    "a game between profiles has fair dice": ("/dice_mode", "must have `fair` dice"),
    "a rated game is a host's, and is standard": ("/(rated|hints|kingdom)", "rated game"),
    "only a challenge is joined with no invite": ("/invite", "`invite` is required"),
    "only the service reports boosting": ("/reason", "Only the service reports"),
    "a new profile takes only a name": ("/challenges", "Make the profile first"),
    "a set-up is closed, though a record's is open": ("/kingdom/.*", "There is no field"),
}


def excuse_for(failure, case, response):
    """The rule that explains a failure, or None if it is a real one."""
    if isinstance(failure, RejectedPositiveData) and response.status_code == 422:
        problem = response.json()
        if problem["code"] == "idempotency_key_reused":
            return "an idempotency key is for one request"
        [error] = problem["errors"]
        for rule, (place, detail) in RULES_BEYOND_THE_SCHEMA.items():
            at = error.get("pointer", error.get("parameter"))
            if re.fullmatch(place, at, re.DOTALL) and re.search(detail, error["detail"]):
                return rule
    if isinstance(failure, RejectedPositiveData) and response.status_code == 412:
        return "a made-up `If-Match` is not the game's" if "If-Match" in (case.headers or ()) else None
    if isinstance(failure, AcceptedNegativeData) and _is_valid_without_nulls(case):
        return "null is the same as leaving a field out"
    if isinstance(failure, AcceptedNegativeData) and isinstance(case.body, bytes) and case.body.isspace():
        return "a blank body is the same as none"
    if isinstance(failure, AcceptedNegativeData) and _is_about_an_empty_header(failure, response):
        return "an empty header is the same as none"
    if isinstance(failure, JsonSchemaError) and _is_stream_of_updates(response):
        return "a stream's schema is that of each message's data, which is how generators read it"
    return None


def _is_valid_without_nulls(case):
    if not isinstance(case.body, dict) or (body := _without_nulls(case.body)) == case.body:
        return False
    [content] = case.operation.definition.raw["requestBody"]["content"].values()
    return not faults_in(body, content["schema"]["$ref"].rpartition("/")[2])


def _without_nulls(value):
    if isinstance(value, dict):
        return {name: _without_nulls(each) for name, each in value.items() if each is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def _is_about_an_empty_header(failure, response):
    named = re.findall(r"parameter `(\S+)` in (\w+)", failure.message)
    sent = response.request.headers
    return bool(named) and all(place == "header" and sent.get(name) == "" for name, place in named)


def _is_stream_of_updates(response):
    messages = re.findall(rb"^data: (.*)$", response.content, re.MULTILINE)
    return bool(messages) and not any(faults_in(json.loads(data), "Update") for data in messages)

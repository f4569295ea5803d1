"""The committed spec, and ways to look into it."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

FILE = Path(__file__).parents[2] / "openapi/openapi.json"
SPEC = json.loads(FILE.read_bytes())
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = {
    operation["operationId"]: {"method": method.upper(), "path": path, **operation}
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


def own_copy():
    """For schemathesis, which writes into the spec that it is given."""
    return json.loads(FILE.read_bytes())


def success_of(name):
    return next(reply for status, reply in OPERATIONS[name]["responses"].items() if status < "300")


def content_of(part):
    """The schema and the example of a request body or a reply."""
    [content] = part["content"].values()
    return content


def request_example(name):
    return content_of(OPERATIONS[name]["requestBody"])["example"]


def reply_example(name):
    return content_of(success_of(name))["example"]


def schema_name(schema):
    return schema["$ref"].rpartition("/")[2]


def codes_of(failure):
    return re.findall(r"`(\w+)`", failure["description"].partition("Codes:")[2])


def closed_schemas():
    """Stricter than the spec, whose replies are open so that they can grow: here a field must be described."""
    schemas = own_copy()["components"]["schemas"]
    return {name: {**schema, "additionalProperties": False} for name, schema in schemas.items()}


def faults_in(value, name):
    return [f"{error.json_path}: {error.message[:200]}" for error in _validator(name).iter_errors(value)]


@cache
def _validator(name):
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": {"schemas": closed_schemas()}}
    )


def nodes_of(value, path=""):
    """Each part of a JSON value, with its pointer."""
    yield path, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from nodes_of(part, f"{path}/{key}")

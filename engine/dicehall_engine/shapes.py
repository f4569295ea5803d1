"""The bases of the engine's structs, and how a field says what it is."""

import re
from typing import Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from dicehall_engine.refusal import InvalidInput

T = TypeVar("T")


class Shape(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Something that is shown as JSON. A field at its default is left out, and so is optional."""


class State(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Something that is stored, by position: add fields only at the end, and with a default."""


def doc(description: str, **limits: Any) -> Meta:
    """Describe a field, and bound it with any of `msgspec.Meta`'s limits."""
    return Meta(description=description, **limits)


def named(title: str, description: str) -> Meta:
    """Give a set of literals the name that it has in the spec and the clients."""
    return Meta(title=title, description=description)


def checked(value: object, shape: type[T]) -> T:
    """Plain data, or a struct built in Python, held to the shape's limits as if it had come as JSON."""
    try:
        return convert(to_builtins(value), shape)
    except ValidationError as error:
        detail, _, path = str(error).rpartition(" - at `$") if str(error).endswith("`") else ("", "", "")
        detail, path = (detail, path[:-1]) if detail else (str(error), "")
        steps = re.findall(r"\w+", path)
        if field := re.match(r"Object .* field `(.*)`$", detail, re.DOTALL):
            steps.append(field[1].replace("~", "~0").replace("/", "~1"))
        raise InvalidInput("".join(f"/{step}" for step in steps), f"{detail}.") from None


# For a field that has a default only because it is filled in later.
ALWAYS_SENT = Meta(extra_json_schema={"x-always-sent": True})

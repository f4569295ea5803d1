"""The routes. Each is declared once, for both Litestar and the spec."""

import re

from dicehall_service.api.routes import hosts, moves, seating, service, watching

OPERATIONS = (
    *seating.OPERATIONS,
    *moves.OPERATIONS,
    *watching.OPERATIONS,
    *hosts.OPERATIONS,
    *service.OPERATIONS,
)


def methods_of(path: str) -> list[str]:
    """The methods of the operations at this path."""
    at_path = [
        each for each in OPERATIONS if re.fullmatch(re.sub("{.*?}", "[^/]+", each.path), path.rstrip("/"))
    ]
    return sorted(each.method for each in at_path)

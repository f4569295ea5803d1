"""The routes. Each is declared once, for both Litestar and the spec."""

from dicehall_service.api.routes import hosts, moves, seating, service, watching

OPERATIONS = (
    *seating.OPERATIONS,
    *moves.OPERATIONS,
    *watching.OPERATIONS,
    *hosts.OPERATIONS,
    *service.OPERATIONS,
)

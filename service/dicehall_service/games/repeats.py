"""Idempotency keys: telling the repeat of a request from a new one."""

import re
from hashlib import blake2b

from msgspec import Struct

from dicehall_service.games.problem import InvalidParameter, Problem
from dicehall_service.store.format import Receipt, encode

UUID = "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_is_uuid = re.compile(f"{UUID}|[0-9a-fA-F]{{32}}").fullmatch


class Ticket(Struct, frozen=True, gc=False):
    """Both are hashes that depend on the key, which is never stored."""

    receipt_name: bytes = b""
    fingerprint: bytes = b""

    def require_same_request(self, receipt: Receipt) -> None:
        if receipt.fingerprint != self.fingerprint:
            detail = "This idempotency key was used for another route or body. Give each request its own."
            raise Problem("idempotency_key_reused", detail)


NO_TICKET = Ticket()


def ticket_for(key: str | None, owner: object, request: object) -> Ticket:
    """`owner` is whom the key belongs to, and `request` the route and the body as parsed."""
    if key is None:
        return NO_TICKET
    name = blake2b(encode((key, owner)), digest_size=16).digest()
    return Ticket(name, blake2b(encode((key, owner, request)), digest_size=8).digest())


def require_unguessable(key: str | None) -> None:
    if key is not None and not _is_uuid(key):
        detail = "Whoever knows this key can get the reply's tokens again, so it must be a random UUID."
        raise InvalidParameter("Idempotency-Key", detail)

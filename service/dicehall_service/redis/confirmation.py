"""Waiting until Redis's replicas have all that some commands have written or read.

WAIT covers only its own connection's last write. So a write comes before it, since the commands may have made none.
"""

from collections.abc import Sequence
from typing import Any

from redis.exceptions import AskError, RedisError, ResponseError

from dicehall_service.redis.partitions import probe_key
from dicehall_service.redis.script import Command, Script, first_key, with_source

WAIT_MS = 1000
_TOUCH = Script(__package__, "touch")


def confirmation_of(commands: Sequence[Command], replicas: int, in_cluster: bool) -> list[Command]:
    """What is sent after them, on the same connection."""
    wait = ("WAIT", replicas, WAIT_MS)
    if not in_cluster:
        return [_touch(probe_key()), wait]
    # While a slot moves, the only key that a node is sure to serve is one that it has just served.
    keys = set(map(first_key, commands))
    return [*(each for key in keys for each in (("ASKING",), _touch(key))), wait]


def failure_in(replies: Sequence[Any], replicas: int) -> RedisError | None:
    """Why the replies to a confirmation are none. A key that is redirected has taken its command along."""
    for reply in replies:
        if isinstance(reply, ResponseError) and not isinstance(reply, AskError):
            return reply
    copies = replies[-1]
    return None if copies >= replicas else RedisError(f"replicas that confirmed a write: {copies}")


def _touch(key: str) -> Command:
    return with_source(_TOUCH((key,)))

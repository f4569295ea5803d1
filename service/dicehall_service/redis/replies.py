"""Reading a batch's replies. redis-py's own way, one reply at a time, adds 3% to a move and more to a list."""

from typing import Any

from redis._parsers.hiredis import NOT_ENOUGH_DATA, _AsyncHiredisParser
from redis.exceptions import ConnectionError as RedisConnectionError


class BatchParser(_AsyncHiredisParser):
    _reader: Any  # hiredis's

    async def read_replies(self, count: int) -> list[Any]:
        """Each refusal is given as its error, but for one that ends the connection's use, which is raised."""
        replies: list[Any] = []
        while len(replies) < count:
            reply = self._reader.gets()
            if reply is NOT_ENOUGH_DATA:
                await self.read_from_socket()  # type: ignore[no-untyped-call]
            elif isinstance(reply, RedisConnectionError):
                raise reply
            else:
                replies.append(reply)
        return replies

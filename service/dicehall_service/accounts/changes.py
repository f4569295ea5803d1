"""Waiting until a profile's games or seeks change."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from dicehall_service.accounts import keys
from dicehall_service.platform.limits.waiters import Waiter
from dicehall_service.platform.redis.subscriptions import Subscriptions

T = TypeVar("T")
SUBSCRIBING_SECONDS = 0.1
SUBSCRIBED_AFTER_POLL_SECONDS = 2  # the next poll mostly follows at once


@dataclass
class LastSent:
    """The `ETag` of the home screen that a poll has just brought, while that screen is still current."""

    tag: str = ""


class ProfileChanges:
    def __init__(self, subscriptions: Subscriptions, recheck_seconds: float) -> None:
        self._subscriptions = subscriptions
        self._recheck_seconds = recheck_seconds
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._last_sent: dict[str, LastSent] = {}

    def last_sent(self, profile_id: str) -> LastSent:
        """Each change replaces it with an empty one. So take it before a read, and fill it in afterwards."""
        return self._last_sent.get(profile_id) or LastSent()

    async def wait_for(
        self, profile_id: str, check: Callable[[], Awaitable[T | None]], seconds: float, waiter: Waiter
    ) -> T | None:
        """What `check` finds in time. It runs at once, after each change, and now and then in case one is missed."""
        clock, is_stale = asyncio.get_running_loop().time, False
        until = clock() + seconds

        def wake() -> None:
            nonlocal is_stale
            is_stale = True
            waiter.wake()

        with self._listening(profile_id, wake):
            if not is_stale:  # a check before the listening has begun would have to be made again
                await waiter.sleep(SUBSCRIBING_SECONDS)
            while True:
                is_stale = False
                if (found := await check()) is not None:
                    return found
                if not is_stale and not waiter.has_ended and until > clock():
                    await waiter.sleep(min(until - clock(), self._recheck_seconds))
                if waiter.has_ended or until - clock() < 0.002:
                    return None

    def wake_all(self, partition: str) -> None:
        """After an outage in one partition deadlines have moved, and a profile's games may lie in any."""
        for profile_id in self._listeners:
            self._wake(profile_id)

    @contextmanager
    def _listening(self, profile_id: str, wake: Callable[[], None]) -> Iterator[None]:
        """`wake` is called once the listening has begun, and then for each change."""
        if (listeners := self._listeners.get(profile_id)) is not None:
            wake()
        else:
            listeners = self._listeners[profile_id] = set()
            self._subscriptions.subscribe(keys.profile(profile_id), lambda: self._wake(profile_id))
        listeners.add(wake)
        try:
            yield
        finally:
            listeners.remove(wake)
            loop = asyncio.get_running_loop()
            loop.call_later(SUBSCRIBED_AFTER_POLL_SECONDS, self._unsubscribe_if_unused, profile_id)

    def _unsubscribe_if_unused(self, profile_id: str) -> None:
        if self._listeners.get(profile_id) == set():
            del self._listeners[profile_id]
            self._last_sent.pop(profile_id, None)
            self._subscriptions.unsubscribe(keys.profile(profile_id))

    def _wake(self, profile_id: str) -> None:
        self._last_sent[profile_id] = LastSent()
        for wake in self._listeners[profile_id]:
            wake()

"""Finding the entries that are due, and running a job for each. Every replica does this; a job may run twice."""

import asyncio
import contextvars
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from dicehall_service import metrics
from dicehall_service.logs import fields, log
from dicehall_service.store.errors import Unavailable
from dicehall_service.store.keys import PARTITIONS, Queue
from dicehall_service.store.queues import Queues

# The shortest turn is a second, so each deadline is known before it is due, and is met on the dot.
LOOK_SECONDS = 0.5
NEVER = float("inf")


class Worker:
    """Works off one queue, with at most `capacity` jobs at a time."""

    def __init__(
        self,
        queues: Queues,
        queue: Queue,
        job: Callable[[str], Awaitable[None]],
        capacity: int,
        lease_ms: int,
    ) -> None:
        self.queue = queue
        self._queues = queues
        self._job = job
        self._capacity = capacity
        self._lease_ms = lease_ms
        self._due_at = dict.fromkeys(PARTITIONS, NEVER)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._news = asyncio.Event()

    def expect(self, partition: str, seconds: float) -> None:
        self._due_at[partition] = time.monotonic() + seconds
        if seconds < 2 * LOOK_SECONDS:
            self._news.set()

    def start(self, entry: str) -> None:
        """Run an entry's job now, if there is room. If not, it comes due in its queue."""
        if entry not in self._running and len(self._running) < self._capacity:
            self._running[entry] = asyncio.create_task(self._work(entry), context=contextvars.Context())

    async def run(self) -> None:
        try:
            while True:
                self._news.clear()
                partition = min(self._due_at, key=self._due_at.__getitem__)
                room = self._capacity - len(self._running)
                wait = self._due_at[partition] - time.monotonic() if room else NEVER
                if wait <= 0:
                    await self._lease(partition, room)
                else:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(None if wait == NEVER else wait + 0.001):
                            await self._news.wait()
        finally:
            for task in self._running.values():
                task.cancel()

    async def _lease(self, partition: str, room: int) -> None:
        try:
            entries, following = await self._queues.lease(partition, self.queue, room, self._lease_ms)
        except Unavailable:
            entries, following = {}, NEVER  # until the next look succeeds
        self.expect(partition, following)
        for entry, due in entries.items():
            metrics.work_lag_seconds(self.queue).observe(-due)
            self.start(entry)

    async def _work(self, entry: str) -> None:
        try:
            await self._job(entry)
        except Unavailable:
            pass  # the lease runs out, and it is tried again
        except Exception:
            log.exception("Background work failed", extra=fields(queue=self.queue))
        finally:
            if len(self._running) == self._capacity:
                self._news.set()
            del self._running[entry]


async def look_for_work(queues: Queues, workers: list[Worker]) -> None:
    names = [worker.queue for worker in workers]

    async def look(partition: str) -> None:
        with suppress(Unavailable):
            for worker, seconds in zip(workers, await queues.peek(partition, names), strict=True):
                worker.expect(partition, seconds)

    # No look waits for another, so a cluster's primary that hangs holds up only its own partitions.
    looks: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            for partition in PARTITIONS:
                if partition not in looks or looks[partition].done():
                    looks[partition] = tasks.create_task(look(partition))
            await asyncio.sleep(LOOK_SECONDS)

"""An instance in this process, and a failover that is acted out on one real Redis. So it can come at every step.

From the moment at which the copy is cut off, the old primary still runs each command, but confirms none. At the
promotion all that it has written since is gone. A real failover meets any one such pair of moments very seldom.
"""

import asyncio
import itertools
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from unittest.mock import patch

import httpx
import uvloop

from dicehall_service.accounts.store import PROFILES
from dicehall_service.accounts.tasks import TASKS
from dicehall_service.app import App
from dicehall_service.errors import Unavailable
from dicehall_service.games.rematches.jobs import SERIES
from dicehall_service.games.storage.queues import EXPIRY
from dicehall_service.home import stats
from dicehall_service.home.jobs import TO_LIST
from dicehall_service.matchmaking.keys import SEEKS
from dicehall_service.matchmaking.no_shows import DROPOUTS, TO_COUNT
from dicehall_service.moderation.boosting import TO_CHECK
from dicehall_service.platform.redis.script import first_key, is_writing_script
from dicehall_service.platform.redis.servers import open_servers
from dicehall_service.ratings.jobs import TO_RATE, TO_UNRATE
from dicehall_service.settings import read_settings
from dicehall_service.settings.timings import Timings
from harness.processes import service_environment
from tests.faults.support.wiring import job_of, wire

LIVE, COPY, START = 0, 1, 2  # Redis's databases
QUEUES = (TO_LIST, PROFILES, TASKS, TO_RATE, TO_UNRATE, stats.TO_COUNT, stats.TO_UNCOUNT, TO_CHECK)
QUEUES += (SEEKS, TO_COUNT, DROPOUTS, SERIES, EXPIRY)
_MIRROR = """
local pattern, source, target = unpack(ARGV)
redis.call('SELECT', target)
for _, key in ipairs(redis.call('KEYS', pattern)) do redis.call('DEL', key) end
redis.call('SELECT', source)
for _, key in ipairs(redis.call('KEYS', pattern)) do redis.call('COPY', key, key, 'DB', target) end
"""
_DUE_SOON = """
local entries, soon = {}, (redis.call('TIME')[1] + 10) * 1000
for place, pattern in ipairs(ARGV) do
  for _, key in ipairs(redis.call('KEYS', pattern)) do
    for _, entry in ipairs(redis.call('ZRANGE', key, 0, soon, 'BYSCORE')) do
      entries[#entries + 1] = { place - 1, entry }
    end
  end
end
return entries
"""


@dataclass(frozen=True)
class Failover:
    copied: int  # the copy is cut off after so many commands that write or wait, just before the next
    lasts: int  # the old primary runs so many commands from that one on
    in_cluster: bool  # it holds only that command's partition


class FailingOver:
    """Stands for the servers."""

    is_cluster = False
    waits_for_replicas = True
    wait_replicas = 1

    def __init__(self, servers, client):
        self._servers, self._client = servers, client
        self.close = servers.close
        self._one_at_a_time = asyncio.Lock()
        self.before_command = None
        self.plan(None)

    def plan(self, failover):
        self._failover, self._copied, self._ran = failover, 0, 0
        self._prefix, self.has_begun = None, False

    @property
    def is_cut_off(self):
        return self._prefix is not None

    def promote(self):
        if self.is_cut_off:
            self.mirror(COPY, LIVE, self._prefix)
        self._failover = self._prefix = None

    def mirror(self, source, target, prefix=""):
        self._client.eval(_MIRROR, 0, f"{prefix}*", source, target)

    async def run(self, command, confirmed=False):
        if self.before_command:
            await self.before_command()
        async with self._one_at_a_time:
            if self._failover and not self.has_begun and (confirmed or _writes(command)):
                self._cut_off_if_due(command)
            is_on_old_primary = self.is_cut_off and first_key(command).startswith(self._prefix)
            reply = await self._servers.run(command)
            if is_on_old_primary:
                self._ran += 1
                if self._ran == self._failover.lasts:
                    self.promote()
                if confirmed:
                    raise Unavailable("No copy has confirmed this.")
            return reply

    def _cut_off_if_due(self, command):
        if self._copied == self._failover.copied:
            self._prefix = first_key(command).partition("}")[0] if self._failover.in_cluster else ""
            self.has_begun = True
            self.mirror(LIVE, COPY, self._prefix)
        self._copied += 1


def _writes(command):
    return is_writing_script(command) or command[0] in ("DEL", "HSET", "PEXPIRE", "SET", "ZADD", "ZREM")


class InProcess(httpx.BaseTransport):
    """An instance that waits for Redis's copy. Its jobs run only when they are told to."""

    def __init__(self, redis, **settings):
        self.loop, self._client = uvloop.new_event_loop(), redis.client()
        environment = service_environment(redis_url=redis.url, rate_limits="off", **settings)
        settings = read_settings(environment, {})
        # Waiting is acted out too, so the real connection does not watch for replicas.
        real_servers = open_servers(replace(settings, redis_wait_replicas=0), answer_seconds=30)
        self.servers = FailingOver(real_servers, self._client)
        self._wiring = wire(settings, self.servers)
        # Tests move deadlines and take time back, which would look like an outage.
        patch.object(self._wiring.games.outages, "are_known_until", lambda *_: True).start()
        with patch("dicehall_service.app.Wiring", lambda *_: self._wiring):
            self.transport = httpx.ASGITransport(App(settings, Timings()))

    def handle_request(self, request):
        return self.finish(self.answer(request))

    async def answer(self, request):
        reply = await self.transport.handle_async_request(request)
        return httpx.Response(reply.status_code, headers=reply.headers, content=await reply.aread())

    def finish(self, work):
        """With all that it has started: `gather` leaves the rest running when one fails."""
        try:
            return self.loop.run_until_complete(work)
        finally:
            while tasks := asyncio.all_tasks(self.loop):
                self.loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))

    def lease(self):
        patterns = [queue.keys["00"].replace("{00}", "{??}") for queue in QUEUES]
        return [
            (QUEUES[place].name, entry.decode())
            for place, entry in self._client.eval(_DUE_SOON, 0, *patterns)
        ]

    def work_on(self, leased):
        for name, entry in leased:
            with suppress(Unavailable):
                self.finish(job_of(self._wiring, name)(entry))

    def work_with_an_interruption(self, job, step, interrupt):
        """Awaits `interrupt()` before that command of the job. Gives a list of its result, empty if there is none."""
        steps, results = itertools.count(), []

        async def before_command():
            if next(steps) == step:
                self.servers.before_command = None
                results.append(await interrupt())

        self.servers.before_command = before_command
        self.work_on([job])
        self.servers.before_command = None
        return results

    def settle(self):
        for _ in range(10):
            if not (leased := self.lease()):
                return
            self.work_on(leased)
        raise AssertionError(f"these jobs do not end: {leased}")

    def remember(self):
        self.settle()
        self.servers.mirror(LIVE, START)

    def go_back(self, failover=None):
        """To the data that it was to remember."""
        self.servers.mirror(START, LIVE)
        self.servers.plan(failover)

    def close(self):
        self.finish(self.servers.close())
        self.loop.close()
        self._client.close()


@contextmanager
def in_process(redis, **settings):
    """The instance, and a client of it."""
    instance = InProcess(redis, **settings)
    with httpx.Client(transport=instance, base_url="http://localhost") as http:
        yield instance, http


def through_every_failover(instance, send, in_cluster, retries):
    """Yields each failover and the reply that `send` got in the end, once the jobs have come to rest."""
    instance.remember()
    for copied in itertools.count():
        for lasts in itertools.count(1):
            instance.go_back(failover := Failover(copied, lasts, in_cluster))
            reply = send()
            if copied and not (retries or instance.servers.has_begun):
                return  # from here on the request is answered first, so one who gives up does as one who retries
            reply, outlasted_two_tries = _work_and_retry(instance, send, reply, retries)
            if not instance.servers.has_begun:
                assert copied, "nothing was written"
                return
            yield failover, reply
            if outlasted_two_tries:
                break


def _work_and_retry(instance, send, reply, retries):
    rounds_cut_off = 0
    for _ in range(10):
        instance.work_on(leased := instance.lease())
        rounds_cut_off += instance.servers.is_cut_off
        if rounds_cut_off == 2:
            instance.servers.promote()
        elif not (leased or instance.servers.is_cut_off or (retries and reply.status_code == 503)):
            break
        if retries and reply.status_code == 503:
            reply = send()
    instance.servers.promote()
    instance.settle()
    return reply, rounds_cut_off == 2

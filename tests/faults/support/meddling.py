"""An instance's parts in this process, with a hand between them and Redis. So a fault can be put at every step."""

import asyncio
from contextlib import asynccontextmanager, suppress

from dicehall_service.platform.redis.servers import open_servers
from dicehall_service.settings import read_settings
from tests.faults.support.wiring import wire


class Died(Exception):
    pass


class Meddler:
    """Stands for the servers. It sends each command twice, as happens when a reply is lost."""

    def __init__(self, servers):
        self._servers, self.is_cluster, self.close = servers, servers.is_cluster, servers.close
        self.wait_replicas = servers.wait_replicas
        self.before_step(None, None)

    @property
    def waits_for_replicas(self):
        return self._servers.waits_for_replicas

    def before_step(self, number, interruption):
        self._steps_left, self._interruption, self._pause = number, interruption, None

    @property
    def has_interrupted(self):
        return self._pause is not None

    async def run(self, command, confirmed=False):
        if self._steps_left == 0 and not self._pause:
            self._pause = asyncio.ensure_future(asyncio.to_thread(self._interruption))
        elif self._steps_left:
            self._steps_left -= 1
        if self._pause:
            await self._pause  # if that has raised, no later command gets through either
        await self._servers.run(command, confirmed)
        return await self._servers.run(command, confirmed)


def die():
    raise Died


@asynccontextmanager
async def _parts_of(instance):
    settings = read_settings(instance.environment, {})
    servers = open_servers(settings, answer_seconds=30)
    try:
        yield wire(settings, Meddler(servers))
    finally:
        await servers.close()


def at_every_step(instance, new_case):
    """Runs one case for each command that its work sends, interrupted before that command, and one that is not.

    A case has `async work(wiring)` and `interrupt()`. The parts have the settings of `instance`. Returns the cases.
    """

    async def run_cases():
        cases = []
        while True:
            step, case = len(cases), new_case()
            cases.append(case)
            async with _parts_of(instance) as wiring:
                wiring.platform.redis.before_step(step, case.interrupt)
                with suppress(Died):
                    await case.work(wiring)
                if not wiring.platform.redis.has_interrupted:
                    return cases

    return asyncio.run(run_cases())

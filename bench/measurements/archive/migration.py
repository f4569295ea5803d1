"""An upgrade with many stored games: how soon the service is ready, and how much the migration slows moves.

The migration takes many minutes, and does the same work all along. So it is not waited for. It runs and is held in
turn, and each window of play with it is compared with the next one without it.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from redis import Redis

from bench import old_games
from bench.findings import Findings, at_most, milliseconds, number, ratios, spread, table
from bench.http_client import BenchError, get
from bench.load import Load, Window, connected, playing
from bench.players import DicehallPlayer, Update
from bench.sizes import Sizes
from bench.systems import System, installed, postgres
from dicehall_service.games.archive.jobs import EVICTIONS
from dicehall_service.games.storage.queues import TO_ARCHIVE
from dicehall_service.migrations.m003_keys import old_expiry_queues
from dicehall_service.platform.redis.partitions import PARTITIONS
from harness.processes import RedisServer, Service, eventually

PERCENTILES = {"median": 50, "99th percentile": 99}
OLD_QUEUES = [key for partition in PARTITIONS for key in old_expiry_queues(partition)]
OLD_INSTANCES = 2  # to store the games sooner


class Migration:
    """Watches and holds it by its queues in Redis. It asks from a thread, or its waits would count as latency."""

    def __init__(self, client: Redis, service: Service) -> None:
        self.is_held = False
        self._client = client
        self._service = service

    async def games_left(self) -> int:
        return await asyncio.to_thread(lambda: sum(map(self._client.zcard, OLD_QUEUES)))

    async def hold(self) -> None:
        """With its queues hidden, the service takes it for done. What it has converted still goes to the archive."""
        self.is_held = True
        await asyncio.to_thread(self._hide_queues)

    async def resume(self) -> None:
        await asyncio.to_thread(self._rename, {f"held:{key}": key for key in OLD_QUEUES})
        left = await self.games_left()
        while left and await self.games_left() == left:
            await asyncio.sleep(0.1)
        self.is_held = False

    def _hide_queues(self) -> None:
        ends = self._ends_logged()
        self._rename({key: f"held:{key}" for key in OLD_QUEUES})
        while self._ends_logged() == ends:
            time.sleep(0.3)
        queues = [key for queue in (TO_ARCHIVE, EVICTIONS) for key in queue.keys.values()]
        now = time.time() * 1000  # what comes due later is from the players' own games
        eventually(lambda: not any(self._client.zcount(key, 0, now) for key in queues), 120)

    def _ends_logged(self) -> int:
        return self._service.log().count("The migration is done")

    def _rename(self, names: dict[str, str]) -> None:
        with self._client.pipeline() as together:
            for old, new in names.items():
                together.rename(old, new)
            together.execute(raise_on_error=False)  # an empty queue does not exist


class ReturningPlayer(DicehallPlayer):
    """While the migration runs, it plays on in games from before the upgrade, which may not be migrated yet."""

    def __init__(self, ports: list[int], running: Iterator[Update], migration: Migration) -> None:
        super().__init__(ports)
        self._running = running
        self._migration = migration

    async def create(self) -> Update:
        update = (not self._migration.is_held and next(self._running, None)) or await super().create()
        self.take_over(update)
        return update


async def measure(sizes: Sizes) -> Findings:
    with RedisServer() as redis, redis.client() as client, postgres() as database:
        running = await _fill_with_release(redis, sizes.old_games)
        launched = time.perf_counter()
        # Games from before an upgrade are old, so they leave Redis as soon as they are archived.
        with Service(
            redis.url, database_url=database.url, archive_after_seconds=0, **old_games.SETTINGS
        ) as service:
            migration = Migration(client, service)
            system = System(
                [service], redis, partial(ReturningPlayer, [service.port], iter(running), migration)
            )
            await _until_ready(system)
            ready = time.perf_counter() - launched
            async with playing(system, sizes.connections, sizes.rate) as load:
                rounds = [await _round(load, migration, 3 * sizes.seconds) for _ in range(sizes.rounds)]
    during, without, speeds = zip(*rounds, strict=True)
    if shed := sum(len(window.shed) for window in during + without):
        raise BenchError(f"{shed} moves got 503.")
    rows = [
        ["from the start until `/readyz` answers, s", number(ready)],
        ["games migrated a second", spread(speeds)],
        ["so all of them take, minutes", spread(sizes.old_games / speed / 60 for speed in speeds)],
    ]
    stored = f"{sizes.old_games:,} games of {old_games.RELEASE}"
    targets = [at_most(f"Ready, with {stored} to migrate", 10, [ready], "s")]
    for name, percentile in PERCENTILES.items():
        slowed, usual = (
            [milliseconds(each.accepted, percentile) for each in side] for side in (during, without)
        )
        rows.append([f"a move's {name} meanwhile, ms", spread(slowed)])
        rows.append(["the same while the migration is held, ms", spread(usual)])
        targets.append(
            at_most(f"A move's {name} during the migration against without it", 2, ratios(slowed, usual))
        )
    return Findings(table([f"{stored}, {sizes.rate:,} moves a second", ""], rows), targets)


async def _round(load: Load, migration: Migration, seconds: float) -> tuple[Window, Window, float]:
    """A window with the migration and one without it, and the games that it migrated a second."""
    await migration.resume()
    before, began = await migration.games_left(), time.perf_counter()
    during = await load.measure(seconds)
    left = await migration.games_left()
    if not 0 < left < before:
        raise BenchError("The migration did not run for a whole window.")
    speed = (before - left) / (time.perf_counter() - began)
    await migration.hold()
    return during, await load.measure(seconds), speed


async def _fill_with_release(redis: RedisServer, count: int) -> list[Update]:
    """Redis writes its file only afterwards, which is quicker."""
    release = installed(old_games.RELEASE)
    with redis.client() as client:
        with ExitStack() as stack:
            instances = [
                stack.enter_context(release.service(redis.url, **old_games.SETTINGS))
                for _ in range(OLD_INSTANCES)
            ]
            client.config_set("appendonly", "no")
            running = await old_games.store_games([instance.port for instance in instances], count)
        client.config_set("appendonly", "yes")

        def is_written() -> bool:
            state = client.info("persistence")
            return not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])

        eventually(is_written, 60)
    return running


async def _until_ready(system: System) -> None:
    async with connected(system.player, 1) as (player,):
        await next(player.round_robin).expect(200, get("/readyz"))

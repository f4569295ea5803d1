"""The current code beside the release before: CPU for a move, and for a read of a game."""

from contextlib import AsyncExitStack
from functools import partial

from bench.comparison import alternate, batch_of, cost_each, move, ratio
from bench.findings import Findings, surely_at_most, table
from bench.http_client import get
from bench.load import connected
from bench.players import DicehallPlayer
from bench.sizes import Sizes
from bench.systems import System, installed
from harness.processes import RedisServer
from harness.releases import CURRENT

RELEASE, LIMIT = "1.1.0", 1.1


async def _read(player: DicehallPlayer) -> None:
    await next(player.round_robin).expect(200, get(f"/v1/games/{player.game.id}"))


WORK = {"a move": move, "a read of a game": _read}


async def measure(sizes: Sizes) -> Findings:
    release = installed(RELEASE)
    rows, targets, sides = [], [], {}
    async with AsyncExitStack() as stack:
        for installation in (release, CURRENT):
            redis = stack.enter_context(RedisServer())
            service = stack.enter_context(installation.service(redis.url))
            system = System([service], redis, partial(DicehallPlayer, [service.port]))
            players = await stack.enter_async_context(connected(system.player, sizes.connections))
            sides[installation.name] = system, players
            await batch_of(
                system, players, 2 * sizes.batch
            )()  # to warm up, and so that all have a game to read
        for work, job in WORK.items():
            batches = {name: batch_of(*side, sizes.batch, job) for name, side in sides.items()}
            blocks = await alternate(batches, {(CURRENT.name, release.name): LIMIT}, sizes)
            then, now = blocks[release.name], blocks[CURRENT.name]
            rows.append([work, cost_each(then).text(), cost_each(now).text(), ratio(now, then).text("×")])
            targets.append(
                surely_at_most(f"CPU for {work} against release {release.name}", LIMIT, ratio(now, then))
            )
    return Findings(table(["CPU for", f"{release.name}, µs", "now, µs", "ratio"], rows), targets)

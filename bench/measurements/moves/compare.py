"""Dicehall beside boardgame.io and the bare handlers, on the same work."""

import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import partial

from bench.boardgame_io.system import boardgame_io
from bench.chart import bar_chart
from bench.comparison import Cost, alternate, batch_of, cost_each, ratio, total
from bench.findings import Findings, milliseconds, number, spread, surely_at_most, table
from bench.load import Window, connected, playing
from bench.sizes import Sizes
from bench.systems import System, baseline, dicehall

ONE, TWO, LITESTAR = "Dicehall", "Dicehall, two instances", "bare Litestar"
ON_REDIS, IN_MEMORY = "boardgame.io on Redis", "boardgame.io in memory"
SYSTEMS = {
    ONE: dicehall,
    TWO: partial(dicehall, instances=2),
    ON_REDIS: partial(boardgame_io, on_redis=True),
    IN_MEMORY: partial(boardgame_io, on_redis=False),
    LITESTAR: partial(baseline, "litestar"),
    "bare ASGI": partial(baseline, "asgi"),
}
LIMITS = {(ONE, ON_REDIS): 0.65, (TWO, ON_REDIS): 0.9, (ONE, IN_MEMORY): 0.95}


async def measure(sizes: Sizes) -> Findings:
    starters, limits = _with_other_python(sizes.other_python) if sizes.other_python else (SYSTEMS, LIMITS)
    # New servers for each part, since boardgame.io in memory grows dearer with every game that it holds.
    at_full_speed = {}
    for connections in (sizes.connections, sizes.many_connections):
        async with _warmed_up(starters, sizes) as systems:
            at_full_speed[connections] = await _at_full_speed(systems, limits, connections, sizes)
    async with _warmed_up(starters, sizes) as systems:
        paced = await _at_a_fixed_rate(systems, sizes)
    targets = []
    for (one, other), limit in limits.items():
        found = [ratio(blocks[one], blocks[other]) for blocks in at_full_speed.values()]
        subject = f"A move: {one} against {other}, at {' and '.join(map(str, at_full_speed))} connections"
        targets.append(surely_at_most(subject, limit, *found))
    few = at_full_speed[sizes.connections]
    targets.append(surely_at_most(f"A move against {LITESTAR}", 4, ratio(few[ONE], few[LITESTAR])))
    sections = [_full_speed_table(connections, blocks) for connections, blocks in at_full_speed.items()]
    sections.append(
        f"**At {sizes.rate:,} moves a second, {sizes.connections} connections**\n\n{_paced_table(paced)}"
    )
    chart = bar_chart(
        "CPU per accepted move, in µs (less is better)",
        f"Server plus Redis, whole Duels, {sizes.connections} connections. The mean, with its 95% interval.",
        {name: cost_each(blocks) for name, blocks in few.items()},
    )
    return Findings("\n\n".join(sections), targets, chart=chart)


def _with_other_python(python: str) -> tuple[dict, dict]:
    """The systems and the limits, with Dicehall once more on that Python."""
    label = subprocess.check_output([python, "--version"], text=True).strip()
    command = (python, "-m", "dicehall_service", "serve")
    names = {name: f"{name} on {label}" for name in (ONE, TWO)}
    systems = {other: partial(SYSTEMS[name], command=command) for name, other in names.items()}
    limits = {(names[name], other): limit for (name, other), limit in LIMITS.items()}
    return {ONE: SYSTEMS[ONE], TWO: SYSTEMS[TWO], **systems, **SYSTEMS}, LIMITS | limits


@asynccontextmanager
async def _warmed_up(starters: dict, sizes: Sizes) -> AsyncIterator[dict[str, System]]:
    with ExitStack() as stack:
        systems = {name: stack.enter_context(start()) for name, start in starters.items()}
        for system in systems.values():
            async with playing(system, sizes.connections) as load:
                await load.measure(moves=sizes.warm_up_moves)
        yield systems


async def _at_full_speed(
    systems: dict[str, System], limits: dict, connections: int, sizes: Sizes
) -> dict[str, list[Cost]]:
    async with AsyncExitStack() as stack:
        batches = {}
        for name, system in systems.items():
            players = await stack.enter_async_context(connected(system.player, connections))
            batches[name] = batch_of(system, players, max(sizes.batch, 4 * connections))
            await batches[name]()  # each player begins a game
        return await alternate(batches, limits, sizes)


async def _at_a_fixed_rate(systems: dict[str, System], sizes: Sizes) -> dict[str, list[Window]]:
    windows = {name: list[Window]() for name in systems}
    for _ in range(sizes.rounds):
        for name, system in systems.items():
            async with playing(system, sizes.connections, sizes.rate) as load:
                await load.measure(sizes.warm_up / 10)
                windows[name].append(await load.measure(sizes.seconds / 2))
    return windows


def _full_speed_table(connections: int, blocks: dict[str, list[Cost]]) -> str:
    rows = [
        [
            name,
            cost_each(each).text(),
            number(all_.in_redis) if all_.redis_cpu else "",
            number(all_.requests / all_.seconds),
        ]
        for name, each in blocks.items()
        for all_ in [total(each)]
    ]
    head = ["", "CPU per move, µs", "of that Redis", "moves a second"]
    return f"**At full speed, {connections} connections, {len(blocks[ONE])} blocks**\n\n{table(head, rows)}"


def _paced_table(windows: dict[str, list[Window]]) -> str:
    rows = [
        [
            name,
            spread(milliseconds(window.accepted, 50) for window in each),
            spread(milliseconds(window.accepted, 99) for window in each),
            spread(window.cpu_per_move for window in each),
        ]
        for name, each in windows.items()
    ]
    return table(["", "median, ms", "99th percentile, ms", "CPU per move, µs"], rows)

"""Dicehall beside boardgame.io and the bare handlers, on the same work."""

from dataclasses import dataclass
from functools import partial

from bench.chart import bar_chart
from bench.findings import Findings, at_most, milliseconds, ratios, spread, table
from bench.load import Window, playing
from bench.peer.system import boardgame_io
from bench.sizes import Sizes
from bench.systems import System, dicehall, floor

ONE, TWO, PEER, LITESTAR = "Dicehall", "Dicehall, two replicas", "boardgame.io on Redis", "bare Litestar"
SYSTEMS = {
    ONE: dicehall,
    TWO: partial(dicehall, replicas=2),
    PEER: partial(boardgame_io, on_redis=True),
    "boardgame.io in memory": partial(boardgame_io, on_redis=False),
    LITESTAR: partial(floor, "litestar"),
    "bare ASGI": partial(floor, "asgi"),
}


@dataclass
class Round:
    few: Window
    many: Window
    paced: Window
    megabytes: float


async def measure(sizes: Sizes) -> Findings:
    rounds: dict[str, list[Round]] = {name: [] for name in SYSTEMS}
    for _ in range(sizes.rounds):
        for name, start in SYSTEMS.items():
            with start() as system:
                rounds[name].append(await _round(system, sizes))
    few = {name: [each.few for each in rounds[name]] for name in SYSTEMS}
    many = {name: [each.many for each in rounds[name]] for name in SYSTEMS}
    targets = []
    for name, limit, subject in (
        (ONE, 0.75, "CPU per move against boardgame.io on Redis"),
        (TWO, 1, "The same, each game over two replicas"),
    ):
        for windows, connections in ((few, sizes.connections), (many, sizes.many_connections)):
            against_peer = ratios(_cost(windows[name]), _cost(windows[PEER]))
            targets.append(at_most(f"{subject}, {connections} connections", limit, against_peer))
    against_floor = ratios(_cost(few[ONE]), _cost(few[LITESTAR]))
    targets.append(at_most("CPU per move against bare Litestar", 4, against_floor))
    sections = [
        f"**At full speed, {sizes.connections} connections**",
        _at_full_speed(few),
        f"**At full speed, {sizes.many_connections} connections**",
        _at_full_speed(many),
        f"**At {sizes.rate:,} moves a second, {sizes.connections} connections**",
        _paced(rounds),
    ]
    chart = bar_chart(
        "CPU per accepted move, in µs (less is better)",
        f"Server plus Redis, whole Duels, {sizes.connections} connections. "
        f"The median of {sizes.rounds} rounds, with the least and the most.",
        {name: _cost(windows) for name, windows in few.items()},
    )
    return Findings("\n\n".join(sections), targets, chart=chart)


async def _round(system: System, sizes: Sizes) -> Round:
    async with playing(system, sizes.connections) as load:
        await load.measure(moves=sizes.warm_up_moves)
        few = await load.measure(sizes.seconds)
    async with playing(system, sizes.connections, sizes.rate) as load:
        await load.measure(sizes.warm_up / 10)
        paced = await load.measure(sizes.seconds)
    async with playing(system, sizes.many_connections) as load:
        await load.measure(sizes.warm_up / 3)
        return Round(few, await load.measure(sizes.seconds), paced, system.server_memory() / 1e6)


def _cost(windows: list[Window]) -> list[float]:
    return [window.cpu_per_move for window in windows]


def _at_full_speed(windows: dict[str, list[Window]]) -> str:
    rows = [
        [
            name,
            spread(_cost(each)),
            spread(window.per_move(window.redis_cpu) for window in each) if each[0].redis_cpu else "",
            spread(window.moves_a_second for window in each),
        ]
        for name, each in windows.items()
    ]
    return table(["", "CPU per move, µs", "of that Redis", "moves a second"], rows)


def _paced(rounds: dict[str, list[Round]]) -> str:
    rows = [
        [
            name,
            spread(milliseconds(one.paced.accepted, 50) for one in each),
            spread(milliseconds(one.paced.accepted, 99) for one in each),
            spread(one.paced.cpu_per_move for one in each),
            spread(one.megabytes for one in each),
        ]
        for name, each in rounds.items()
    ]
    head = [
        "",
        "median, ms",
        "99th percentile, ms",
        "CPU per move, µs",
        "server's memory after the round, MB",
    ]
    return table(head, rows)

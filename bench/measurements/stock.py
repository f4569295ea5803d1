"""A move in a full store against one in a nearly empty store."""

from bench.findings import Findings, at_most, ratios, spread, table
from bench.load import create_games, playing
from bench.sizes import Sizes
from bench.systems import dicehall


async def measure(sizes: Sizes) -> Findings:
    cost: dict[int, list[float]] = {sizes.few_games: [], sizes.many_games: []}
    with dicehall() as small, dicehall() as large:
        systems = dict(zip(cost, (small, large), strict=True))
        for games, system in systems.items():
            await create_games(system, games)
        for _ in range(sizes.rounds):
            for games, system in systems.items():
                async with playing(system, sizes.connections) as load:
                    await load.measure(sizes.warm_up / 5)
                    cost[games].append((await load.measure(sizes.seconds)).cpu_per_move)
    few, many = cost
    return Findings(
        table(
            ["games stored before the first round", "CPU per move, µs"],
            ([f"{n:,}", spread(cost[n])] for n in cost),
        ),
        [at_most(f"A move with {many:,} stored games against {few:,}", 1.1, ratios(cost[many], cost[few]))],
    )

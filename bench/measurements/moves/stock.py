"""A move in a full store against one in a nearly empty store."""

from bench.findings import Findings, surely_at_most, table
from bench.load import connected, create_games
from bench.sizes import Sizes
from bench.systems import dicehall
from bench.turns import alternate, cost_each, ratio, turn_of


async def measure(sizes: Sizes) -> Findings:
    few, many = f"{sizes.few_games:,}", f"{sizes.many_games:,}"
    with dicehall() as small, dicehall() as large:
        await create_games(small, sizes.few_games)
        await create_games(large, sizes.many_games)
        async with (
            connected(small.player, sizes.connections) as some,
            connected(large.player, sizes.connections) as others,
        ):
            turns = {few: turn_of(small, some, sizes.turn), many: turn_of(large, others, sizes.turn)}
            for turn in turns.values():
                await turn()
            blocks = await alternate(turns, {(many, few): 1.1}, sizes)
    return Findings(
        table(
            ["games stored at the start", "CPU per move, µs"],
            ([n, cost_each(each).text()] for n, each in blocks.items()),
        ),
        [
            surely_at_most(
                f"A move with {many} stored games against {few}", 1.1, ratio(blocks[many], blocks[few])
            )
        ],
    )

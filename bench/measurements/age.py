"""A move late in a very long game against one early in a new game."""

import asyncio
from functools import partial

from bench import policy
from bench.findings import Findings, at_most, ratios, spread, table
from bench.load import connected
from bench.players import DicehallPlayer, Update
from bench.sizes import Sizes
from bench.systems import System, dicehall

EARLY_MOVES = 10


class Loser(DicehallPlayer):
    """Throws nothing with table dice and passes, so that its game never ends."""

    def choose(self) -> policy.Move:
        return ("pass", {}) if self.game.turn.dice else ("roll", {"values": [1, 1, 2, 2, 4]})

    async def play(self, games: list[Update], moves: int) -> None:
        for update in games:
            self.game, self.seats = update.game, update.seats
            last = self.game.version + moves
            while self.game.version < last:
                await self.move()
            update.game = self.game

    async def new_games(self, count: int) -> list[Update]:
        return [await self.create(dice_mode="table") for _ in range(count)]


async def measure(sizes: Sizes) -> Findings:
    # Together, the rounds cover the late move and a fifth of the game on either side of it.
    new_games = max(sizes.late_move * 2 // 5 // sizes.rounds // EARLY_MOVES, 1)
    window = new_games * EARLY_MOVES
    first = max(sizes.late_move - window * sizes.rounds // 2, 1)
    early, late = [], []
    with dicehall() as system:
        async with connected(partial(Loser, [system.servers[0].port]), sizes.connections) as players:
            old = [await player.new_games(1) for player in players]
            await _cost(system, players, old, first)
            for _ in range(sizes.rounds):
                young = await asyncio.gather(*(player.new_games(new_games) for player in players))
                early.append(await _cost(system, players, young, EARLY_MOVES))
                late.append(await _cost(system, players, old, window))
    rows = [
        [f"1 to {EARLY_MOVES}", spread(early)],
        [f"{first + 1:,} to {first + window * sizes.rounds:,}", spread(late)],
    ]
    return Findings(
        table(["a game's moves", "CPU per move, µs"], rows),
        [at_most(f"A game's {sizes.late_move:,}th move against its 5th", 1.1, ratios(late, early))],
    )


async def _cost(system: System, players: list[Loser], games: list[list[Update]], moves: int) -> float:
    before = sum(system.cpu_seconds())
    await asyncio.gather(*(player.play(own, moves) for player, own in zip(players, games, strict=True)))
    return (sum(system.cpu_seconds()) - before) / (sum(map(len, games)) * moves) * 1e6

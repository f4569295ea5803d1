"""How soon a seek is matched when an opponent waits, and what that costs with few and with many other seeks."""

import asyncio
import random
import time
from contextlib import ExitStack
from statistics import median

import msgspec

from bench.findings import Findings, at_most, ratios, spread, table
from bench.http_client import BenchError, post
from bench.load import connected
from bench.players import DicehallPlayer, encode, new_key
from bench.sizes import Sizes
from bench.systems import System, dicehall
from dicehall_service.games.idempotency import NO_CLAIM
from dicehall_service.matchmaking.format import StoredSeek
from dicehall_service.matchmaking.keys import PARTITION, SEEKS
from dicehall_service.matchmaking.schemas import Terms
from dicehall_service.matchmaking.store import SeekStore
from dicehall_service.platform.redis.partitions import new_id
from dicehall_service.platform.redis.servers import open_servers
from dicehall_service.settings import DAY_MS, read_settings
from harness.launcher import serve_with

TERMS = Terms("duel", 86_400, 2, rated=True)
AT_ONCE = 500
MOVE, MATCH, CPU = (
    "a move's round trip, ms",
    "from a seek to `matched`, ms",
    "CPU for both seeks and the game, ms",
)


class SeekingPlayer(DicehallPlayer):
    async def new_profile(self) -> str:
        """The header that acts for it."""
        reply = await next(self.round_robin).expect(201, post("/v1/profiles", b'{"name": "Ada"}'))
        return f"authorization: Bearer {msgspec.json.decode(reply)['token']}\r\n"

    async def seek(self, profile: str, status: str) -> float:
        """The seconds that it took."""
        request, began = post("/v1/seeks", encode(TERMS), profile + new_key()), time.perf_counter()
        reply = await next(self.round_robin).expect(201, request)
        if msgspec.json.decode(reply)["status"] != status:
            raise BenchError(f"A seek is not {status}: {reply!r}")
        return time.perf_counter() - began

    async def timed_move(self) -> float:
        await self.ensure_game()
        began = time.perf_counter()
        await self.move()
        return time.perf_counter() - began


async def _fill_pool(system: System, count: int) -> None:
    """Seeks in the measured pool, with ratings out of range on both sides.

    So many would match each other at once. So they are added with the service's own script while the instance is
    stopped, and are not due to be looked at. The instance's range is set to widen too slowly to reach them.
    """
    system.servers[0].stop()
    servers, chance = open_servers(read_settings(system.servers[0].environment, {})), random.Random(1)
    store = SeekStore(servers)

    async def add() -> None:
        rating = 1500 + chance.choice((-1, 1)) * chance.randint(700, 1400)
        seek = StoredSeek(new_id(PARTITION), new_id("00"), TERMS, rating, DAY_MS, "waiting")
        await store.add(seek, NO_CLAIM)
        await servers.run(SEEKS.put(f"{seek.id} {seek.profile_id}", int(time.time() * 1000) + DAY_MS))

    for first in range(0, count, AT_ONCE):
        await asyncio.gather(*(add() for _ in range(min(AT_ONCE, count - first))))
    await servers.close()
    system.servers[0].start()


async def _round(system: System, matches: int) -> dict[str, float]:
    async with connected(lambda: SeekingPlayer([system.servers[0].port]), 1) as [app]:
        moves = [await app.timed_move() for _ in range(matches)]
        pairs = [(await app.new_profile(), await app.new_profile()) for _ in range(matches)]
        before, waits = sum(system.cpu_seconds()), []
        for first, second in pairs:
            await app.seek(first, "waiting")
            waits.append(await app.seek(second, "matched"))
        cpu = (sum(system.cpu_seconds()) - before) / matches
    return {MOVE: 1000 * median(moves), MATCH: 1000 * median(waits), CPU: 1000 * cpu}


async def measure(sizes: Sizes) -> Findings:
    counts = (sizes.few_games, sizes.many_games)
    rounds: dict[int, list[dict[str, float]]] = {count: [] for count in counts}
    with ExitStack() as stack:
        command = serve_with(seek_widening_seconds=86_400)
        systems = {count: stack.enter_context(dicehall(command=command)) for count in counts}
        for count, system in systems.items():
            await _fill_pool(system, count)
            await _round(system, sizes.whole_games // 10 + 1)  # to warm up
        for _ in range(sizes.rounds):
            for count, system in systems.items():
                rounds[count].append(await _round(system, sizes.whole_games))
    few, many = (
        {name: [each[name] for each in rounds[count]] for name in (MOVE, MATCH, CPU)} for count in counts
    )
    return Findings(
        table(
            ["", *(f"{count:,} other seeks" for count in counts)],
            [[name, spread(few[name]), spread(many[name])] for name in few],
        ),
        [
            at_most(
                "From a seek to `matched`, against a move's round trip", 10, ratios(few[MATCH], few[MOVE])
            ),
            at_most(
                f"A match among {counts[1]:,} seeks against {counts[0]:,}", 1.5, ratios(many[CPU], few[CPU])
            ),
        ],
    )

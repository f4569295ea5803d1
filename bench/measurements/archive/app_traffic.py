"""An app's real mix: people seek a rated game, play it with a poll on their games open, and read their rating.

The current code, with Redis and PostgreSQL, takes turns with the last release that had no archive.
"""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial

import msgspec

from bench.archiving import archived_games, until_all_have_left_redis
from bench.comparison import Cost, alternate, cpu_so_far, ratio, total
from bench.findings import Findings, number, surely_at_most, table
from bench.http_client import BenchError, Connection, get, post
from bench.load import connected, in_background
from bench.players import DicehallPlayer, Game, Seat, encode, new_key
from bench.profiles import ask_for_push, bearer, fill_home_screen, my_games, new_guest
from bench.sampling import SERVE_WITH_PROFILER, sampling
from bench.sizes import Sizes
from bench.systems import System, installed, postgres, with_archive, with_push
from harness.processes import RedisServer

RELEASE, NOW, LIMIT = "1.1.0", "now", 0.4
SEEK = encode({"ruleset": "duel", "turn_seconds": 600})


class Row(msgspec.Struct, gc=False):
    id: str
    status: str
    version: int
    needs_you: bool


class HomeScreen(msgspec.Struct, gc=False):
    games: list[Row]
    seeks: list[msgspec.Raw] = []


class Person(DicehallPlayer):
    """It learns of its turn only by the poll, which stays open on a connection of its own while it moves."""

    def __init__(
        self, ports: list[int], counts: Counter[str], may_move: asyncio.Event, thinking_seconds: float
    ) -> None:
        super().__init__(ports)
        self._counts = counts
        self._may_move = may_move
        self._thinking_seconds = thinking_seconds
        self._screen, self._news = HomeScreen([]), asyncio.Event()
        self._chance = random.Random(counts["people"])
        counts["people"] += 1

    async def arrive(self) -> None:
        """As one who has played before."""
        self._token = await new_guest(next(self.round_robin))
        await ask_for_push(next(self.round_robin), self._token)
        self.seats = [Seat(self._token)] * 2
        await fill_home_screen(next(self.round_robin), self._token)

    async def follow(self) -> None:
        connection, tag = await Connection.open(self.ports[0]), ""
        try:
            while True:
                status, body = await connection.send(my_games(self._token, 30, tag))
                if status not in (200, 304):
                    raise BenchError(f"A poll got {status}: {body[:300]!r}")
                tag = connection.reply_header(b"etag")
                if status == 200:
                    self._counts["polls that brought news"] += 1
                    self._screen = msgspec.json.decode(body, type=HomeScreen)
                    self._news.set()
        finally:
            connection.close()

    async def live(self) -> None:
        while True:
            known = {row.id for row in self._screen.games}
            await self._post(201, "/v1/seeks", SEEK)
            row = await self._row(lambda row, known=known: row.id not in known and row.status == "active")
            await self._play(row.id)
            self._counts["games"] += 0.5
            for path in ("/v1/me", "/v1/leaderboards/duel"):
                await next(self.round_robin).expect(200, get(path, bearer(self._token)))

    async def _play(self, game_id: str) -> None:
        version = 0

        def needs_a_look(row: Row) -> bool:
            return (
                row.id == game_id and row.version >= version and (row.needs_you or row.status == "finished")
            )

        while (await self._row(needs_a_look)).status != "finished":
            reply = await next(self.round_robin).expect(200, get(f"/v1/games/{game_id}", bearer(self._token)))
            self.game = msgspec.json.decode(reply, type=Game)
            seat = self.game.turn.seat
            while self.game.turn and self.game.turn.seat == seat:
                await self._may_move.wait()
                await asyncio.sleep(self._chance.uniform(0, 2 * self._thinking_seconds))
                is_accepted = await self.move()
                self._counts["moves"] += is_accepted
            version = self.game.version

    async def _row(self, is_wanted) -> Row:
        while not (rows := list(filter(is_wanted, self._screen.games))):
            self._news.clear()
            await self._news.wait()
        return rows[0]

    async def _post(self, status: int, path: str, body: bytes) -> bytes:
        return await next(self.round_robin).expect(status, post(path, body, bearer(self._token) + new_key()))


class Crowd:
    """The people of one system. They move only during its batches."""

    def __init__(self, system: System, sizes: Sizes) -> None:
        self.counts: Counter[str] = Counter()
        self._system = system
        self._sizes = sizes
        self._may_move = asyncio.Event()
        self._spent = self._reading()
        self._idle = Cost(0, 1, 0, 0, 0)

    @asynccontextmanager
    async def present(self) -> AsyncIterator[None]:
        ports = [self._system.servers[0].port]
        person = partial(Person, ports, self.counts, self._may_move, self._sizes.thinking_seconds)
        async with connected(person, self._sizes.people) as people:
            await asyncio.gather(*(each.arrive() for each in people))
            if self._system.database:
                await until_all_have_left_redis(self._system)
            async with in_background(*(job for each in people for job in (each.follow(), each.live()))):
                yield

    async def warm_up(self) -> None:
        """All games begin at once, so the mix is right only when they have begun to end."""
        while self.counts["games"] < self._sizes.people / 4:
            await self.batch()

    async def start_counting(self) -> None:
        """First it finds what the system uses while nobody moves."""
        await asyncio.sleep(self._sizes.warm_up * 1.5)  # until the last finished game has left Redis
        before = self._reading()
        await asyncio.sleep(2 * self._sizes.seconds)
        self.counts.clear()
        self._spent = self._reading()
        self._idle = replace(self._spent - before, requests=0)

    async def batch(self) -> Cost:
        """Work that was put off counts too: all CPU since the batch before, less what idling that long uses."""
        pause = time.perf_counter() - self._spent.seconds
        enough = self.counts["moves"] + self._sizes.batch // 2
        self._may_move.set()
        while self.counts["moves"] < enough:
            await asyncio.sleep(0.01)
        self._may_move.clear()
        await asyncio.sleep(2 * self._sizes.thinking_seconds)  # for those who were thinking
        before, self._spent = self._spent, self._reading()
        return self._spent - before - self._idle * (pause / self._idle.seconds)

    def _reading(self) -> Cost:
        return replace(cpu_so_far(self._system), requests=self.counts["moves"], seconds=time.perf_counter())


async def measure(sizes: Sizes) -> Findings:
    release = installed(RELEASE)
    async with AsyncExitStack() as stack:
        settings = {"leaderboard_min_games": 1, **stack.enter_context(with_push())}
        redis = stack.enter_context(RedisServer())
        service = stack.enter_context(release.service(redis.url, **settings))
        earlier = System([service], redis, partial(DicehallPlayer, [service.port]))
        database = stack.enter_context(postgres())
        current = stack.enter_context(with_archive(database, command=SERVE_WITH_PROFILER, **settings))
        crowds = {RELEASE: Crowd(earlier, sizes), NOW: Crowd(current, sizes)}
        for crowd in crowds.values():
            await stack.enter_async_context(crowd.present())
        await asyncio.gather(*(crowd.warm_up() for crowd in crowds.values()))
        ended_before = crowds[NOW].counts["games"]
        await asyncio.gather(*(crowd.start_counting() for crowd in crowds.values()))
        batches = {name: crowd.batch for name, crowd in crowds.items()}
        blocks = await alternate(batches, {(NOW, RELEASE): LIMIT}, sizes.with_few_blocks())
        columns = [_column(total(blocks[name]), crowd.counts) for name, crowd in crowds.items()]
        profile = await _profile(current, crowds[NOW], sizes)
        ended = ended_before + crowds[NOW].counts["games"]
        await until_all_have_left_redis(current, but=sizes.people // 2)
        if (archived := archived_games(current, "rated")) < int(ended):
            raise BenchError(f"Only {archived} of {ended:.0f} games are in the archive.")
    cost = total(blocks[NOW])
    subject = f"CPU for a move in an app's mix, with Redis and PostgreSQL, against release {RELEASE}"
    rows = ([label, *(number(column[label]) for column in columns)] for label in columns[0])
    return Findings(
        f"{table([f'{sizes.people} people', *crowds], rows)}\n\nWhere the CPU goes now:\n\n{profile}",
        [surely_at_most(subject, LIMIT, ratio(blocks[NOW], blocks[RELEASE]))],
        {"server_us": _in_service(cost), "redis_us": cost.in_redis, "database_us": cost.in_database},
    )


async def _profile(system: System, crowd: Crowd, sizes: Sizes) -> str:
    """After the comparison, since sampling costs CPU."""
    async with sampling(system.servers[0]) as samples:
        cost = total([await crowd.batch() for _ in range(sizes.least_blocks)])
    return samples.tables(
        cost.server_cpu, {"Redis": cost.redis_cpu, "PostgreSQL": cost.database_cpu}, hottest=6
    )


def _column(cost: Cost, counts: Counter[str]) -> dict[str, float]:
    return {
        "moves a second": cost.requests / cost.seconds,
        "rated games that ended": counts["games"],
        "polls that brought news, for each move": counts["polls that brought news"] / cost.requests,
        "CPU for a move and all that goes with it, µs": cost.each,
        "of that, the service": _in_service(cost),
        "Redis": cost.in_redis,
        "PostgreSQL": cost.in_database,
    }


def _in_service(cost: Cost) -> float:
    return cost.server_cpu / cost.requests * 1e6

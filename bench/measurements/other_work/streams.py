"""Many idle streams on one instance, each of another game, and a move's way to one of them from a second."""

import asyncio
import time
from dataclasses import replace

from bench.findings import Findings, Target, at_most, milliseconds, ratios, spread, table
from bench.http_client import BenchError, Stream, get
from bench.load import connected, create_games, playing
from bench.players import DicehallPlayer, Update, decode_update
from bench.sizes import Sizes
from bench.systems import System, dicehall

AT_ONCE = 100


class StreamingPlayer(DicehallPlayer):
    """Follows its game with a stream on each instance, as two players' apps would."""

    def __init__(self, ports: list[int]) -> None:
        super().__init__(ports)
        self._streams: list[Stream] = []

    async def create(self) -> Update:
        _close(self._streams)
        update = await super().create()
        for port in self.ports:
            await _watch(port, update, self._streams)
        return update

    async def leave(self) -> None:
        _close(self._streams)
        await super().leave()


async def measure(sizes: Sizes) -> Findings:
    streams: list[Stream] = []
    with dicehall(instances=2) as system:
        mover, watcher = (server.port for server in system.servers)
        movers = System(system.servers[:1], system.redis, lambda: DicehallPlayer([mover]))
        watchers = System(system.servers[1:], system.redis, system.player)
        first, *games = await create_games(movers, sizes.streams + 1)
        try:
            await _watch(watcher, first, streams)
            memory, connections = watchers.server_memory(), _redis_connections(system)
            for start in range(0, len(games), AT_ONCE):
                await asyncio.gather(*(_watch(watcher, game, streams) for game in games[start:][:AT_ONCE]))
            each = (watchers.server_memory() - memory) / len(games)
            connections_after = _redis_connections(system)
            async with connected(movers.player, 1) as (player,):
                rounds = [await _time_moves(player, watcher, sizes.seconds) for _ in range(sizes.rounds)]
            async with playing(
                replace(system, player=lambda: StreamingPlayer([mover, watcher])), sizes.connections
            ) as load:
                await load.measure(sizes.warm_up / 5)
                watched = [await load.measure(sizes.seconds) for _ in range(sizes.rounds)]
            if not all(stream.is_open() for stream in streams):
                raise BenchError("An idle stream was closed.")
        finally:
            _close(streams)
    replies, updates = zip(*rounds, strict=True)
    server = [window.per_move(window.server_cpu) for window in watched]
    redis = [window.per_move(window.redis_cpu) for window in watched]
    rows = [
        ["memory for each stream, KB", spread([each / 1000])],
        ["a move's round trip, median, ms", spread(replies)],
        ["from sending the move until a watcher on the other instance has it, median, ms", spread(updates)],
        ["CPU per move at full speed, with a watcher on each instance: the service, µs", spread(server)],
        ["the same: Redis, µs", spread(redis)],
    ]
    return Findings(
        table([f"with {sizes.streams:,} streams open", ""], rows),
        [
            at_most(f"Memory for each of {sizes.streams:,} idle streams", 40, [each / 1000], "KB"),
            Target(
                "Redis connections of two instances, with one stream and with all",
                "the same",
                f"{connections} and {connections_after}",
                connections == connections_after,
            ),
            at_most("A move's way to a watcher against its round trip", 3, ratios(updates, replies)),
        ],
    )


async def _watch(port: int, update: Update, streams: list[Stream]) -> Stream:
    streams.append(stream := await Stream.open(port))
    await stream.expect(200, get(f"/v1/games/{update.game.id}/stream"))
    return stream


def _close(streams: list[Stream]) -> None:
    while streams:
        streams.pop().close()


async def _time_moves(player: DicehallPlayer, port: int, seconds: float) -> tuple[float, float]:
    """The median time to a move's reply, and to its update on a stream."""
    replies, updates, streams = [], [], []
    until = time.perf_counter() + seconds
    try:
        while not replies or time.perf_counter() < until:
            stream = await _watch(port, await player.create(), streams)
            while player.game.turn:
                message, began = stream.next_message(), time.perf_counter()
                if not await player.move():
                    raise BenchError("A lone move was shed.")
                replies.append(time.perf_counter() - began)
                data = (await message)[1].partition(b"data:")[2].partition(b"\n")[0]
                updates.append(stream.arrived_at - began)
                if decode_update(data).game.version != player.game.version:
                    raise BenchError("A stream did not bring the move.")
    finally:
        _close(streams)
    return milliseconds(replies, 50), milliseconds(updates, 50)


def _redis_connections(system: System) -> int:
    with system.redis.client() as redis:
        return redis.info("clients")["connected_clients"] - 1

"""Sampling a service that runs under `profiler.py`, and sorting the samples by the part of the code that they met."""

import asyncio
import json
import signal
import sys
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from bench import profiler
from bench.findings import number, table
from harness.processes import Process

SERVE_WITH_PROFILER = (sys.executable, "-P", profiler.__file__, "serve")

# A sample counts for the innermost frame that lies in one of these. The first match names the part.
PARTS = {
    "dicehall_engine/": "the rules, and the view of the game",
    "dicehall_service/games/storage/": "the store: packing, batches, the cache",
    "dicehall_service/platform/redis/": "the store: packing, batches, the cache",
    "/redis/": "redis-py",
    "dicehall_service/games/archive/": "archiving",
    "dicehall_service/games/": "the referee, tokens, receipts and replies",
    "dicehall_service/platform/telemetry/logs.py": "the log line",
    "dicehall_service/platform/telemetry/metrics.py": "metrics",
    "/prometheus_client/": "metrics",
    "/litestar/": "Litestar, for every request but a move",
    "dicehall_service/platform/jobs/": "looking for background work",
    "dicehall_service/platform/server/": "parsing HTTP, and writing to the socket",
    "/uvicorn/protocols/": "parsing HTTP, and writing to the socket",
    "dicehall_service/platform/http/": "middleware, and reading the request",
    "dicehall_service/platform/auth/": "middleware, and reading the request",
    "dicehall_service/home/": '"my games" and its polls',
    **{
        f"dicehall_service/{subject}/": "profiles, matchmaking, ratings, push, hosts and bots"
        for subject in ("accounts", "bots", "hosts", "matchmaking", "push", "ratings")
    },
}
EVENT_LOOP = "the event loop, and reading from the sockets"


class Samples:
    def __init__(self) -> None:
        self.parts: Counter[str] = Counter()
        self.functions: Counter[str] = Counter()

    def add(self, frames: list[tuple[str, str]], count: int) -> None:
        """A frame is a file and a function. The innermost comes first."""
        found = (part for file, _ in frames for path, part in PARTS.items() if path in file)
        self.parts[next(found, EVENT_LOOP)] += count
        file, name = frames[0]
        self.functions[f"`{name}` in `{'/'.join(Path(file).parts[-2:])}`"] += count

    def tables(self, server_cpu: float, stores_cpu: Mapping[str, float], hottest: int) -> str:
        """The shares are of all CPU, so that of the stores is needed too."""
        all_cpu = server_cpu + sum(stores_cpu.values())
        scale = 100 * server_cpu / all_cpu / max(1, self.parts.total())
        shares = Counter({part: count * scale for part, count in self.parts.items()})
        shares.update({f"{store} itself": 100 * cpu / all_cpu for store, cpu in stores_cpu.items()})
        by_part = [[part, number(share)] for part, share in shares.most_common()]
        by_function = [[name, number(count * scale)] for name, count in self.functions.most_common(hottest)]
        return (
            f"{table(['part', '% of the CPU'], by_part)}\n\n"
            f"The hottest functions of {self.parts.total():,} samples, each with the compiled code that it calls:\n\n"
            f"{table(['function', '% of the CPU'], by_function)}"
        )


@asynccontextmanager
async def sampling(server: Process) -> AsyncIterator[Samples]:
    """The samples are filled in when the block ends."""
    samples, output = Samples(), server.folder / profiler.OUTPUT
    server.process.send_signal(signal.SIGUSR1)
    yield samples
    server.process.send_signal(signal.SIGUSR2)
    while not output.exists():
        await asyncio.sleep(0.05)
    for frames, count in json.loads(output.read_bytes()):
        samples.add(frames, count)

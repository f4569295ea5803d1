"""Where a move's CPU goes, from py-spy's samples of the service under load."""

import asyncio
import shutil
import tempfile
from collections import Counter
from math import ceil
from pathlib import Path

from bench.findings import Findings, number, table
from bench.load import playing
from bench.sizes import Sizes
from bench.systems import dicehall
from bench.wire import BenchError

# A sample counts for the innermost frame that lies in one of these. The first match names the part.
PARTS = {
    "dicehall_engine/": "the rules, and the view of the game",
    "dicehall_service/store/": "the store: packing, batches, the cache",
    "/redis/": "redis-py",
    "dicehall_service/games/": "tokens, receipts, the referee, the reply's JSON",
    "dicehall_service/logs.py": "the log line",
    "dicehall_service/metrics.py": "metrics",
    "/prometheus_client/": "metrics",
    "dicehall_service/api/": "routes, parsing the request, CORS",
    "/litestar/": "Litestar's routing",
    "dicehall_service/workers/": "looking for background work",
    "dicehall_service/server/protocol.py": "uvicorn: HTTP",
    "/uvicorn/protocols/": "uvicorn: HTTP",
}
EVENT_LOOP = "the event loop, and the sockets' system calls"
HOTTEST = 12


async def measure(sizes: Sizes) -> Findings:
    if not shutil.which("py-spy"):
        raise BenchError("py-spy is not on PATH.")
    with dicehall() as system, tempfile.TemporaryDirectory() as folder:
        async with playing(system, sizes.connections) as load:
            window = await load.measure(sizes.warm_up)
            stacks = await _sample(system.servers[0].pid, ceil(4 * sizes.seconds), Path(folder) / "stacks")
    parts: Counter[str] = Counter()
    functions: Counter[str] = Counter()
    for frames, samples in stacks:
        parts[_part_of(frames)] += samples
        name, _, place = frames[-1].partition(" (")
        functions[f"`{name}` in `{'/'.join(Path(place.rpartition(':')[0]).parts[-2:])}`"] += samples
    redis = window.redis_cpu / (window.server_cpu + window.redis_cpu)
    scale = 100 * (1 - redis) / parts.total()
    shares = {part: samples * scale for part, samples in parts.items()} | {"Redis itself": 100 * redis}
    by_part = [[part, number(share)] for part, share in sorted(shares.items(), key=lambda item: -item[1])]
    by_function = [[name, number(samples * scale)] for name, samples in functions.most_common(HOTTEST)]
    return Findings(
        f"{table(['part', '% of the CPU'], by_part)}\n\n"
        f"The hottest functions of {parts.total():,} samples, each with the compiled code that it calls:\n\n"
        f"{table(['function', '% of the CPU'], by_function)}"
    )


async def _sample(pid: int, seconds: int, output: Path) -> list[tuple[list[str], int]]:
    """Each stack, outermost frame first, and how often it was seen."""
    spy = await asyncio.create_subprocess_exec(
        *("py-spy", "record", f"--pid={pid}", f"--duration={seconds}", f"--output={output}"),
        *("--format=raw", "--rate=400", "--function", "--full-filenames"),
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    complaint = (await spy.communicate())[1].decode().strip()
    if spy.returncode:
        raise BenchError(f"py-spy could not sample the service; it may need root. {complaint}")
    lines = (line.rpartition(" ") for line in output.read_text(encoding="utf-8").splitlines())
    return [(stack.split(";"), int(samples)) for stack, _, samples in lines if stack]


def _part_of(frames: list[str]) -> str:
    matches = (part for frame in reversed(frames) for path, part in PARTS.items() if path in frame)
    return next(matches, EVENT_LOOP)

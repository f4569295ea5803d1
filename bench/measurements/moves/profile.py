"""Where a move's CPU goes, from samples of the service under load."""

from bench.findings import Findings
from bench.load import playing
from bench.sampling import SERVE_WITH_PROFILER, sampling
from bench.sizes import Sizes
from bench.systems import dicehall


async def measure(sizes: Sizes) -> Findings:
    with dicehall(command=SERVE_WITH_PROFILER) as system:
        async with playing(system, sizes.connections) as load:
            await load.measure(sizes.warm_up)
            async with sampling(system.servers[0]) as samples:
                window = await load.measure(6 * sizes.seconds, moves=500)
    return Findings(samples.tables(window.server_cpu, {"Redis": window.redis_cpu}, hottest=12))

"""The servers that are measured, each as real processes on loopback, and their counters."""

import ctypes
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import psutil

from bench.http_client import HOST, BenchError
from bench.players import BaselinePlayer, DicehallPlayer, Player
from harness.fcm import Fcm
from harness.postgres import PostgresServer
from harness.processes import Process, RedisServer, Service, free_port
from harness.releases import Installation, InstallError, install

ROOT = Path(__file__).resolve().parent.parent
_LIBC = ctypes.CDLL(None)


@dataclass
class System:
    servers: list[Process]
    redis: RedisServer | None
    player: Callable[..., Player]
    database: PostgresServer | None = None

    def cpu_seconds(self) -> tuple[float, float]:
        """Used so far by the servers, and by Redis."""
        return sum(map(_cpu_seconds, self.servers)), _cpu_seconds(self.redis) if self.redis else 0

    def database_cpu_seconds(self) -> float:
        return _cpu_seconds(self.database) if self.database else 0

    def server_memory(self) -> int:
        """Resident bytes."""
        return sum(member.memory_info().rss for server in self.servers for member in _process_tree(server))


def _process_tree(process: Process) -> list[psutil.Process]:
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def _cpu_seconds(process: Process) -> float:
    """User and system time, with that of its children, living or ended."""
    seconds = 0.0
    for member in _process_tree(process):
        with suppress(psutil.NoSuchProcess):
            times = member.cpu_times()
            seconds += (_exact_cpu_seconds(member.pid) or times.user + times.system) + sum(times[2:4])
    return seconds


def _exact_cpu_seconds(pid: int) -> float | None:
    """Linux's usual counters step by 10 ms, which is too coarse for a short batch. The process's clock is exact."""
    clock = ctypes.c_int()
    if sys.platform == "linux" and not _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
        with suppress(OSError):
            return time.clock_gettime(clock.value)
    return None


class ServerProcess(Process):
    """A server whose last argument is its port."""

    def __init__(self, *command: str, **environment: str) -> None:
        self.port = free_port()
        super().__init__([*command, str(self.port)], {**os.environ, **environment}, ROOT)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0


@contextmanager
def dicehall(instances: int = 1, **settings: object) -> Iterator[System]:
    """With the default settings, but for the rate limits."""
    with RedisServer() as redis, ExitStack() as stack:
        servers = [stack.enter_context(Service(redis.url, **settings)) for _ in range(instances)]
        yield System(servers, redis, partial(DicehallPlayer, [server.port for server in servers]))


@contextmanager
def postgres(**options: object) -> Iterator[PostgresServer]:
    """With its default settings, so it syncs each commit to disk."""
    try:
        server = PostgresServer(**{"fsync": "on", **options})
    except AssertionError as error:  # it is not installed
        raise BenchError(str(error)) from None
    with server:
        yield server


@contextmanager
def with_archive(database: PostgresServer, **settings: object) -> Iterator[System]:
    """A finished game leaves Redis after a second instead of ten minutes, so that a short run includes that work."""
    with dicehall(**{"database_url": database.url, "archive_after_seconds": 1, **settings}) as system:
        yield replace(system, database=database)


def installed(version: str) -> Installation:
    """An earlier release."""
    try:
        return install(version)
    except InstallError as error:
        raise BenchError(str(error)) from None


@contextmanager
def baseline(kind: str) -> Iterator[System]:
    with ServerProcess(sys.executable, "-m", "bench.baselines", kind) as server:
        yield System([server], None, partial(BaselinePlayer, [server.port]))


@contextmanager
def with_push() -> Iterator[dict[str, object]]:
    """The settings for it. The messages go to a receiver on loopback."""
    with Fcm() as fcm:
        yield fcm.settings

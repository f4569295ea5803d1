"""A quick start for the tests' many Dicehall processes.

Most of a start goes into importing libraries. So one process imports them, and each start is a fork of that one.
Dicehall's own modules are imported afresh in each fork, so forks share none of its state.
"""

import gc
import multiprocessing
import multiprocessing.connection
import os
import runpy
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from harness import launcher

_LIBRARIES = """
    aiosqlite alembic.command alembic.config asyncpg httptools litestar litestar.plugins.attrs prometheus_client pytest
    redis.asyncio sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite sqlalchemy.ext.asyncio uvicorn uvloop
"""
DICEHALL = (sys.executable, "-m", "dicehall_service")
_PROGRAMS = [DICEHALL, (sys.executable, "-P", launcher.__file__)]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(_LIBRARIES.split())
_one_thread_at_a_time = threading.Lock()  # a fork's exit code can be read only once


def can_fork(command, environment):
    """Not with workers, which are new processes anyway, nor with a variable that Python or a library may read."""
    changed = {name for name in {*environment, *os.environ} if environment.get(name) != os.environ.get(name)}
    return (
        tuple(command[:3]) in _PROGRAMS
        and "--workers" not in command
        and "DICEHALL_WORKERS" not in environment
        and all(name.startswith(("DICEHALL_", "PYTEST_", "PYTHONDONTWRITEBYTECODE")) for name in changed)
    )


class Fork:
    """Has those parts of `subprocess.Popen` that the tests use. Its output is appended to the two files."""

    def __init__(self, command, environment, folder, stdout, stderr):
        self.args = command
        given = (command, environment, folder, stdout, stderr)
        self._process = _forks.Process(target=_run, args=given, daemon=True)
        with _one_thread_at_a_time:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _one_thread_at_a_time:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if not multiprocessing.connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(command, environment, folder, stdout, stderr):
    gc.freeze()  # or the collector would copy all memory that the forks share
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
    _, option, program, *sys.argv[1:] = command
    (runpy.run_module if option == "-m" else runpy.run_path)(program, run_name="__main__")

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.groups.clients.toolchains import BUILDERS


class Running:
    """A client's program. What it prints is read as lines."""

    def __init__(self, command):
        pipe = subprocess.PIPE
        # With no buffer of ours, `line` leaves the rest for `finish`.
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)

    def line(self):
        line = self.process.stdout.readline().decode()
        assert line, self.process.stderr.read().decode()
        return line.rstrip("\n")

    def finish(self, typed=b""):
        output, errors = self.process.communicate(typed, timeout=200)
        assert self.process.returncode == 0, (output[-1000:] + errors).decode()
        return output.decode().splitlines()


class Programs:
    def __init__(self, commands, cleanup):
        self.commands, self.cleanup = commands, cleanup

    def start(self, program, *arguments):
        running = Running([*self.commands[program], *map(str, arguments)])
        self.cleanup.enter_context(running.process)
        self.cleanup.callback(running.process.kill)
        return running

    def run(self, program, *arguments):
        return self.start(program, *arguments).finish()


@pytest.fixture(scope="session")
def builds(request, service, tmp_path_factory):
    """The clients that the selected tests need, built two at a time."""
    needed = {
        item.callspec.params.get("language") for item in request.session.items if hasattr(item, "callspec")
    }
    with ThreadPoolExecutor(2) as pool:
        return {
            name: pool.submit(build, tmp_path_factory.mktemp(name), service.url)
            for name, build in BUILDERS.items()
            if name in needed
        }


@pytest.fixture(params=BUILDERS)
def language(request):
    return request.param


@pytest.fixture
def client(builds, language):
    with ExitStack() as cleanup:
        yield Programs(builds[language].result(), cleanup)


def pytest_collection_modifyitems(items):
    for item in items:
        if "builds" in item.fixturenames:
            item.add_marker(pytest.mark.timeout(1200))  # whichever runs first waits for the compilers

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.fcm import Fcm
from harness.processes import Service
from tests.groups.clients.gradle import build_and_run_example
from tests.groups.clients.stories import profiles_story
from tests.groups.clients.toolchains import BUILDERS, on_asyncio
from tests.support.issuer import Issuer
from tests.support.playing import ADMIN_KEYS, API_KEYS, Match, client_for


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
        return [line.decode() for line in output.splitlines()]  # as text, U+2028 would end a line too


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
def fcm():
    with Fcm() as receiver:
        yield receiver


@pytest.fixture(scope="session")
def issuers():
    with Issuer() as one, Issuer() as other:
        yield one, other


@pytest.fixture(scope="session")
def settings(fcm, issuers, tmp_path_factory):
    """The usual ones, with push, signing in and an archive."""
    return {
        "api_keys": API_KEYS,
        "admin_keys": ADMIN_KEYS,
        "oidc_clients": ",".join(issuer.setting for issuer in issuers),
        "open_creation": "true",
        "push_delay_seconds": 0,
        "database_url": f"sqlite:///{tmp_path_factory.mktemp('archive')}/archive.sqlite",
        **fcm.settings,
    }


def _instance(redis_server, settings):
    with Service(redis_server.url, **settings) as instance:
        yield instance
        assert '"level":"error"' not in instance.log()


@pytest.fixture(scope="session")
def service(redis_server, settings):
    yield from _instance(redis_server, settings)


@pytest.fixture(scope="session")
def other_instance(redis_server, settings):
    yield from _instance(redis_server, settings)


@pytest.fixture(scope="session")
def compilers():
    """Builds run two at a time, beside the tests that need not wait for them."""
    with ThreadPoolExecutor(2) as pool:
        yield pool


@pytest.fixture(scope="session")
def builds(request, service, compilers, tmp_path_factory):
    """The clients that the selected tests need."""
    items = request.session.items
    needed = {item.callspec.params.get("language") for item in items if hasattr(item, "callspec")}
    if "python_async" in needed:
        needed.add("python")
    started = {
        name: compilers.submit(build, tmp_path_factory.mktemp(name), service.url)
        for name, build in BUILDERS.items()
        if name in needed
    }
    if any("gradle_output" in item.fixturenames for item in items):
        request.getfixturevalue("gradle_output")  # so that it starts early
    return started


@pytest.fixture(scope="session")
def gradle_output(compilers, tmp_path_factory):
    return compilers.submit(build_and_run_example, tmp_path_factory.mktemp("gradle"))


@pytest.fixture(scope="session")
def story(service, redis_server):
    with client_for(service) as http:
        return profiles_story(http, redis_server)


@pytest.fixture
def match(http):
    return Match(http, first_seat=0)


@pytest.fixture(params=[*BUILDERS, "python_async"])
def language(request):
    return request.param


@pytest.fixture
def client(builds, language):
    is_async = language == "python_async"
    commands = on_asyncio(builds["python"].result()) if is_async else builds[language].result()
    with ExitStack() as cleanup:
        yield Programs(commands, cleanup)


def pytest_collection_modifyitems(items):
    for item in items:
        if "compilers" in item.fixturenames:
            item.add_marker(pytest.mark.timeout(1200))  # whichever runs first waits for the compilers

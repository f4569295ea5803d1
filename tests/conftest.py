"""One Redis and two instances, shared by the tests that do not disturb them."""

import pytest

# So that an assertion in a helper shows its values too.
pytest.register_assert_rewrite("tests.support", "tests.docs", "tests.engine", "tests.faults", "tests.groups")

from harness.processes import RedisServer, Service  # noqa: E402
from tests.support.playing import ADMIN_KEYS, API_KEYS, client_for  # noqa: E402

Service.may_fork = True


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the fuzzing and the crowds at length")


@pytest.fixture(scope="session")
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(scope="session")
def redis_server():
    with RedisServer() as server:
        yield server


def _instance(redis_server):
    with Service(
        redis_server.url, api_keys=API_KEYS, admin_keys=ADMIN_KEYS, open_creation="true"
    ) as instance:
        yield instance
        assert '"level":"error"' not in instance.log()


@pytest.fixture(scope="session")
def service(redis_server):
    """Has the keys of two hosts and an admin, and lets anyone create games."""
    yield from _instance(redis_server)


@pytest.fixture(scope="session")
def other_instance(redis_server):
    yield from _instance(redis_server)


@pytest.fixture
def http(service):
    with client_for(service) as client:
        yield client


@pytest.fixture
def other_http(other_instance):
    with client_for(other_instance) as client:
        yield client

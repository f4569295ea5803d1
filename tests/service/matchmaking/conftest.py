"""In this folder `http` and `other_http` reach instances on which seeks widen and expire soon."""

import pytest

from tests.support.playing import ADMIN_KEYS, client_for
from tests.support.seeking import quick_instances


@pytest.fixture(scope="package")
def quick():
    with quick_instances(2, admin_keys=ADMIN_KEYS) as redis_and_instances:
        yield redis_and_instances


@pytest.fixture
def redis(quick):
    return quick[0]


@pytest.fixture
def http(quick):
    with client_for(quick[1]) as client:
        yield client


@pytest.fixture
def other_http(quick):
    with client_for(quick[2]) as client:
        yield client

"""A Redis, a stand-in for FCM, two instances that send to it, and one that has no credentials."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from dicehall_service.push.jobs import PUSH
from harness.fcm import Fcm, give_address
from harness.launcher import serve_with
from harness.processes import RedisServer, Service, eventually, free_port
from tests.faults.support.setups import frozen
from tests.support.observing import samples
from tests.support.playing import API_KEYS, Guest, client_for


class World(ExitStack):
    delay, first_pause = 0.2, 0.002

    def build(self):
        self.server, self.fcm = self.enter_context(RedisServer(appendonly="no")), self.enter_context(Fcm())
        self.redis = self.enter_context(self.server.client())
        self.metrics_ports = [free_port(), free_port()]
        command = serve_with(look_for_work_seconds=0.1, push_first_pause_seconds=self.first_pause)
        settings = {
            "push_delay_seconds": self.delay,
            "log_level": "debug",
            "api_keys": API_KEYS,
            "open_creation": "true",
        }
        senders = [settings | self.fcm.settings | {"metrics_port": port} for port in self.metrics_ports]
        instances = [Service(self.server.url, command, **each) for each in senders]
        instances.append(Service(self.server.url, **settings))
        with ThreadPoolExecutor() as threads:
            self.instances = list(threads.map(self.enter_context, instances))
        self.http, self.other_http, self.http_without_push = (
            self.enter_context(client_for(each)) for each in self.instances
        )

    def player(self, name, **more):
        """A guest with an `address`."""
        guest = Guest(self.http, name)
        guest.address = give_address(guest, **more)
        return guest

    @contextmanager
    def senders_paused(self):
        """So that what a test does meanwhile comes before any message, however slow the machine is."""
        with frozen(self.instances[0]), frozen(self.instances[1]):
            yield

    def due_at(self, match):
        return self.redis.zscore(PUSH.keys[match.id[:2]], match.id)

    def settle(self, *matches):
        """Until all that these games call for has been sent."""
        eventually(lambda: all(self.due_at(each) is None for each in matches), what="push is done")

    def kinds(self, *players):
        return [self.fcm.kinds(each.address) for each in players]

    def log(self):
        return "".join(each.log() for each in self.instances)

    def outcomes(self):
        found = [samples(port) for port in self.metrics_ports]
        outcomes = ("delivered", "failed", "given_up", "address_dropped")
        return {name: sum(each["dicehall_push_messages_total", name] for each in found) for name in outcomes}


@pytest.fixture(scope="package")
def world():
    with World() as world:
        world.build()
        yield world
        assert '"level":"error"' not in world.log()


@pytest.fixture
def ada(world):
    return world.player("Ada")


@pytest.fixture
def ben(world):
    return world.player("Ben")

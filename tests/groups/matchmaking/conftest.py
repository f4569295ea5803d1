"""Two instances that may be killed, on one Redis and on a Cluster."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import redis

from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import HOST, Cluster
from tests.support.playing import ADMIN_KEYS, API_KEYS
from tests.support.seeking import quick_instances


class Fleet(ExitStack):
    def __init__(self, instances, redis_client):
        super().__init__()
        self.redis = self.enter_context(redis_client)
        self._instances, self._clients = instances, []
        self._urls = [each.url for each in instances]

    def client(self):
        """One for each app: a pool that 200 threads share would take turns, and cost more than the service."""
        client = self.enter_context(Retrying())
        client.urls = self._urls
        self._clients.append(client)
        return client

    def at_once_with_a_kill(self, tasks):
        """Runs each task in a thread, and kills an instance once a tenth are done. The next call restarts it."""
        self._revive()
        start, done = threading.Barrier(len(tasks)), threading.Semaphore(0)

        def run(task):
            start.wait()
            try:
                return task()
            finally:
                done.release()

        broken = self._broken_requests()
        with ThreadPoolExecutor(len(tasks)) as threads:
            results = [threads.submit(run, task) for task in tasks]
            for _ in range(len(tasks) // 10):
                done.acquire()
            self._instances.reverse()
            self._instances[0].kill()
        assert self._broken_requests() > broken, "the kill hit no request"
        self._urls[:] = [self._instances[1].url]
        return [each.result() for each in results]

    def _revive(self):
        if self._instances[0].process.poll() is not None:
            self._instances[0].start()
        self._urls[:] = [each.url for each in self._instances]

    def _broken_requests(self):
        return sum(each.setbacks["no reply"] for each in self._clients)


@pytest.fixture(scope="module", params=["one server", "cluster"])
def fleet(request):
    setup = Cluster(replicated=False) if request.param == "cluster" else None
    keys = {"api_keys": API_KEYS, "admin_keys": ADMIN_KEYS, "profiles": "open"}
    with quick_instances(2, setup, leaderboard_min_games=1, **keys) as (started, *instances):
        client = redis.RedisCluster(HOST, started.nodes[0].port, protocol=2) if setup else started.client()
        with Fleet(instances, client) as fleet:
            yield fleet

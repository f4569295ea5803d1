"""One upgrade: an old release stores every subject and stops, and the current code takes over its Redis."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.fcm import Fcm
from harness.processes import RedisServer, free_port
from harness.releases import CURRENT, install
from tests.faults.support.setups import Cluster
from tests.groups.upgrade.support import filler, migration
from tests.groups.upgrade.support.clients import patient_client
from tests.groups.upgrade.support.releases import VERSIONS, is_at_least
from tests.groups.upgrade.support.services import api_keys, assert_no_errors, bots_frozen
from tests.groups.upgrade.support.subjects import SUBJECTS, OldRelease
from tests.support.issuer import Issuer
from tests.support.playing import ADMIN_KEYS
from tests.support.receiver import Receiver, secret_of

OWN_ADDRESS_HOST = "own_address"
RATED_TURN_SECONDS = (7000, 7001)
# A shorter pause is no outage, and gives no time back.
OUTAGE_SECONDS = 4


@dataclass(frozen=True)
class Scenario:
    name: str
    version: str = VERSIONS[-1]
    on_cluster: bool = False
    has_earlier_outage: bool = False
    has_filler: bool = False  # so that requests come while the migration runs
    is_killed: bool = False
    has_archive: bool = False  # to which finished games move at once

    def can_store(self, subject):
        return is_at_least(self.version, subject.since)


SCENARIOS = [
    *(
        Scenario(version, version, has_earlier_outage=is_at_least(version, "1.1.0"), has_archive=True)
        for version in VERSIONS
    ),
    Scenario("killed", has_filler=True, is_killed=True),
    Scenario("cluster", has_filler=True, on_cluster=True),
]


class Upgrade(ExitStack):
    """After `run`, the current code serves `http`. Times are those of `time.time`."""

    def __init__(self, scenario):
        super().__init__()
        self.scenario = scenario
        self.subjects = {name: each for name, each in SUBJECTS.items() if scenario.can_store(each)}
        self.services, self.filler = [], []

    def run(self):
        self._start_surroundings()
        if self.scenario.has_filler:
            self._store_filler()
        begun = self._begin_with_oldest_release()
        old = self._start(install(self.scenario.version))
        self._store_subjects(begun)
        if self.scenario.has_filler:
            filler.index_references(self.http, self.filler)
        if self.scenario.has_earlier_outage:
            old.stop()
            time.sleep(OUTAGE_SECONDS)
            old.start()
        self._stop(old)
        self._take_over()

    def changes_in(self, subject):
        """How the current code's answers differ from those that the subject remembered."""
        answers = self._old[subject].answers
        assert answers, f"{subject} remembered nothing"
        return [line for answer in answers for line in answer.changes()]

    def _start_surroundings(self):
        redis = Cluster(replicated=False) if self.scenario.on_cluster else RedisServer(appendonly="no")
        self.redis = self.enter_context(redis)
        for node in getattr(redis, "nodes", []):
            node.ask("CONFIG", "SET", "appendonly", "no")  # no Redis is restarted here
        self.receiver = self.enter_context(Receiver())
        self.own_receiver = self.enter_context(Receiver(secret_of("own")))
        self.fcm, self.issuer = self.enter_context(Fcm()), self.enter_context(Issuer())
        self._port, self._archive_settings = free_port(), {}
        if self.scenario.has_archive:
            self.archive_file = Path(self.enter_context(TemporaryDirectory())) / "archive.db"
            self._archive_settings = {
                "database_url": f"sqlite:///{self.archive_file}",
                "archive_after_seconds": 0,
                "finished_retention_days": 30,  # as before, so that games read exactly as they did
            }
        self.http = self.enter_context(patient_client(self._port))
        self._old = {name: OldRelease(self, name, self.scenario.version) for name in self.subjects}

    def _start(self, installation):
        """All get the same settings. A release ignores those that it does not know."""
        service = installation.service(
            self.redis.url,
            port=self._port,
            api_keys=api_keys(*self.subjects, OWN_ADDRESS_HOST, filler.HOST),
            admin_keys=ADMIN_KEYS,
            open_creation="on",
            webhook_url=self.receiver.url,
            webhook_secret=self.receiver.secret,
            webhook_urls=f"{OWN_ADDRESS_HOST}:{self.own_receiver.url}",
            webhook_secrets=f"{OWN_ADDRESS_HOST}:{self.own_receiver.secret}",
            oidc_clients=self.issuer.setting,
            push_delay_seconds=1,
            rated_turn_seconds=",".join(map(str, RATED_TURN_SECONDS)),
            leaderboard_min_games=2,
            **self.fcm.settings,
            **self._archive_settings,
        )
        self.services.append(self.enter_context(service))
        return service

    def _store_filler(self):
        """By an instance with no webhook address, which spares the receiver thousands of messages."""
        with install(self.scenario.version).service(
            self.redis.url, api_keys=api_keys(filler.HOST)
        ) as service:
            self.filler = filler.store_filler(service)
            assert_no_errors(service)

    def _begin_with_oldest_release(self):
        steps = {name: each.begun_by for name, each in self.subjects.items() if each.begun_by}
        if not steps:
            return {}
        service = self._start(install(VERSIONS[0]))
        begun = {name: step(OldRelease(self, name, VERSIONS[0])) for name, step in steps.items()}
        service.stop()
        return begun

    def _store_subjects(self, begun):
        """`stored` has a future for each, so a subject that cannot be stored fails only its own tests."""
        with ThreadPoolExecutor(len(self.subjects) or 1) as threads:
            self.stored = {
                name: threads.submit(each.store, self._old[name], *([begun[name]] if name in begun else []))
                for name, each in self.subjects.items()
            }

    def _stop(self, old):
        with bots_frozen(old, self.http):
            for answer in self._all("answers"):
                answer.ask_before(self.http)
            # Backwards, because webhooks take longest and the short clocks should start last.
            for step in reversed(self._all("last_steps")):
                step()
            old.stop()
        self.stopped_at = time.time()
        for step in self._all("downtime_steps"):
            step()

    def _take_over(self):
        time.sleep(max(0, self.stopped_at + OUTAGE_SECONDS - time.time()))
        self.old_games_at_stop = migration.games_in_old_formats(self.redis)
        entries = migration.entries_left(self.redis)
        self.started_at = time.time()
        current = self._start(CURRENT)
        if self.scenario.is_killed:
            migration.await_entries_left(self.redis, entries * 2 // 3)
            current.kill()
            self.old_games_at_kill = migration.games_in_old_formats(self.redis)
            current.start()
        if not self.scenario.has_filler:
            migration.await_entries_left(self.redis, 0)
        for step in self._all("first_steps"):
            step()
        self.entries_after_first_steps = migration.entries_left(self.redis)
        # A host's list may wait for the migration, so the lists come last.
        for answer in sorted(self._all("answers"), key=lambda each: each.path.startswith("/v1/games?")):
            answer.ask_after(self.http)

    def _all(self, kind):
        return [each for old in self._old.values() for each in getattr(old, kind)]

"""Instances of the service, receivers for webhooks and push, a crowd, and the faults that need no particular Redis."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pprint import pformat

from harness.fcm import Fcm
from harness.processes import Service, eventually
from tests.faults.support.archive_checker import check_archive, read_archive_traces
from tests.faults.support.checker import by_game, check, read_stored
from tests.faults.support.crowd import Crowd
from tests.faults.support.profile_checker import check_profiles, read_traces
from tests.faults.support.retrying import PATIENCE
from tests.faults.support.starting import logged
from tests.support.playing import API_KEYS
from tests.support.receiver import SECRET, Receiver

LONG_ROUNDS = 10


class Trial(ExitStack):
    def __init__(self, redis_url, instances=3, postgres=None, **settings):
        """With `postgres` the service has an archive, to which games move after a second."""
        super().__init__()
        self.postgres = postgres
        if postgres:
            self.database_url = postgres.new_database()
            settings |= {"database_url": self.database_url, "archive_after_seconds": 1}
        self.receiver, self.fcm = Receiver(), Fcm()
        settings |= {"api_keys": API_KEYS, "webhook_url": self.receiver.url, "webhook_secret": SECRET}
        settings |= {"profiles": "open", "push_delay_seconds": 0.2, **self.fcm.settings}
        self.instances = [Service(redis_url, redis_wait_at_start=60, **settings) for _ in range(instances)]
        self.crowd = Crowd(self.instances, has_archive=bool(postgres))

    def __enter__(self):
        try:
            self.enter_context(self.receiver)
            self.enter_context(self.fcm)
            for instance in self.instances:
                self.push(instance)
            _start(self.instances)
            self.enter_context(self.crowd)
        except BaseException:
            self.close()
            raise
        return self

    def suffer(self, faults, long):
        """Each is called with this trial, and ends once it has been felt and repaired."""
        faults = list(faults)
        self.crowd.await_progress()
        for _ in range(LONG_ROUNDS if long else 1):
            for fault in faults:
                print(time.strftime("%X"), fault.__name__)  # a failure's output then shows the order
                fault(self)
                self.crowd.await_progress()
            random.shuffle(faults)

    def posted(self):
        return [message["data"]["update"] for message in self.receiver.messages]

    def evidence(self):
        """The history, the webhooks and the stored games, once all has come to rest."""
        self.crowd.await_every_ending()
        self.crowd.leave()
        history = self.crowd.history
        told = by_game(each.update for each in history.acknowledgements)
        deleted = {person.id for person in history.people if person.is_deleted}

        def is_at_rest():
            posted = by_game(self.posted())
            return all(_has_ended(posted[game_id], told[game_id], deleted) for game_id in history.games)

        # A request would enforce a deadline, so none is sent until the webhooks say that every game is over.
        with suppress(AssertionError):  # the checker then says what is missing
            eventually(is_at_rest, PATIENCE)
        return history, self.posted(), read_stored(self.crowd.http)

    def traces(self, primaries, stored):
        """What there is of the profiles, once the workers have caught up."""
        people, until = self.crowd.history.people, time.monotonic() + PATIENCE
        while True:
            traces = read_traces(self.crowd.http, people, self.fcm.messages, primaries)
            if not check_profiles(people, traces, stored) or time.monotonic() > until:
                return traces
            time.sleep(0.5)

    def archive_findings(self, primaries, stored):
        self.crowd.read_new_results()
        traces = read_archive_traces(self.crowd, self.postgres, self.database_url, primaries)
        return check_archive(self.crowd, traces, stored)

    def assert_the_archive_is_right(self, primaries, stored):
        """Once every game has left Redis, so that the archive alone answers."""

        def games_in_redis():
            return [key for primary in primaries for key in primary.ask("KEYS", "*:game:*")]

        with suppress(AssertionError):  # the checks below then say what is wrong
            eventually(lambda: not games_in_redis(), PATIENCE)
        until = time.monotonic() + 15  # for the jobs of the last deletions
        while (findings := self.archive_findings(primaries, stored)) and time.monotonic() < until:
            time.sleep(1)
        assert not findings, pformat(findings)
        assert games_in_redis() == []
        assert read_stored(self.crowd.http) == stored
        assert not [each for each in self.instances if "Redis has lost changes" in each.log()]

    def assert_nothing_is_wrong(self, primaries, fails_over=False):
        history, posted, stored = self.evidence()
        findings = check(history, posted, stored, fails_over)
        assert not findings, pformat(findings)
        if self.postgres:
            self.assert_the_archive_is_right(primaries, stored)
        traces = self.traces(primaries, stored)
        findings = check_profiles(history.people, traces, stored)
        assert not findings, pformat(findings)
        assert [error for instance in self.instances for error in logged(instance, "error")] == []
        assert any(history.streams)
        for ruleset in ("duel", "kingdom"):
            events = [
                (event, each.game["players"])
                for each in stored.values()
                for event in each.events
                if each.game["ruleset"] == ruleset
            ]
            assert any(event.get("reason") == "timeout" for event, _ in events)
            assert any(event["type"] == "rolled" and "bot" in seats[event["seat"]] for event, seats in events)
        setbacks = dict(self.crowd.http.setbacks)
        print(f"{len(stored)} games, {len(history.acknowledgements)} acknowledgements, retries: {setbacks}")
        return history, posted, stored, traces


def _has_ended(posted, told, deleted):
    last = max((update["through"] for update in told), default=0)
    return any(
        update["game"]["status"] == "finished"
        and update["through"] >= max(last, update["game"]["version"])
        and not any(player.get("profile_id") in deleted for player in update["game"]["players"])
        for update in posted
    )


def _start(instances):
    with ThreadPoolExecutor() as threads:
        list(threads.map(Service.start, instances))


def kill_an_instance(trial):
    instance = random.choice(trial.instances)
    instance.kill()
    trial.crowd.await_setbacks("no reply")
    instance.start()


def stop_an_instance(trial, instance=None):
    instance = instance or random.choice(trial.instances)
    assert instance.stop() == 0
    trial.crowd.await_setbacks("no reply")
    instance.start()


def kill_instances_while_the_receiver_is_down(trial):
    """The receiver refuses, and then hangs, so that the instances die with messages out."""
    receiver, released, refused, held = trial.receiver, threading.Event(), [], []

    def answer(message):
        if len(refused) < 10:
            refused.append(message)
        else:
            held.append(message)
            released.wait(PATIENCE)
        return 503

    receiver.answer, usual = answer, receiver.answer
    victims = random.sample(trial.instances, len(trial.instances) - 1)
    try:
        eventually(lambda: len(held) >= 6, PATIENCE, "messages are held")
        for instance in victims:
            instance.kill()
        trial.crowd.await_setbacks("no reply")
    finally:
        receiver.answer = usual
        released.set()
    _start(victims)


def kill_the_database(trial):
    trial.postgres.kill()
    try:
        _await_play_without_the_database(trial)
    finally:
        trial.postgres.start()


def freeze_the_database(trial):
    """An instance dies meanwhile, with whatever it was about to write."""
    instance = random.choice(trial.instances)
    with trial.postgres.frozen():
        _await_play_without_the_database(trial)
        instance.kill()
    instance.start()


def _await_play_without_the_database(trial):
    trial.crowd.await_setbacks("unavailable", 2)
    told = trial.crowd.history.acknowledgements
    goal = len(told) + 50
    eventually(lambda: len(told) >= goal, PATIENCE, "play goes on")

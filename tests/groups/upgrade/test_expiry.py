"""Stored games expire when they were to, and leave nothing in Redis."""

import time
from contextlib import ExitStack
from datetime import datetime

from harness.processes import RedisServer
from harness.releases import CURRENT, install
from tests.groups.upgrade.support.clients import ADA, BEN, INVITE, listed_ids, new_key, patient_client
from tests.groups.upgrade.support.migration import assert_nothing_old_is_left
from tests.groups.upgrade.support.releases import VERSIONS, is_at_least
from tests.groups.upgrade.support.services import api_keys, as_host, assert_no_errors, start_all
from tests.groups.upgrade.support.storage import assert_no_trace, traces
from tests.support.playing import Match, problem_of
from tests.support.receiver import Receiver

HOST = as_host("quizapp")
# Games with the first retention expire while no service runs. Those with the second outlast the upgrade.
BRIEF_SECONDS, LASTING_SECONDS = 2, 18


def store_games(http, version, **options):
    """In every status and format, with receipts, references, and webhooks that never arrived."""
    matches = []
    for terms in [{}, {"rematch": "never"}] if is_at_least(version, "1.1.0") else [{}]:
        terms |= {"reference": "table 7", **options}
        waiting, running, finished = (
            Match(http, players=[ADA, other], headers=HOST | new_key(), **terms)
            for other in (INVITE, BEN, BEN)
        )
        running.move("roll", key="first roll")
        finished.move("resign")
        matches += [waiting, running, finished]
    if is_at_least(version, "1.1.0"):
        assert listed_ids(http, HOST, reference="table 7")  # which indexes them
    return matches


def await_expiry(matches):
    latest = max(datetime.fromisoformat(match.game["expires_at"]).timestamp() for match in matches)
    assert latest < time.time() + LASTING_SECONDS
    time.sleep(max(0, latest + 0.1 - time.time()))


def test_games_expire_before_and_after_the_upgrade_and_leave_nothing():
    """The old releases share one Redis here, as they could, so that the test waits only once."""
    with ExitStack() as stack:
        redis, receiver = stack.enter_context(RedisServer(appendonly="no")), stack.enter_context(Receiver())
        receiver.answer = lambda message: 503

        def service_of(installation, retention_seconds):
            settings = {"webhook_url": receiver.url, "webhook_secret": receiver.secret}
            days = f"{retention_seconds / 86400:.9f}"
            return installation.service(
                redis.url, api_keys=api_keys("quizapp"), retention_days=days, **settings
            )

        plans = [(version, seconds) for seconds in (LASTING_SECONDS, BRIEF_SECONDS) for version in VERSIONS]
        instances = start_all(stack, *(service_of(install(version), seconds) for version, seconds in plans))
        games = {BRIEF_SECONDS: [], LASTING_SECONDS: []}
        for (version, seconds), instance in zip(plans, instances, strict=True):
            # A game outlasts its deadline, so only the brief ones can expire with their clocks still queued.
            clock = {"turn_seconds": 3} if seconds == BRIEF_SECONDS else {}
            games[seconds] += store_games(
                stack.enter_context(patient_client(instance.port)), version, **clock
            )
        for instance in instances:
            instance.process.terminate()
        for instance in instances:
            instance.stop()
        brief, lasting = games[BRIEF_SECONDS], games[LASTING_SECONDS]
        await_expiry(brief)
        assert traces(redis, *(match.id for match in brief)), "the old releases have swept up already"

        current = stack.enter_context(service_of(CURRENT, LASTING_SECONDS))
        http = stack.enter_context(patient_client(current.port))
        for match in lasting[::2]:  # the others get no request
            assert http.get(match.path).json()["expires_at"] == match.game["expires_at"]
        await_expiry(lasting)
        assert_no_trace(redis, *(match.id for match in brief + lasting))
        for match in brief + lasting:
            problem_of(http.get(match.path), 404, "game_not_found")
        assert listed_ids(http, HOST) == []
        assert_nothing_old_is_left(redis)
        assert_no_errors(current)

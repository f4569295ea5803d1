"""An old instance is left running beside the current code for a while. No game that it stores is lost.

It may refuse a game that the current code has converted. The player then turns to the current code.
"""

import random
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from harness.processes import RedisServer
from harness.releases import CURRENT
from tests.groups.upgrade.support.clients import (
    ADA,
    BEN,
    BOT,
    INVITE,
    assert_verifies,
    body_of,
    join,
    listed_ids,
    new_key,
    patient_client,
)
from tests.groups.upgrade.support.differences import differences
from tests.groups.upgrade.support.migration import assert_nothing_old_is_left
from tests.groups.upgrade.support.releases import is_at_least
from tests.groups.upgrade.support.services import (
    api_keys,
    as_host,
    assert_no_errors,
    await_event,
    bots_frozen,
    posted_events,
    start_all,
)
from tests.support.playing import Match, bearer, some_move
from tests.support.receiver import Receiver

HOST = as_host("quizapp")


@pytest.fixture(scope="module")
def forgotten(release):
    """The old instance has stored games beside the current one, and has then been stopped."""
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer(appendonly="no"))
        # The old instance's receiver refuses all, so a message that arrives has come from the current code.
        refusing, receiver = stack.enter_context(Receiver()), stack.enter_context(Receiver())
        refusing.answer = lambda message: 503
        settings = {"api_keys": api_keys("quizapp"), "open_creation": "on", "webhook_secret": receiver.secret}
        old, current = start_all(
            stack,
            release.service(redis.url, webhook_url=refusing.url, **settings),
            CURRENT.service(redis.url, webhook_url=receiver.url, **settings),
        )
        old_http, http = (stack.enter_context(patient_client(each.port)) for each in (old, current))
        # By now the current code has found nothing to migrate, and has answered a list without the old games.
        assert listed_ids(http, HOST, reference="late") == []

        def create(*players, **terms):
            return Match(old_http, players=players, headers=HOST, reference="late", **terms)

        kept = SimpleNamespace(http=http, receiver=receiver, redis=redis)
        kept.played = [create(ADA, BEN) for _ in range(3)]
        kept.acknowledged = [play_on_both(match, old_http, http) for match in kept.played]
        newer = {"rematch": "never"} if is_at_least(release.name, "1.1.0") else {}
        with bots_frozen(old, old_http):
            kept.waiting = create(ADA, INVITE, **newer)
            kept.bots = [create(ADA, BOT, first_seat=1, **terms) for terms in ({}, newer)]
            kept.clocks = [create(ADA, BEN, turn_seconds=3, **terms) for terms in ({}, newer)]
            old.stop()
        kept.all = [*kept.played, kept.waiting, *kept.bots, *kept.clocks]
        for match in kept.all:
            match.http = http
        yield kept
        assert_no_errors(current)


def play_on_both(match, old_http, current_http):
    """Plays to the end. The old instance gets the first moves and then every other one. Returns their events."""
    chance, events = random.Random(0), []
    while match.game["status"] == "active":
        action, body = some_move(match.game, chance)
        headers = bearer(match.tokens[match.game["turn"]["seat"]]) | new_key()
        request = {"url": f"{match.path}/{action}", "json": body, "headers": headers}
        is_for_old = match.game["version"] < 10 or match.game["version"] % 2
        reply = (old_http if is_for_old else current_http).post(**request)
        if is_for_old and reply.status_code == 503:
            reply = current_http.post(**request)
        match.game = body_of(reply)["game"]
        events += reply.json()["events"]
    return events


def test_its_bots_move_with_no_request(forgotten):
    for match in forgotten.bots:
        assert await_event(forgotten.receiver, match.id, "rolled")["seat"] == 1


def test_its_clocks_run_out_with_no_request(forgotten):
    for match in forgotten.clocks:
        assert await_event(forgotten.receiver, match.id, "game_finished")["reason"] == "timeout"


def test_its_games_are_listed(forgotten):
    ids = [match.id for match in reversed(forgotten.all)]
    for query in ({}, {"player": "ada"}, {"reference": "late"}):
        assert listed_ids(forgotten.http, HOST, **query) == ids


def test_its_waiting_game_reads_as_it_was_created_and_can_be_joined(forgotten):
    match = forgotten.waiting
    assert differences(match.created["game"], match.refresh()) == []
    assert join(match, 1).play(moves=1)


def test_every_move_that_either_acknowledged_is_kept_and_posted(forgotten):
    for match, acknowledged in zip(forgotten.played, forgotten.acknowledged, strict=True):
        events = match.events()
        assert differences(acknowledged, [event for event in events if event["version"] > 1]) == []
        assert_verifies(forgotten.http.get(f"{match.path}/record"))
        await_event(forgotten.receiver, match.id, "game_finished")
        assert posted_events(forgotten.receiver, match.id) == events


def test_nothing_old_is_left_once_it_has_stopped(forgotten):
    assert_nothing_old_is_left(forgotten.redis)

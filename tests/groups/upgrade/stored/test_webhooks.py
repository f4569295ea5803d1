"""Webhooks that were queued arrive, at the right address, and go on from where they were."""

import threading
from types import SimpleNamespace

from harness.processes import eventually
from tests.groups.upgrade.support.clients import ADA, BEN, PATIENCE_SECONDS
from tests.groups.upgrade.support.differences import differences
from tests.groups.upgrade.support.services import as_host, await_event, posted_events
from tests.groups.upgrade.support.subjects import stored
from tests.groups.upgrade.support.upgrading import OWN_ADDRESS_HOST
from tests.support.playing import Match

# An instance sends 64 messages at once to one address. While those hang, the others wait.
MORE_THAN_AT_ONCE = 70


def game_of(message):
    return message["data"]["update"]["game"]["id"]


def queue_webhooks(old, receiver, host):
    """One game whose messages all arrived, one whose later ones failed, and many whose first hangs or waits."""

    def create(reference):
        return Match(old.http, players=[ADA, BEN], headers=host, reference=reference)

    kept = SimpleNamespace(receiver=receiver, delivered=create("delivered"), failed=create("failed"))
    for match in (kept.delivered, kept.failed):
        await_event(receiver, match.id, "turn_started")
    has_stopped = threading.Event()

    def answer(message):
        if has_stopped.is_set():
            return 204
        if message["data"].get("reference") == "waiting":
            has_stopped.wait(PATIENCE_SECONDS)
            return 503
        return 503 if game_of(message) == kept.failed.id else 204

    receiver.answer = answer
    receiver.handle_error = lambda *_: None  # the sender of a message that hung is gone
    kept.failed.play(moves=3)
    eventually(lambda: sum(game_of(message) == kept.failed.id for _, message in receiver.attempts) > 1)

    @old.just_before_the_stop
    def create_many():
        kept.waiting = [create("waiting") for _ in range(MORE_THAN_AT_ONCE)]

    old.while_nothing_runs(has_stopped.set)
    return kept


@stored()
def webhooks(old):
    queued = [queue_webhooks(old, old.receiver, old.host)]
    if old.is_at_least("1.1.0"):
        queued.append(queue_webhooks(old, old.own_receiver, as_host(OWN_ADDRESS_HOST)))
    return queued


def await_all_events(receiver, match):
    def have_arrived():
        return [event["version"] for event in posted_events(receiver, match.id)][-1:] == [
            match.game["version"]
        ]

    eventually(have_arrived, PATIENCE_SECONDS)
    assert differences(posted_events(receiver, match.id), match.events()) == []


def test_messages_that_had_failed_go_on_after_the_last_that_arrived(webhooks):
    for each in webhooks:
        await_all_events(each.receiver, each.failed)
        first, *later = (message["data"] for message in each.receiver.about(each.failed.id))
        assert {message["update"]["after"] for message in later} == {1}
        assert differences(first, later[0], ignoring=["update"]) == []


def test_a_message_that_had_arrived_is_not_sent_again_and_the_next_follows_it(webhooks):
    for each in webhooks:
        each.delivered.move("roll")
        await_all_events(each.receiver, each.delivered)
        updates = [message["data"]["update"] for message in each.receiver.about(each.delivered.id)]
        assert [(update["after"], update["through"]) for update in updates] == [(0, 1), (1, 2)]


def test_messages_that_hung_or_waited_arrive_at_their_own_address(webhooks):
    for each in webhooks:
        for match in each.waiting:
            await_all_events(each.receiver, match)
        ids = {match.id for match in (each.delivered, each.failed, *each.waiting)}
        for other in webhooks:
            if other is not each:
                assert not ids & {game_of(message) for _, message in other.receiver.attempts}
        assert each.receiver.refused == []

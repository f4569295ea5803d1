"""An instance that has not yet heard of a failover reads old data. It must refuse nothing on that ground."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.processes import Service, eventually
from tests.faults.support.setups import Pair
from tests.support.playing import Guest, Match, client_for, problem_of
from tests.support.seeking import Seeker


@pytest.fixture(scope="module")
def failover():
    """Clients of an instance on the old primary and of one on the new, and two games that both primaries have."""
    with ExitStack() as stack:
        pair = stack.enter_context(Pair())
        behind = stack.enter_context(client_for(stack.enter_context(Service(pair.primary.url))))
        matches = [Match(behind, first_seat=0) for _ in range(2)]
        pair.replica.ask("REPLICAOF", "NO", "ONE")
        ahead = stack.enter_context(client_for(stack.enter_context(Service(pair.replica.url))))
        yield behind, ahead, matches


def test_the_repeat_of_an_acknowledged_move_is_not_called_stale(failover):
    behind, ahead, (match, _) = failover
    match.move("roll", http=ahead)
    body = {"positions": [0], "expected_version": match.game["version"]}
    match.move("reroll", body, key="again", http=ahead)
    problem_of(match.send("reroll", body, key="again", http=behind), 503, "unavailable")


def test_a_legal_move_is_not_called_illegal(failover):
    behind, ahead, (_, match) = failover
    match.move("roll", http=ahead)
    problem_of(match.send("reroll", {"positions": [0]}, http=behind), 503, "unavailable")


def test_a_new_game_is_not_called_missing(failover):
    behind, ahead, _ = failover
    match = Match(ahead)
    problem_of(match.send("roll", http=behind), 503, "unavailable")
    for path in (match.path, f"{match.path}/events", f"{match.path}/events?wait=1", f"{match.path}/record"):
        problem_of(behind.get(path), 503, "unavailable")


def test_a_new_session_is_not_called_ended(failover):
    behind, ahead, _ = failover
    problem_of(Guest(ahead).ask("GET", "/v1/me", http=behind), 503, "unavailable")


def test_a_long_poll_does_not_end_with_a_sign_out_that_the_failover_took_back():
    with Pair() as pair, Service(pair.primary.url) as service, client_for(service) as behind:
        ada = Seeker(behind)
        seek = ada.seek({"ruleset": "duel", "turn_seconds": 3600})
        with ThreadPoolExecutor() as threads:
            poll = threads.submit(ada.ask, "GET", f"/v1/seeks/{seek['id']}?wait=5")
            eventually(lambda: pair.primary.ask("PUBSUB", "CHANNELS", f"*{ada.id}*"), what="the poll waits")
            pair.replica.ask("REPLICAOF", "NO", "ONE")
            problem_of(ada.ask("DELETE", "/v1/me/session"), 503, "unavailable")
            problem_of(poll.result(), 503, "unavailable")

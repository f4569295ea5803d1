"""Replacing every replica under load. Its history also serves to show that each of the checker's rules can fail."""

import pickle

import pytest

from tests.faults.checker import check
from tests.faults.crowd import Acknowledgement
from tests.faults.setups import Node
from tests.faults.trial import Trial, stop_a_replica

pytestmark = pytest.mark.timeout(1800)


def restart_each_replica(trial):
    for replica in trial.replicas:
        stop_a_replica(trial, replica)
        trial.crowd.await_progress()


@pytest.fixture(scope="module")
def evidence(long):
    with Node() as redis, Trial(redis.url) as trial:
        trial.suffer([restart_each_replica], long)
        return trial.assert_nothing_is_wrong()


def test_no_request_that_is_retried_fails(evidence):
    history, _, _ = evidence
    assert history.surprises == []
    assert len(history.acknowledgements) >= 72


def _rolls(history):
    return [each for each in history.acknowledgements if each.update["events"][0]["type"] == "rolled"]


def lose_a_move(history, posted, stored):
    _rolls(history)[0].update["events"][0]["entropy"] = "another"


def lose_a_game(history, posted, stored):
    stored.popitem()


def double_a_move(history, posted, stored):
    key = _rolls(history)[0].key
    history.acknowledgements = [each for each in history.acknowledgements if each.key != key]


def double_a_game(history, posted, stored):
    history.games.popitem()


def fork_a_game(history, posted, stored):
    history.acknowledgements.append(Acknowledgement("another", _rolls(history)[0].update))


def stall_a_game(history, posted, stored):
    next(iter(stored.values())).game["status"] = "active"


def change_a_record(history, posted, stored):
    game = next(iter(stored.values()))
    game.record = game.record.replace(b"Ada", b"Eve")


def skip_a_webhook(history, posted, stored):
    posted[:] = [update for update in posted if update["after"] > 0]


def repeat_in_a_stream(history, posted, stored):
    stream = next(filter(None, history.streams))
    stream.insert(0, stream[0])


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (lose_a_move, "lost"),
        (lose_a_game, "lost"),
        (double_a_move, "twice"),
        (double_a_game, "twice"),
        (fork_a_game, "fork"),
        (stall_a_game, "stuck"),
        (change_a_record, "corrupt"),
        (skip_a_webhook, "webhooks"),
        (repeat_in_a_stream, "stream"),
    ],
)
def test_the_checker_notices(evidence, tamper, finding):
    evidence = pickle.loads(pickle.dumps(evidence))  # a deep copy, and a quick one
    tamper(*evidence)
    assert list(check(*evidence)) == [finding]

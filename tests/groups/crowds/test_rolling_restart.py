"""Replacing every instance under load. Its history also serves to show that each of the checker's rules can fail."""

import pickle

import pytest

from tests.faults.support.checker import check
from tests.faults.support.profile_checker import check_profiles
from tests.faults.support.setups import Node
from tests.faults.support.table import Acknowledgement
from tests.faults.support.trial import Trial, stop_an_instance

pytestmark = pytest.mark.timeout(1800)


def restart_each_instance(trial):
    for instance in trial.instances:
        stop_an_instance(trial, instance)
        trial.crowd.await_progress()


@pytest.fixture(scope="module")
def evidence(long):
    with Node() as redis, Trial(redis.url) as trial:
        trial.suffer([restart_each_instance], long)
        return trial.assert_nothing_is_wrong([redis])


def test_no_request_that_is_retried_fails(evidence):
    history, *_ = evidence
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
    game = next(each for each in stored.values() if b"Ada" in each.record)
    game.record = game.record.replace(b"Ada", b"Eve")


def skip_a_webhook(history, posted, stored):
    posted[:] = [update for update in posted if update["after"] > 0]


def repeat_in_a_stream(history, posted, stored):
    stream = next(filter(None, history.streams))
    stream.insert(0, stream[0])


def end_a_series_early(history, posted, stored):
    games = [each.game for each in stored.values() if each.game["options"].get("rematch") == "auto"]
    del next(game for game in games if "next_game_id" in game)["next_game_id"]


def erase_the_wrong_seat(history, posted, stored):
    players = next(each.game["players"] for each in stored.values() if "erased" in each.game["players"][1])
    players[0]["erased"] = players[1].pop("erased")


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
        (end_a_series_early, "series"),
        (erase_the_wrong_seat, "twice"),
    ],
)
def test_the_checker_notices(evidence, tamper, finding):
    evidence = pickle.loads(pickle.dumps(evidence[:3]))  # a deep copy, and a quick one
    tamper(*evidence)
    assert list(check(*evidence)) == [finding]


def _regular(people, traces):
    return max(people, key=lambda person: len(traces.histories.get(person.id, ())))


def keep_a_deleted_name(people, traces):
    traces.redis += next(person.name for person in people if person.is_deleted).encode()


def keep_an_erased_reference(people, traces):
    traces.redis += next(person.reference for person in people if person.is_erased).encode()


def lose_an_address(people, traces):
    traces.redis = traces.redis.replace(_regular(people, traces).push_address.encode(), b"")


def leave_a_game_out_of_a_history(people, traces):
    traces.histories[_regular(people, traces).id].pop()


def show_an_old_version_at_home(people, traces):
    traces.homes[_regular(people, traces).id][0]["version"] -= 1


def lose_the_push_messages(people, traces):
    traces.pushed.clear()


def push_to_everyone(people, traces):
    traces.pushed += [each | {"token": _regular(people, traces).push_address} for each in traces.pushed]


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (keep_a_deleted_name, "left over"),
        (keep_an_erased_reference, "left over"),
        (lose_an_address, "lost"),
        (leave_a_game_out_of_a_history, "lists"),
        (show_an_old_version_at_home, "lists"),
        (lose_the_push_messages, "push"),
        (push_to_everyone, "push"),
    ],
)
def test_the_checker_of_profiles_notices(evidence, tamper, finding):
    history, _, stored, traces = evidence
    traces = pickle.loads(pickle.dumps(traces))
    tamper(history.people, traces)
    assert list(check_profiles(history.people, traces, stored)) == [finding]

"""A longer retention applies to all stored games. A shorter one applies from a game's next change."""

import time
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest

from dicehall_service.games.storage import keys
from dicehall_service.games.storage.queues import EXPIRY
from dicehall_service.platform.redis.partitions import PARTITIONS, key_in, partition_of
from harness.processes import RedisServer, Service, eventually
from tests.support.playing import API_KEYS, AS_HOST, Guest, Match, client_for, problem_of

SHORT = timedelta(seconds=4)
SHORT_DAYS = SHORT / timedelta(days=1)


@pytest.fixture
def redis():
    with RedisServer() as server:
        yield server


@contextmanager
def serving(redis, **retention):
    with (
        Service(redis.url, api_keys=API_KEYS, open_creation="true", **retention) as service,
        client_for(service) as http,
    ):
        yield http
        assert '"level":"error"' not in service.log()


def kept_for(game):
    return datetime.fromisoformat(game["expires_at"]) - datetime.fromisoformat(game["updated_at"])


def wait_until_expiry(game):
    time.sleep(max(0, datetime.fromisoformat(game["expires_at"]).timestamp() + 0.01 - time.time()))


def running_finished_and_cancelled(http):
    running, finished = Match(http), Match(http)
    cancelled = Match(http, players=[{"name": "Ada"}, {"invite": True}])
    for match in (finished, cancelled):
        match.move("resign", seat=0)
    return running, finished, cancelled


def days_kept(http, matches):
    return [kept_for(http.get(match.path).raise_for_status().json()) / timedelta(days=1) for match in matches]


def retention_notes(redis):
    with redis.client() as client:
        return [client.get(key_in(partition, "retention")) for partition in PARTITIONS]


@contextmanager
def restarted(redis, **retention):
    """A service that has gone through the stored games with its new retention."""
    before = set(retention_notes(redis))
    with serving(redis, **retention) as http:
        eventually(lambda: before.isdisjoint(retention_notes(redis)))
        yield http


def test_each_retention_can_be_raised_and_a_lower_one_applies_from_the_next_change(redis):
    with restarted(redis, retention_days=2, finished_retention_days=90) as http:
        running, finished, _ = matches = running_finished_and_cancelled(http)
        assert days_kept(http, matches) == [2, 90, 2]
    with restarted(redis, retention_days=2, finished_retention_days=900) as http:
        assert days_kept(http, matches) == [2, 900, 2]
    with restarted(redis, retention_days=50, finished_retention_days=900) as http:
        assert days_kept(http, matches) == [50, 900, 50]
        assert [http.get(match.path).json()["updated_at"] for match in matches] == [
            match.game["updated_at"] for match in matches
        ]
    with restarted(redis, retention_days=1) as http, redis.client() as client:
        assert days_kept(http, matches) == [50, 900, 50]
        running.move("roll", http=http)
        finished.move("rematch", seat=0, http=http)
        assert days_kept(http, matches) == [1, 1, 50]
        for match in (running, finished):
            removal_ms = client.zscore(EXPIRY.keys[partition_of(match.id)], match.id)
            assert removal_ms == round(datetime.fromisoformat(match.game["expires_at"]).timestamp() * 1000)


def test_games_that_a_raise_has_saved_outlive_their_old_expiry_even_if_it_is_lowered_again(redis):
    with restarted(redis, retention_days=SHORT_DAYS) as http:
        matches = running_finished_and_cancelled(http)
        assert [kept_for(match.game) for match in matches] == [SHORT] * 3
        events = [match.events() for match in matches]
    with restarted(redis, retention_days=3, finished_retention_days=7):
        pass  # nobody reads the games meanwhile
    with restarted(redis, retention_days=SHORT_DAYS) as http:
        wait_until_expiry(matches[-1].game)
        assert days_kept(http, matches) == [3, 7, 3]
        assert [http.get(f"{match.path}/events").json()["events"] for match in matches] == events
        matches[0].move("roll", http=http)


def test_an_expired_game_is_404_at_once_and_then_leaves_nothing(redis):
    with serving(redis, retention_days=SHORT_DAYS / 2) as http, redis.client() as client:
        ada, ben = Guest(http), Guest(http, "Ben")
        running, finished = ada.against(ben), ada.against(ben)
        finished.move("resign", seat=0, key="k")
        hosted = Match(http, players=[{"name": "Ada", "reference": "u1"}, {"name": "Ben"}], headers=AS_HOST)
        matches = running, finished, hosted

        def remove_at(moment_ms):
            for match in matches:
                client.zadd(EXPIRY.keys[partition_of(match.id)], {match.id: moment_ms}, xx=True)

        remove_at(2**50)  # as if the job were far behind
        wait_until_expiry(hosted.game)
        for match in matches:
            assert client.exists(keys.game(match.id))
            problem_of(http.get(match.path), 404, "game_not_found")
            problem_of(http.get(f"{match.path}/events"), 404, "game_not_found")
            problem_of(match.send("resign", seat=0), 404, "game_not_found")
        assert (ada.games(), ada.get("/v1/me/history")["games"]) == ([], [])
        for query in ("", "?player=u1"):
            assert http.get(f"/v1/games{query}", headers=AS_HOST).json() == {"games": []}

        remove_at(0)  # Ben has not read his lists, so only the job can clear those
        eventually(lambda: not any(match.id.encode() in redis.dump() for match in matches))
        assert client.keys("*:list:*") == []

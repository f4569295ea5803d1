"""`stats` in `GET /v1/me`. The shared service has no archive, and they need none."""

import pytest

from dicehall_service.home.stats import TO_COUNT
from dicehall_service.platform.redis.partitions import partition_of
from harness.processes import eventually
from tests.support.archives import wait_until_evicted
from tests.support.playing import AS_HOST, Guest, Match

INVITE, BOT = {"invite": True}, {"bot": "easy"}


def counts(ruleset="duel", **numbers):
    return {
        "ruleset": ruleset,
        "games": 0,
        "wins": 0,
        "best_streak": 0,
        "bot_games": 0,
        "bot_wins": 0,
    } | numbers


def stats_of(guest):
    return guest.get("/v1/me")["stats"]


def wait_until_counted(redis_server, match):
    with redis_server.client() as redis:
        eventually(lambda: redis.zscore(TO_COUNT.keys[partition_of(match.id)], match.id) is None)


@pytest.fixture
def resign(redis_server):
    def resign(match, seat):
        match.move("resign", seat=seat)
        wait_until_counted(redis_server, match)
        return match

    return resign


def test_they_start_empty_and_only_the_profile_itself_sees_them(http, resign):
    ada, ben = Guest(http), Guest(http)
    assert stats_of(ada) == []
    resign(ada.against(ben), 1)
    assert stats_of(ada) == [counts(games=1, wins=1, best_streak=1)]
    assert stats_of(ben) == [counts(games=1)]
    assert "stats" not in ben.get(f"/v1/profiles/{ada.id}")
    assert "stats" not in http.get(f"/v1/profiles/{ada.id}").json()


def test_the_best_streak_is_the_longest_run_of_wins_against_people(http, resign):
    ada, ben = Guest(http), Guest(http)
    best = []
    for loser in (1, 1, 0, 1, 1, 1, 0, 1):
        resign(ada.against(ben), loser)
        best.append(stats_of(ada)[0]["best_streak"])
    assert best == [1, 2, 2, 2, 2, 3, 3, 3]
    assert stats_of(ada) == [counts(games=8, wins=6, best_streak=3)]
    assert stats_of(ben) == [counts(games=8, wins=2, best_streak=1)]


def test_other_rulesets_bots_and_cancelled_games_break_no_streak(http, resign):
    ada, ben = Guest(http), Guest(http)
    resign(ada.against(ben), 1)
    resign(ada.against(ben, ruleset="kingdom"), 0)
    resign(ada.create(BOT, first_seat=0), 0)
    assert resign(ada.create(INVITE), 0).game["result"]["reason"] == "cancelled"
    resign(ada.against(ben), 1)
    assert stats_of(ada) == [counts(games=2, wins=2, best_streak=2, bot_games=1), counts("kingdom", games=1)]


def hosts_game(guest, others, winners, redis_server):
    """The guest has seat 0, and the host decides."""
    match = Match(guest.http, "kingdom", [INVITE, *others], AS_HOST, first_seat=0)
    guest.join(match, 0)
    assert guest.http.post(f"{match.path}/end", json={"winners": winners}, headers=AS_HOST).status_code == 200
    wait_until_counted(redis_server, match)


def test_a_game_is_a_bots_game_only_without_another_person(http, redis_server):
    ada = Guest(http)
    hosts_game(ada, [BOT, BOT], [0], redis_server)
    hosts_game(ada, [BOT], [1], redis_server)
    assert stats_of(ada) == [counts("kingdom", bot_games=2, bot_wins=1)]
    hosts_game(ada, [BOT, {"name": "Ben"}], [0, 2], redis_server)
    hosts_game(ada, [{"name": "Ben"}], [], redis_server)
    assert stats_of(ada) == [counts("kingdom", games=1, wins=1, best_streak=1, bot_games=2, bot_wins=1)]


@pytest.mark.parametrize("dice", [{"dice_mode": "seeded", "seed": "known"}, {"dice_mode": "table"}])
def test_dice_that_are_not_fair_do_not_count(http, resign, dice):
    ada, ben = Guest(http), Guest(http)
    resign(ada.against(ben, **dice), 1)
    assert stats_of(ada) == stats_of(ben) == []


def test_a_game_counts_once_when_its_job_is_repeated_or_it_changes_later(http, redis_server, resign):
    ada, ben = Guest(http), Guest(http)
    match = resign(ada.against(ben), 1)
    with redis_server.client() as redis:  # as if its instance had died before it removed the entry
        redis.execute_command(*TO_COUNT.put(match.id, 0))
    wait_until_counted(redis_server, match)
    match.move("rematch", seat=0)
    assert ben.ask("DELETE", "/v1/me").status_code == 204
    wait_until_counted(redis_server, match)
    assert stats_of(ada) == [counts(games=1, wins=1, best_streak=1)]


def test_each_game_of_a_series_counts_and_so_does_a_win_over_a_deleted_profile(http, redis_server, resign):
    ada, ben = Guest(http), Guest(http)
    match = resign(ada.against(ben, wins_needed=3, rematch="auto"), 1)
    match.game = {"id": match.game["next_game_id"]}
    assert ben.ask("DELETE", "/v1/me").status_code == 204
    wait_until_counted(redis_server, match)
    assert stats_of(ada) == [counts(games=2, wins=2, best_streak=2)]
    assert ben.id.encode() not in redis_server.dump()


def test_they_outlast_a_game_that_is_archived_brought_back_and_deleted(archiving_http, archiving_redis):
    ada = Guest(archiving_http)
    match = ada.join(Match(archiving_http, players=[{"name": "Ben"}, INVITE], headers=AS_HOST))
    for action in ("resign", "rematch"):
        match.move(action, seat=0)
        wait_until_evicted(archiving_redis, match)
    assert archiving_http.delete(match.path, headers=AS_HOST).status_code == 204
    assert stats_of(ada) == [counts(games=1, wins=1, best_streak=1)]

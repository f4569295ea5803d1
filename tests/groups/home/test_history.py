"""The history's filters, and the export. Both read Redis and the archive."""

import re
from datetime import datetime

import pytest

from dicehall_service.home.history import GAMES_AT_ONCE
from dicehall_service.platform.redis.partitions import digest
from harness.processes import eventually
from tests.support.archives import wait_until_evicted
from tests.support.playing import Guest, problem_of
from tests.support.seeking import MatchedGame, Seeker, new_pool

BEN = {"name": "Ben"}


def finished(match, loser=0):
    match.move("resign", seat=loser)
    return match


def one_of_each_kind(ada, ben):
    kinds = [(ruleset, rated) for ruleset in ("duel", "kingdom") for rated in (True, False)]
    matches = []
    for ruleset, rated in kinds:
        matches.append(MatchedGame([ada, ben], new_pool(rated, ruleset=ruleset)))
        matches[-1].resign(ada)
    return matches


def whole_history(guest, **params):
    games, page = [], guest.get("/v1/me/history", **params)
    while "next_cursor" in page:
        games += page["games"]
        page = guest.get("/v1/me/history", **params, cursor=page["next_cursor"])
    return games + page["games"]


def latest_first(matches):
    return sorted(
        matches, key=lambda match: (datetime.fromisoformat(match.events()[-1]["at"]), match.id), reverse=True
    )


def test_the_filters_find_games_in_both_stores_on_every_page(archiving_http, archiving_redis):
    ada, ben = Seeker(archiving_http), Seeker(archiving_http)
    archived = one_of_each_kind(ada, ben)
    wait_until_evicted(archiving_redis, *archived)
    matches = [*archived, *one_of_each_kind(ada, ben)]  # these are on their way, so some are in both
    matches = latest_first(matches)
    for ruleset in (None, "duel", "kingdom"):
        for rated in (None, True, False):
            expected = [
                match.id
                for match in matches
                if ruleset in (None, match.game["ruleset"])
                and rated in (None, match.game["options"].get("rated", False))
            ]
            assert len(expected) == 8 // (2 if ruleset else 1) // (1 if rated is None else 2)
            given = {
                name: value
                for name, value in {"ruleset": ruleset, "rated": rated}.items()
                if value is not None
            }
            for limit in (1, 3, 50):
                assert [each["id"] for each in whole_history(ada, limit=limit, **given)] == expected, given


def test_the_filters_need_no_archive_and_a_summary_says_if_it_is_rated(http):
    ada, ben = Seeker(http), Seeker(http)
    rated = finished(MatchedGame([ada, ben], {"ruleset": "kingdom", "turn_seconds": 86_400}))
    friendly = finished(ada.against(ben))
    for params, match in [
        ({"rated": True}, rated),
        ({"ruleset": "duel"}, friendly),
        ({"rated": False}, friendly),
    ]:
        assert [each["id"] for each in whole_history(ada, limit=1, **params)] == [match.id]
    assert whole_history(ada, ruleset="duel", rated=True) == []
    for games in (ada.games(), whole_history(ada)):
        assert {each["id"]: each.get("rated") for each in games} == {rated.id: True, friendly.id: None}


@pytest.mark.parametrize(("name", "value"), [("ruleset", "chess"), ("rated", "maybe")])
def test_a_bad_filter_is_named(http, name, value):
    problem = problem_of(Guest(http).ask("GET", f"/v1/me/history?{name}={value}"), 422, "invalid_request")
    assert [error["parameter"] for error in problem["errors"]] == [name]


def test_a_vote_on_an_archived_game_shows_in_the_history_and_does_not_move_it(
    archiving_http, archiving_redis
):
    ada, ben = Guest(archiving_http), Guest(archiving_http)
    matches = latest_first([finished(ada.against(ben)) for _ in range(2)])
    wait_until_evicted(archiving_redis, *matches)
    matches[1].move("rematch", seat=1)
    for _ in ("in Redis", "in the archive"):
        shown = [(each["id"], each["needs_you"], each.get("rematch_votes")) for each in whole_history(ada)]
        assert shown == [(matches[0].id, False, None), (matches[1].id, True, [1])]
        wait_until_evicted(archiving_redis, *matches)


def test_the_export_has_every_game_once(archiving_http, archiving_redis):
    ada = Guest(archiving_http)
    over = [finished(ada.create(BEN)) for _ in range(GAMES_AT_ONCE + 5)]
    wait_until_evicted(archiving_redis, *over[:5])
    unfinished = [ada.create(BEN), ada.create({"invite": True})]
    reply = ada.ask("GET", "/v1/me/export")
    assert reply.headers["content-disposition"].startswith("attachment")
    assert reply.headers["cache-control"] == "no-store"
    games = reply.json()["games"]
    assert {each["id"] for each in games[:2]} == {match.id for match in unfinished}
    assert games[2:] == whole_history(ada)
    assert {each["id"] for each in games[2:]} == {match.id for match in over}


def test_the_export_has_the_profile_and_its_opponents(http):
    ada, ben, cleo, blocked, deleted, cancelled = (Seeker(http, name) for name in "ABCDEF")
    for other, loser in [(ben, 0), (ben, 1), (ben, 1), (blocked, 0), (deleted, 0)]:
        finished(ada.against(other), loser)
    last = finished(ada.against(cleo))
    finished(cancelled.join(ada.create({"invite": True}, {"invite": True}, ruleset="kingdom")))
    ada.block(blocked)
    deleted.ask("DELETE", "/v1/me")
    eventually(lambda: ada.get("/v1/me")["stats"][0]["games"] == 6)
    export = ada.get("/v1/me/export")
    assert export.keys() == {"profile", "opponents", "games"}
    assert export["profile"] == ada.get("/v1/me")
    assert export["opponents"][0].pop("last_played_at") == last.game["updated_at"]
    del export["opponents"][1]["last_played_at"]
    assert export["opponents"] == [
        {"profile_id": cleo.id, "name": "C", "games": 1, "wins": 0, "losses": 1},
        {"profile_id": ben.id, "name": "B", "games": 3, "wins": 2, "losses": 1},
    ]


def test_the_export_has_no_secret(http, redis_server):
    ada, ben = Guest(http), Guest(http)
    waiting, running = ada.create({"invite": True}), ada.create(BEN)
    seeded = ada.against(ben, dice_mode="seeded", seed="a seed of her own")
    code = ada.ask("POST", "/v1/me/transfer-codes").json()["transfer_code"]
    text = ada.ask("GET", "/v1/me/export").text
    assert all(match.id in text for match in (waiting, running, seeded))
    seed = finished(running).game["fairness"]["seed"]
    secrets = [ada.token, ben.token, code, waiting.invites[1], running.tokens[1], seed, "a seed of her own"]
    assert [secret for secret in secrets if secret in text] == []
    assert not re.search('token|secret|seed|hash|invite"', text)


def test_the_export_is_given_once_a_minute_on_all_instances(http, other_http, redis_server):
    ada, ben = Guest(http), Guest(http)
    ada.get("/v1/me/export")
    refused = ada.ask("GET", "/v1/me/export", http=other_http)
    assert "once a minute" in problem_of(refused, 429, "rate_limited")["detail"]
    assert 30 < int(refused.headers["retry-after"]) <= 60
    ben.get("/v1/me/export")
    with redis_server.client() as redis:  # the minute passes
        assert redis.pexpire(f"dicehall:limit:exports:{digest(ada.id)}", 1)
    eventually(lambda: ada.ask("GET", "/v1/me/export").status_code == 200)


def test_without_the_database_both_are_503_and_the_export_can_be_repeated(
    archiving_http, archiving_redis, database
):
    ada = Guest(archiving_http)
    match = finished(ada.create(BEN))
    wait_until_evicted(archiving_redis, match)
    with database.away():
        for path in ("/v1/me/history", "/v1/me/history?rated=false", "/v1/me/export", "/v1/me/export"):
            problem_of(ada.ask("GET", path), 503, "unavailable")
    eventually(lambda: archiving_http.get(match.path).status_code == 200)
    assert [each["id"] for each in ada.get("/v1/me/export")["games"]] == [match.id]

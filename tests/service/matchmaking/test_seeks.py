"""One profile's seeks: making, reading, cancelling, and their limits."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from dicehall_engine import verify_record
from dicehall_service.matchmaking.keys import PARTITION
from harness.processes import eventually
from tests.support.playing import DUEL, client_for, problem_of
from tests.support.seeking import SHORTEST_SECONDS, MatchedGame, Seeker, new_pool

DAY_MS = 86_400_000


def seconds_left(seek):
    return datetime.fromisoformat(seek["expires_at"]).timestamp() - time.time()


@pytest.mark.parametrize(("ruleset", "players"), [("duel", 2), ("kingdom", 2), ("kingdom", 4)])
def test_strangers_on_two_instances_get_a_game(http, other_http, ruleset, players):
    terms = new_pool(rated=True, ruleset=ruleset, player_count=players)
    *early, last = [Seeker((http, other_http)[seat % 2], f"Seeker {seat}") for seat in range(players)]
    reply = early[0].try_seek(terms)
    first = reply.json()
    assert (reply.status_code, reply.headers["location"]) == (201, f"/v1/seeks/{first['id']}")
    assert first == terms | {
        "id": first["id"],
        "rated": True,
        "status": "waiting",
        "expires_at": first["expires_at"],
    }
    seeks = [first, *(each.seek(terms) for each in early[1:]), last.seek(terms)]
    assert [each["status"] for each in seeks] == ["waiting"] * (players - 1) + ["matched"]

    game = http.get(f"/v1/games/{seeks[-1]['game_id']}").json()
    for seeker, seek in zip([*early, last], seeks, strict=True):
        assert seeker.read(seek)["game_id"] == game["id"]
        home = seeker.get("/v1/me/games")
        assert ([each["id"] for each in home["games"]], home["seeks"]) == ([game["id"]], [])
    assert {(each["profile_id"], each["name"]) for each in game["players"]} == {
        (each.id, each.name) for each in (*early, last)
    }
    assert (game["status"], game["ruleset"], game["fairness"]["dice_mode"]) == ("active", ruleset, "fair")
    standard_rules = http.post("/v1/games", json=DUEL | {"ruleset": ruleset}).json()["game"]["options"]
    assert game["options"] == standard_rules | {
        "turn_seconds": terms["turn_seconds"],
        "hints": False,
        "no_show": "drops_out",
        "rated": True,
    }


def test_a_matched_game_is_played_with_session_tokens_and_its_record_verifies(http):
    match = MatchedGame([Seeker(http), Seeker(http)], new_pool(rated=True))
    match.play()
    assert verify_record(http.get(f"{match.path}/record").content)


def test_the_default_clocks_are_rated_and_a_seek_lasts_at_least_45_seconds(service):
    with client_for(service) as http:
        ada = Seeker(http)
        for clock, rated in [(5, False), (30, True), (120, True), (121, False), (600, True), (86_400, True)]:
            seek = ada.seek({"ruleset": "kingdom", "player_count": 4, "turn_seconds": clock})
            assert seek["rated"] == rated
            assert max(clock, 45) - 5 < seconds_left(seek) <= max(clock, 45)
            ada.cancel(seek)


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"rated": True}, "/rated"),
        ({"player_count": 3}, "/player_count"),
        ({"ruleset": "kingdom", "player_count": 1}, "/player_count"),
        ({"ruleset": "chess"}, "/ruleset"),
        ({"turn_seconds": 0}, "/turn_seconds"),
        ({"bot_after_seconds": -1}, "/bot_after_seconds"),
        ({"hints": True}, "/hints"),
    ],
)
def test_bad_terms_are_refused_by_name(http, change, pointer):
    ada = Seeker(http)
    problem = problem_of(ada.try_seek(new_pool() | change), 422, "invalid_request")
    assert problem["errors"][0]["pointer"] == pointer
    assert ada.get("/v1/me/games")["seeks"] == []


def test_a_seek_needs_a_session_and_is_nobody_elses_business(http):
    ada, ben = Seeker(http), Seeker(http)
    seek = ada.seek(new_pool())
    problem_of(http.post("/v1/seeks", json={}), 401, "unauthenticated")
    for method in ("GET", "DELETE"):
        problem_of(http.request(method, f"/v1/seeks/{seek['id']}"), 401, "unauthenticated")
        for seek_id in (seek["id"], "0" * 34, "receipt:00"):
            problem_of(ben.ask(method, f"/v1/seeks/{seek_id}"), 404, "seek_not_found")
    assert ada.read(seek)["status"] == "waiting"


def test_a_cancelled_seek_matches_nobody_and_a_matched_one_stays_matched(http):
    ada, ben, terms = Seeker(http), Seeker(http), new_pool()
    seek = ada.seek(terms)
    assert ada.cancel(seek)["status"] == "cancelled"
    assert ada.cancel(seek) == ada.read(seek, wait=30)
    bens = ben.seek(terms)
    assert bens["status"] == "waiting"
    again = ada.seek(terms)
    assert again["id"] != seek["id"]
    assert (ben.cancel(bens)["status"], ben.cancel(bens)["game_id"]) == ("matched", again["game_id"])


def test_asking_again_gives_the_waiting_seek_even_at_one_moment(http, other_http):
    ada, terms = Seeker(http), new_pool()
    with ThreadPoolExecutor(8) as threads:
        seeks = list(threads.map(lambda each: ada.seek(terms, http=each), [http, other_http] * 4))
    seeks.append(ada.seek(terms, player_count=2, rated=False, bot_after_seconds=0))
    assert {(each["id"], each["status"], each.get("bot_after_seconds")) for each in seeks} == {
        (seeks[0]["id"], "waiting", None)
    }


def test_ten_seeks_may_wait(http, other_http):
    ada, pools = Seeker(http), [new_pool() for _ in range(14)]
    with ThreadPoolExecutor(14) as threads:
        replies = list(
            threads.map(lambda pool, each: ada.try_seek(pool, http=each), pools, [http, other_http] * 7)
        )
    assert sorted(each.status_code for each in replies) == [201] * 10 + [409] * 4
    problem_of(ada.try_seek(new_pool()), 409, "too_many_seeks")
    first = ada.get("/v1/me/games")["seeks"][0]
    assert ada.seek(new_pool(turn_seconds=first["turn_seconds"]))["id"] == first["id"]
    ada.cancel(first)
    ada.seek(new_pool())


def test_a_repeated_key_gives_its_seek_also_once_that_has_ended(http, other_http):
    ada, ben, terms = Seeker(http), Seeker(http), new_pool()
    first = ada.try_seek(terms, key="first")
    assert "idempotent-replayed" not in first.headers
    assert ada.seek(terms, key="asked again")["id"] == first.json()["id"]
    game_id = ben.seek(terms, key="first")["game_id"]
    for key in ("first", "asked again"):
        repeat = ada.try_seek(terms, key=key, http=other_http)
        assert (repeat.status_code, repeat.headers["idempotent-replayed"]) == (201, "true")
        assert (repeat.json()["id"], repeat.json()["game_id"]) == (first.json()["id"], game_id)
    problem_of(ada.try_seek(new_pool(), key="first"), 422, "idempotency_key_reused")
    assert ada.get("/v1/me/games")["seeks"] == []


def test_a_profile_with_a_hundred_unfinished_games_cannot_seek(http):
    ada = Seeker(http)
    matches = [ada.create({"name": "Ben"}) for _ in range(100)]
    problem_of(ada.try_seek(new_pool()), 409, "too_many_games")
    matches[0].move("resign", seat=0)
    ada.seek(new_pool())


def test_reading_keeps_a_seek_alive_and_an_unread_one_expires(http):
    pools = [new_pool(turn_seconds=1, ruleset="kingdom", player_count=count) for count in (2, 3, 4)]
    reader, homebody, absent = seekers = [Seeker(http) for _ in pools]
    read, at_home, unread = (each.seek(pool) for each, pool in zip(seekers, pools, strict=True))
    tag = homebody.ask("GET", "/v1/me/games").headers["etag"]
    until = time.monotonic() + SHORTEST_SECONDS + 0.3
    while time.monotonic() < until:
        assert reader.read(read)["status"] == "waiting"
        assert homebody.ask("GET", "/v1/me/games", {"if-none-match": tag}).status_code == 304
        time.sleep(0.1)
    assert datetime.fromisoformat(
        homebody.get("/v1/me/games")["seeks"][0]["expires_at"]
    ) > datetime.fromisoformat(at_home["expires_at"])
    assert (reader.cancel(read)["status"], homebody.cancel(at_home)["status"]) == ("cancelled", "cancelled")
    assert absent.get("/v1/me/games")["seeks"] == []
    assert absent.read(unread) == absent.cancel(unread) == unread | {"status": "expired"}


def test_a_seek_that_has_ended_is_kept_for_a_day(http, redis):
    ada = Seeker(http)
    old = [ada.cancel(ada.seek(new_pool())) for _ in range(2)]
    key = f"dicehall:{{{PARTITION}}}:past_seeks:{ada.id}"
    with redis.client() as client:
        assert DAY_MS - 60_000 < client.pttl(key) <= DAY_MS
        for seek, age_ms in zip(old, (DAY_MS - 60_000, DAY_MS), strict=True):
            script = """local seek = cjson.decode(redis.call('HGET', KEYS[1], ARGV[1]))
                seek.ended_at = seek.ended_at - ARGV[2]
                redis.call('HSET', KEYS[1], ARGV[1], cjson.encode(seek))"""
            client.eval(script, 1, key, seek["id"], age_ms)
        assert ada.read(old[0]) == old[0]
        problem_of(ada.ask("GET", f"/v1/seeks/{old[1]['id']}"), 404, "seek_not_found")
        new = ada.cancel(ada.seek(new_pool()))
        assert set(client.hkeys(key)) == {old[0]["id"].encode(), new["id"].encode()}


def test_a_poll_holds_while_the_seek_waits(http, other_http):
    ada, terms = Seeker(http), new_pool()
    seek, began = ada.seek(terms), time.monotonic()
    assert ada.read(seek, wait=1)["status"] == "waiting"
    assert time.monotonic() - began > 0.95
    with ThreadPoolExecutor() as threads:
        poll, began = threads.submit(ada.read, seek, wait=9), time.monotonic()
        time.sleep(0.1)
        game_id = Seeker(other_http).seek(terms)["game_id"]
        assert poll.result()["game_id"] == game_id
        assert time.monotonic() - began < 8


def a_new_seek(ada, terms):
    return lambda: ada.seek(terms), lambda home: len(home["seeks"]) == 1


def a_cancellation(ada, terms):
    seek = ada.seek(terms)
    return lambda: ada.cancel(seek), lambda home: not home["seeks"]


def a_match(ada, terms):
    ada.seek(terms)
    return lambda: Seeker(ada.http).seek(terms), lambda home: home["games"] and not home["seeks"]


@pytest.mark.parametrize("change", [a_new_seek, a_cancellation, a_match])
def test_a_poll_of_my_games_hears_of_seeks(http, other_http, change):
    ada = Seeker(http)
    make_it, shows_it = change(ada, new_pool())
    reply = ada.ask("GET", "/v1/me/games")
    with ThreadPoolExecutor() as threads:
        made = threads.submit(lambda: (time.sleep(0.1), make_it()))
        while not shows_it(reply.json()):  # each wait ends before a poll would look again by itself
            reply = ada.ask(
                "GET", "/v1/me/games?wait=8", {"if-none-match": reply.headers["etag"]}, other_http
            )
            assert reply.status_code == 200
            assert reply.json()["games"] or reply.json()["seeks"] or change is a_cancellation
        made.result()


def test_a_deleted_profile_leaves_no_seek_and_its_poll_ends(http, redis):
    zora, terms = Seeker(http), new_pool()
    seeks = [zora.seek(terms, key="once"), zora.cancel(zora.seek(new_pool()))]
    MatchedGame([zora, Seeker(http)], new_pool())
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(zora.ask, "GET", f"/v1/seeks/{seeks[0]['id']}?wait=30")
        time.sleep(0.1)
        assert zora.ask("DELETE", "/v1/me").status_code == 204
        problem_of(poll.result(), 401, "unauthenticated")
    stored = redis.dump()
    assert [each for each in (zora.id, *(seek["id"] for seek in seeks)) if each.encode() in stored] == []
    assert Seeker(http).seek(terms)["status"] == "waiting"


def test_nothing_stays_of_a_profile_that_is_deleted_while_it_is_matched(http, other_http, redis):
    deleted = []
    with ThreadPoolExecutor() as threads:
        for delay in range(12):
            zora, ben, terms = Seeker(http, "Zora"), Seeker(other_http), new_pool(rated=True)
            zora.seek(terms)
            racing = [
                threads.submit(ben.seek, terms),
                threads.submit(zora.try_seek, new_pool(), http=other_http),
            ]
            time.sleep(delay / 1000)
            assert zora.ask("DELETE", "/v1/me").status_code == 204
            assert racing[1].result().status_code in (201, 401)
            deleted.append((zora, ben, racing[0].result()))
    eventually(
        lambda: (stored := redis.dump()) and not any(each.id.encode() in stored for each, _, _ in deleted), 5
    )
    for _, ben, seek in deleted:
        if game_id := ben.cancel(seek).get("game_id"):  # she has left it before her first move
            assert http.get(f"/v1/games/{game_id}").json()["result"]["reason"] == "cancelled"
    assert b"Zora" not in redis.dump()

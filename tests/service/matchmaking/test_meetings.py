"""Who is kept apart, and which seeks end by themselves."""

from concurrent.futures import ThreadPoolExecutor

from dicehall_service.matchmaking import keys
from harness.processes import eventually
from tests.support.playing import AS_ADMIN
from tests.support.seeking import MatchedGame, Seeker, new_pool


def statuses(terms, *seekers):
    """Of a seek by each, which is then cancelled."""
    seeks = [each.seek(terms) for each in seekers]
    return {each.cancel(seek)["status"] for each, seek in zip(seekers, seeks, strict=True)}


def meetings_of(redis, seeker):
    with redis.client() as client:
        return dict(client.zrange(keys.meetings(seeker.id), 0, -1, withscores=True))


def test_two_who_share_a_matched_game_meet_again_only_when_it_ends(http):
    ada, ben, terms = Seeker(http), Seeker(http), new_pool()
    match = MatchedGame([ada, ben], new_pool())
    seek, _ = ada.seek(terms), ben.seek(terms)
    assert ada.read(seek)["status"] == "waiting"
    match.resign(ben)
    assert ada.read(seek, wait=20)["status"] == "matched"


def test_a_pair_that_seeks_in_many_pools_at_once_gets_one_game(http, other_http):
    ada, ben, pools = Seeker(http), Seeker(http), [new_pool() for _ in range(8)]
    for terms in pools:
        ada.seek(terms)
    with ThreadPoolExecutor(8) as threads:
        list(
            threads.map(lambda terms, instance: ben.seek(terms, http=instance), pools, [http, other_http] * 4)
        )
    eventually(ada.games)
    assert (len(ada.games()), len(ada.get("/v1/me/games")["seeks"])) == (1, 7)


def test_a_game_that_an_admin_deletes_keeps_nobody_apart(http):
    ada, ben = Seeker(http), Seeker(http)
    assert http.delete(MatchedGame([ada, ben], new_pool()).path, headers=AS_ADMIN).status_code == 204
    assert statuses(new_pool(), ada, ben) == {"matched"}


def test_after_a_no_show_the_two_are_apart_for_ten_minutes(http, redis):
    absent, ben = Seeker(http), Seeker(http)
    match = MatchedGame([absent, ben], new_pool())
    [while_running] = meetings_of(redis, ben).values()
    match.drop_out(absent)
    eventually(lambda: while_running not in meetings_of(redis, ben).values())
    with redis.client() as client:
        [until] = meetings_of(redis, ben).values()
        assert 570 < until / 1000 - client.time()[0] <= 601
    assert statuses(new_pool(), absent, ben) == {"cancelled"}
    assert statuses(new_pool(), Seeker(http), ben) == {"matched"}


def test_five_rated_games_in_a_day_keep_a_pair_out_of_rated_pools_only(http, redis):
    ada, ben = Seeker(http), Seeker(http)
    for number in range(5):
        MatchedGame([ada, ben], new_pool(rated=True)).resign((ada, ben)[number % 2])
    eventually(lambda: [each.split()[-1] for each in meetings_of(redis, ada)] == [b"rated"] * 5)
    assert statuses(new_pool(rated=True), ada, ben) == {"cancelled"}
    assert statuses(new_pool(), ada, ben) == {"matched"}
    ada.ask("DELETE", "/v1/me")
    assert meetings_of(redis, ben) == {}


def test_a_quick_match_cancels_the_other_quick_seeks_and_a_slow_one_none(http):
    ada = Seeker(http)
    quick, slow = ada.seek(new_pool(turn_seconds=3599)), ada.seek(new_pool(turn_seconds=3600))
    MatchedGame([ada, Seeker(http)], new_pool())
    assert ada.read(quick)["status"] == "waiting"
    MatchedGame([ada, Seeker(http)], new_pool(turn_seconds=3598))
    assert [ada.read(each)["status"] for each in (quick, slow)] == ["cancelled", "waiting"]
    ada.cancel(slow)


def test_seeks_end_with_the_last_session(http):
    ada, terms = Seeker(http), new_pool()
    seek = ada.seek(terms)
    code = ada.ask("POST", "/v1/me/transfer-codes").json()["transfer_code"]
    other = {
        "authorization": "Bearer " + http.post("/v1/sessions", json={"transfer_code": code}).json()["token"]
    }
    assert http.delete("/v1/me/session", headers=other).status_code == 204
    assert ada.read(seek)["status"] == "waiting"
    assert ada.ask("DELETE", "/v1/me/session").status_code == 204
    assert Seeker(http).seek(terms)["status"] == "waiting"

"""An instance dies after each single command of a request that spans partitions. The workers finish what it began."""

import itertools
from bisect import bisect_left
from uuid import uuid4

import pytest

from harness.fcm import Fcm, give_address
from harness.launcher import serve_with
from harness.processes import RedisServer, Service, eventually
from tests.support import planted
from tests.support.playing import API_KEYS, AS_HOST, Guest, Match, client_for

INVITE = {"invite": True}


@pytest.fixture(scope="module")
def redis():
    with RedisServer(appendonly="no") as redis:
        yield redis


@pytest.fixture(scope="module")
def service(redis):
    command = serve_with(planted.requests_are_cut_short)
    with (
        Fcm() as fcm,
        Service(redis.url, command, api_keys=API_KEYS, profiles="open", **fcm.settings) as service,
    ):
        yield service
        assert '"level":"error"' not in service.log()


@pytest.fixture
def http(service):
    with client_for(service) as http:
        yield http


def at_each_point(service, attempt):
    """What `attempt` gives for each header, until one lets its request run to the end."""
    outcomes, was_cut = [], True
    while was_cut:
        request_id = f"cut-{len(outcomes) + 1}-{uuid4().hex[:8]}"
        outcomes.append(attempt({"x-request-id": request_id}))
        was_cut = f"{request_id} is cut short." in service.log()
    assert len(outcomes) > 1, "nothing was cut short"
    return outcomes


def assert_lists_come_to_agree(guest, matches):
    def agree():
        games = [match.refresh() for match in matches]
        own = [game for game in games if guest.id in [each.get("profile_id") for each in game["players"]]]
        finished = {game["id"] for game in own if game["status"] == "finished"}
        listed = {game["id"] for game in guest.games()}, guest.get("/v1/me/history")["games"]
        return listed[0] == {game["id"] for game in own} and {game["id"] for game in listed[1]} == finished

    eventually(agree, what=f"{guest.name}'s lists agree with the games")


def test_a_join_and_an_end_reach_the_lists(service, http):
    ada, ben = Guest(http), Guest(http, "Ben")

    def join(cut):
        match = ada.create(INVITE)
        ben.ask("POST", f"{match.path}/join", cut, json={"invite": match.invites[1]})
        return match

    def resign(cut):
        match = ada.against(ben)
        ben.ask("POST", f"{match.path}/resign", cut)
        return match

    matches = [*at_each_point(service, join), *at_each_point(service, resign)]
    assert {match.refresh()["status"] for match in matches} == {"waiting", "active", "finished"}
    for guest in (ada, ben):
        assert_lists_come_to_agree(guest, matches)


def test_a_deletion_that_has_begun_finishes(service, redis, http):
    ben = Guest(http, "Ben")

    def delete(cut):
        zora = Guest(http, f"Zora {uuid4().hex[:8]}")
        zora.against(ben)
        ben.ask("PUT", f"/v1/me/blocks/{zora.id}")
        address = give_address(zora)
        zora.ask("DELETE", "/v1/me", cut)
        has_begun = zora.ask("GET", "/v1/me").status_code == 401
        return [zora.id, zora.name, address] if has_begun else []

    untouched, *begun = at_each_point(service, delete)
    assert not untouched
    assert all(begun)

    def nothing_is_left():
        stored = redis.dump()
        return not [trace for traces in begun for trace in traces if trace.encode() in stored]

    eventually(nothing_is_left, 60)


def test_a_repeat_finishes_an_erasure(service, redis, http):
    player = {"name": "Zora Erased", "reference": "user-to-erase"}
    matches = [Match(http, players=[player, {"name": "Ben"}], headers=AS_HOST) for _ in range(6)]

    def erase(reference, commands):
        cut = {"x-request-id": f"cut-{commands}-{uuid4().hex[:8]}"}
        return http.post("/v1/erasures", json={"player": reference}, headers=AS_HOST | cut)

    # An erasure begins with a look into every list, so the cuts start after that.
    look = bisect_left(range(2000), True, key=lambda commands: erase("nobody", commands).is_success)
    seen = set()
    for commands in itertools.count(look):
        reply = erase(player["reference"], commands)
        seen.add(sum("erased" in match.refresh()["players"][0] for match in matches))
        if reply.status_code == 200:
            break
    assert seen - {0, len(matches)}, "it was never cut half-way"
    assert [text for text in player.values() if text.encode() in redis.dump()] == []
    assert all(match.refresh()["result"]["winners"] == [1] for match in matches)

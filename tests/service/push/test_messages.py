"""Who gets which message, and what it says."""

import time
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from dicehall_service.games.storage import keys
from dicehall_service.games.storage.format import pack_game, unpack_game
from dicehall_service.push.jobs import PUSH
from dicehall_service.push.sender import RECHECK_MS
from harness import fcm
from harness.processes import eventually
from tests.support.playing import AS_HOST, Match

INVITE = {"invite": True}


def end_turn(match):
    seat = match.game["turn"]["seat"]
    while match.game["turn"]["seat"] == seat:
        match.play(1, seed=match.game["version"])


def move_deadline(world, match, seconds):
    """Behind the clock's back, so that nothing enforces it."""
    stored = unpack_game(world.redis.get(keys.game(match.id)))
    moved = replace(stored, deadline=stored.deadline + seconds * 1000, extended_at=stored.changed_at)
    world.redis.set(keys.game(match.id), pack_game(moved))


def test_the_player_on_turn_is_told_once_after_the_delay(world, ada):
    ben = world.player("Ben", field="fid", language="de")
    match = ada.against(ben, first_seat=1, turn_seconds=600)
    began = time.monotonic()
    end_turn(match)
    world.settle(match)
    [message] = world.fcm.to(ada.address)
    assert world.fcm.times_tried(ada.address)[0] - began >= world.delay - 0.01
    assert (message["token"], message["data"]) == (ada.address, {"game_id": match.id, "kind": "your_turn"})
    assert message["notification"] == {"title": "Your turn", "body": "Your game with Ben is waiting for you."}
    android, apns = message["android"], message["apns"]["headers"]
    assert {android["notification"]["tag"], apns["apns-collapse-id"]} == {match.id}
    assert "collapseKey" not in android  # FCM keeps four for a device, and a player has more games
    assert 570 < int(message["webpush"]["headers"]["TTL"]) < 600
    assert 570 < int(android["ttl"].removesuffix("s")) < 600
    assert 570 < int(apns["apns-expiration"]) - time.time() < 600
    assert world.kinds(ben) == [[]]

    match.http = world.other_http
    end_turn(match)
    world.settle(match)
    [message] = world.fcm.to(ben.address)
    assert message["fid"] == ben.address
    assert message["notification"] == {"title": "Du bist dran", "body": "Dein Spiel mit Ada wartet auf dich."}
    assert world.kinds(ada) == [["your_turn"]]


def test_names_stay_text(world, ada):
    names = ['{players} %s "\\', "<b>😀</b>", "😀" * 40]
    match = ada.create(*({"name": each} for each in names), ruleset="kingdom")
    for seat in (1, 2, 3):
        match.move("resign", seat=seat)
    world.settle(match)
    body = f"Your game with {names[0]}, {names[1]} and {names[2]} is over."
    assert world.fcm.to(ada.address)[-1]["notification"] == {"title": "You won", "body": body}


def test_a_start_is_told_unless_the_player_made_it(world, ada, ben):
    own = [ada.create({"name": "Cleo"}, first_seat=0), ben.against(ada, first_seat=1), ada.create(INVITE)]
    joined = ada.against(ben, first_seat=0)
    world.settle(*own, joined)
    told = [each["data"]["game_id"] for each in world.fcm.to(ada.address)]
    assert (told, world.kinds(ben)) == ([joined.id], [[]])


def test_a_game_that_seeks_have_made_is_told_to_who_begins(world, ada, ben):
    for player in (ada, ben):
        seek = player.ask("POST", "/v1/seeks", json={"ruleset": "duel", "turn_seconds": 601}).json()
    game_id = eventually(lambda: ben.get(f"/v1/seeks/{seek['id']}", wait=5).get("game_id"))
    game = ben.get(f"/v1/games/{game_id}")
    world.settle(SimpleNamespace(id=game_id))
    begins = game["players"][game["turn"]["seat"]]["profile_id"]
    assert world.kinds(ada, ben) == [["your_turn"] * (each.id == begins) for each in (ada, ben)]


def test_the_end_is_told_to_all_but_who_made_it(world, ada, ben):
    resigned = ben.against(ada, first_seat=1)
    timed_out = ben.against(ada, first_seat=1, turn_seconds=1, no_show="loses")
    resigned.move("resign", seat=1)
    cancelled = Match(world.http, players=[{"me": True}, INVITE], headers=ben.headers | AS_HOST)
    assert world.http.post(f"{cancelled.path}/end", json={"winners": []}, headers=AS_HOST).status_code == 200
    world.http.get(f"{timed_out.path}/events", params={"after": 2, "wait": 20})
    world.settle(resigned, timed_out, cancelled)

    def titles(player):
        return sorted(
            (each["data"]["game_id"], each["notification"]["title"]) for each in world.fcm.to(player.address)
        )

    assert titles(ada) == [(timed_out.id, "Game over")]
    assert titles(ben) == sorted(
        [(resigned.id, "You won"), (timed_out.id, "You won"), (cancelled.id, "Game cancelled")]
    )
    assert world.kinds(ben) == [["game_over"] * 3]


def test_a_rematch_is_offered_once_and_its_start_is_told_to_who_waited(world, ada, ben):
    match = ada.against(ben, first_seat=1)
    match.move("resign", seat=0)
    match.move("rematch", seat=0)
    world.settle(match)
    assert world.kinds(ada, ben) == [[], ["game_over", "rematch_offered"]]
    assert world.fcm.to(ben.address)[-1]["notification"]["body"] == "Ada would like a rematch."
    assert ada.ask("DELETE", f"{match.path}/rematch").status_code == 200
    match.move("rematch", seat=0)
    world.settle(match)
    assert match.go_to_rematch()["turn"]["seat"] == 0
    world.settle(match)
    assert world.kinds(ada, ben) == [["your_turn"], ["game_over", "rematch_offered"]]


def test_a_vote_is_not_pushed_once_a_player_has_blocked_the_other(world, ada, ben):
    match = ada.against(ben, first_seat=1)
    match.move("resign", seat=0)
    match.move("rematch", seat=1)
    assert ada.ask("PUT", f"/v1/me/blocks/{ben.id}").status_code == 204
    world.settle(match)
    assert world.kinds(ada) == [[]]


def test_whoever_makes_a_rematch_is_not_told_that_it_starts(world, ada):
    voted, automatic = (
        ada.create({"name": "Ben"}, first_seat=1, **fields)
        for fields in ({}, {"rematch": "auto", "wins_needed": 2})
    )
    for match in (voted, automatic):
        match.move("resign", seat=0)
    voted.move("rematch", seat=1)
    voted.move("rematch", seat=0)
    for match in (voted, automatic):
        match.game = {"id": match.game["next_game_id"]}
        assert match.refresh()["turn"]["seat"] == 0
    world.settle(voted, automatic)
    assert "your_turn" not in world.fcm.kinds(ada.address)


def test_a_message_whose_cause_is_gone_is_not_sent_and_any_instance_queues_one(world, ada, ben):
    ada.http = ben.http = world.http_without_push
    with world.senders_paused():
        rolled, passed, withdrawn, untouched = matches = [ada.against(ben, first_seat=0) for _ in range(4)]
        rolled.move("roll")
        end_turn(passed)
        passed.move("roll")
        withdrawn.move("resign", seat=1)
        withdrawn.move("rematch", seat=0)
        assert ada.ask("DELETE", f"{withdrawn.path}/rematch").status_code == 200
    world.settle(*matches)
    assert [each["data"] for each in world.fcm.to(ada.address)] == [
        {"game_id": untouched.id, "kind": "your_turn"}
    ]
    assert world.kinds(ben) == [[]]


def test_only_a_new_turn_of_a_profile_touches_the_queue(world, ada, ben):
    ada.http = ben.http = world.http_without_push
    with world.senders_paused():
        anonymous, match = Match(world.http_without_push), ada.against(ben, first_seat=0)
        end_turn(anonymous)
        anonymous.move("resign")
        first = world.due_at(match)
        match.move("roll")
        assert (world.due_at(anonymous), world.due_at(match)) == (None, first)
        end_turn(match)
        assert world.due_at(match) > first


def test_a_long_clock_warns_once_when_a_tenth_is_left(world, ada, ben):
    shorter, match = (ben.against(ada, first_seat=1, turn_seconds=each) for each in (3599, 3600))
    match.move("roll")
    world.settle(shorter)
    stored = unpack_game(world.redis.get(keys.game(match.id)))
    eventually(lambda: world.due_at(match) == stored.deadline - 360_000)
    assert world.kinds(ada, ben) == [[], []]

    move_deadline(world, match, -54 * 60)
    for _ in range(2):
        world.redis.zadd(PUSH.keys[match.id[:2]], {match.id: 0})
        world.settle(match)
    assert world.kinds(ada, ben) == [["deadline_near"], []]


def test_a_turn_past_its_deadline_is_told_only_if_it_gets_time_back(world, ada, ben):
    ada.http = ben.http = world.http_without_push
    with world.senders_paused():
        match = ada.against(ben, first_seat=0, turn_seconds=600)
        move_deadline(world, match, -600)
        queued_for = world.due_at(match)
    # A lease or a hold would postpone it for longer.
    eventually(lambda: queued_for < world.due_at(match) <= time.time() * 1000 + RECHECK_MS)
    assert world.kinds(ada) == [[]]
    move_deadline(world, match, 600)
    world.settle(match)
    assert world.kinds(ada) == [["your_turn"]]


def test_a_deleted_game_leaves_nothing(world, ada):
    match = Match(
        world.http,
        players=[{"me": True}, {"name": "Ben"}],
        headers=ada.headers | AS_HOST,
        first_seat=1,
        turn_seconds=7200,
    )
    end_turn(match)
    eventually(lambda: world.fcm.to(ada.address))
    assert world.http.delete(match.path, headers=AS_HOST).status_code == 204
    eventually(lambda: match.id.encode() not in world.server.dump())


@pytest.mark.parametrize(
    "change",
    [
        {"colour": "red"},
        {"data": {"version": 7}},
        {"android": {"priority": "URGENT"}},
        {"android": {"ttl": "600"}},
        {"fid": "another"},
        {"data": {"long": "x" * 4096}},
    ],
)
def test_the_receiver_refuses_what_googles_document_does_not_allow(change):
    fcm.check_request({"message": {"token": "address"}})
    with pytest.raises(ValueError):
        fcm.check_request({"message": {"token": "address", **change}})

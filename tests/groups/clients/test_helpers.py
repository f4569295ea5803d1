"""`send` and `follow`, and the operations that a whole game does not need."""

import itertools
import json
import time
import uuid
from datetime import datetime

import pytest

from harness.processes import RedisServer, Service, eventually
from tests.groups.clients.future import as_read_by, from_the_future
from tests.groups.clients.proxy import Fault, Proxy, Reply, in_turn, page
from tests.support.playing import HOST_KEY, Match, client_for
from tests.support.seeking import MatchedGame, Seeker


def problem(status, code, retry_after):
    body = {"type": "about:blank", "title": "Später", "status": status, "code": code, "detail": "Später 🎲"}
    headers = {"Content-Type": "application/problem+json", "Retry-After": str(retry_after)}
    return Reply(status, json.dumps(body, ensure_ascii=False).encode(), headers)


def pauses(proxy):
    return [later.at - earlier.at for earlier, later in itertools.pairwise(proxy.exchanges)]


def roll(client, proxy, match, *key, seat=0, retry_for=100):
    return client.run("probe", "move", proxy.url, match.id, match.tokens[seat], retry_for, *key)


def test_a_refusal_is_typed_and_is_not_tried_again(client, service, match):
    detail = match.send("roll", seat=1).json()["detail"]
    with Proxy(service.url) as proxy:
        assert roll(client, proxy, match, seat=1) == [f"problem not_your_turn 409 {detail}", "legal 1 roll"]
    assert [json.loads(exchange.body) for exchange in proxy.exchanges] == [{}]


def test_a_refusal_with_an_unknown_code_is_still_typed(client, language, service, match):
    with Proxy(service.url, rewrite=from_the_future) as proxy:
        [line] = roll(client, proxy, match, seat=1)
    assert line.startswith(f"problem {as_read_by(language)} 409 ")


def test_send_backs_off_and_waits_as_long_as_it_is_told(client, service, match):
    faults = [problem(429, "rate_limited", 1), page(520), problem(500, "internal_error", 0), page(504)]
    with Proxy(service.url, in_turn(*faults)) as proxy:
        assert roll(client, proxy, match) == ["retry"] * 4 + ["version 2"]
    assert all(pause >= least for pause, least in zip(pauses(proxy), [1, 0.1, 0.2, 0.4], strict=True))
    assert len({exchange.key for exchange in proxy.exchanges}) == 1


def test_send_tries_again_after_silence_and_time_outs(client, service, match):
    with Proxy(service.url, in_turn(Fault.SILENCE, page(408), page(408))) as proxy:
        lines = roll(client, proxy, match)
    assert (lines[0], lines[-1], match.refresh()["version"]) == ("retry", "version 2", 2)


def test_send_does_not_wait_beyond_its_time(client, service, match):
    with Proxy(service.url, in_turn(problem(429, "rate_limited", 3600))) as proxy:
        assert roll(client, proxy, match) == ["problem rate_limited 429 Später 🎲"]


def test_a_refusal_that_is_not_the_services_is_no_problem(client, service, match):
    firewall = Reply(403, b'{"message": "blocked"}', {"Content-Type": "application/json"})
    with Proxy(service.url, in_turn(firewall)) as proxy:
        assert roll(client, proxy, match) == ["unreachable 403"]


def test_a_move_that_send_gave_up_on_is_repeated_by_its_key(client, service, match):
    key = uuid.uuid4()
    with Proxy(service.url, lambda exchange: Fault.DROP_REPLY) as proxy:
        assert roll(client, proxy, match, key, retry_for=1)[-1] == "unreachable 0"
    eventually(lambda: match.refresh()["version"] == 2)
    assert roll(client, service, match, key)[-1] == "version 2"


def test_follow_resumes_goes_back_on_reset_and_can_wait_for_the_rematch(client, service, match):
    match.move("roll")
    resumed = client.start("probe", "follow", service.url, match.id, 2, "rematch")
    ahead = client.start("probe", "follow", service.url, match.id, 50, "end")
    assert (resumed.line(), ahead.line()) == ("update 2 2", "reset 2 2")
    match.move("resign")
    ending = ["update 2 3", "3 player_left", "3 game_finished"]
    assert ahead.finish() == ending
    assert [resumed.line() for _ in ending] == ending
    match.move("rematch", seat=0)
    match.move("rematch", seat=1)
    events = [line for line in resumed.finish() if line[0].isdigit()]
    assert events == ["4 rematch_voted", "5 rematch_voted", "5 rematch_created"]


def test_follow_reads_a_finished_game_to_its_last_page(client, service, match):
    match.move("roll")
    match.move("resign")

    def one_version_a_page(exchange, update):
        update["through"] = update["after"] + 1
        update["events"] = [event for event in update["events"] if event["version"] == update["through"]]

    with Proxy(service.url, rewrite=one_version_a_page) as proxy:
        lines = client.run("probe", "follow", proxy.url, match.id, 1, "end")
    assert lines == ["update 1 2", "2 rolled", "update 2 3", "3 player_left", "3 game_finished"]


def test_follow_hides_empty_polls_pauses_after_them_and_ends_on_a_refusal(client, service, http, match):
    nothing = http.get(f"{match.path}/events", params={"after": 1}).content
    empty = Reply(200, nothing, {"Content-Type": "application/json"})
    faults = [None, empty, problem(503, "unavailable", 1), problem(404, "game_not_found", 0)]
    with Proxy(service.url, in_turn(*faults)) as proxy:
        lines = client.run("probe", "follow", proxy.url, match.id, 1, "end")
    assert lines == ["update 1 1", "retry", "problem game_not_found 404 Später 🎲"]
    assert all(pause >= least for pause, least in zip(pauses(proxy), [0, 0.1, 1], strict=True))


@pytest.mark.parametrize("place", ["turn", "waiting"])
def test_follow_passes_on_a_deadline_that_an_outage_moved(client, service, http, place):
    guest = {"name": "Ben"} if place == "turn" else {"invite": True}
    match = Match(http, players=[{"name": "Ada"}, guest], turn_seconds=600, join_seconds=600)
    update = http.get(f"{match.path}/events", params={"after": 1}).json()
    holder, field = (
        (update["game"]["turn"], "deadline") if place == "turn" else (update["game"], "join_deadline")
    )

    def until(year):
        holder[field] = f"{year}-01-01T00:00:00Z"
        return Reply(200, json.dumps(update).encode(), {"Content-Type": "application/json"})

    replies = [
        until(2100),
        until(2101),
        until(2101),
        page(502),
        until(2102),
        problem(404, "game_not_found", 0),
    ]
    with Proxy(service.url, in_turn(*replies)) as proxy:
        *lines, _ = client.run("probe", "follow", proxy.url, match.id, 1, "end")
    assert lines == ["update 1 1", "update 1 1", "retry", "update 1 1"]
    # A poll that waited after the outage would show the old deadline until it had run out.
    assert [exchange.query["wait"] for exchange in proxy.exchanges] == ["0", "25", "25", "25", "0", "25"]


def as_rated(http, match, winners=(1,), **player):
    """The reply to a poll after the game's end, as if it had been rated."""
    update = http.get(f"{match.path}/events", params={"after": match.game["version"]}).json()
    update["game"]["result"]["winners"] = winners
    update["game"]["players"] = [{**each, "rating": 1500, **player} for each in update["game"]["players"]]
    return Reply(200, json.dumps(update).encode(), {"Content-Type": "application/json"})


@pytest.mark.parametrize(
    ("replies", "later_lines", "waits"),
    [
        (["uncounted", "uncounted", "counted"], ["update 2 2", "rating changes 0 0"], [0, 1, 1]),
        (["uncounted"] * 11, [], [0] + [1] * 10),
        (["no winners"], [], [0]),
    ],
    ids=["counts", "never counts", "has no winners"],
)
def test_follow_waits_a_little_for_rating_changes(client, service, http, match, replies, later_lines, waits):
    match.move("resign")
    kinds = {
        "uncounted": as_rated(http, match),
        "counted": as_rated(http, match, rating_change=0),
        "no winners": as_rated(http, match, winners=()),
    }
    with Proxy(service.url, in_turn(*map(kinds.get, replies))) as proxy:
        assert client.run("probe", "follow", proxy.url, match.id, 2, "end") == ["update 2 2", *later_lines]
    assert [int(exchange.query["wait"]) for exchange in proxy.exchanges] == waits


def test_follow_ends_with_the_rating_changes_of_a_real_game(client, service, http):
    seekers = [Seeker(http, name) for name in ("Ada", "Ben")]
    rated = MatchedGame(seekers, {"ruleset": "duel", "turn_seconds": 600})
    following = client.start("probe", "follow", service.url, rated.id, 0, "end")
    following.line()
    seat = rated.game["turn"]["seat"]
    rated.move("roll")
    rated.move("resign", seat=seat)
    *_, last = following.finish()
    changes = [player["rating_change"] for player in rated.refresh()["players"]]
    assert changes[seat] < 0 < changes[1 - seat]
    assert last == "rating changes {} {}".format(*changes)


@pytest.mark.parametrize("language", ["python"])
def test_follow_shows_the_later_deadline_soon_after_a_real_outage(client):
    with RedisServer() as redis, Service(redis.url) as instance, client_for(instance) as http:
        match = Match(http, turn_seconds=600)
        following = client.start("probe", "follow", instance.url, match.id, 1, "end")
        assert following.line() == "update 1 1"
        instance.kill()
        time.sleep(4)
        instance.start()
        back = time.monotonic()
        assert next(line for line in iter(following.line, None) if line != "retry") == "update 1 1"
        assert time.monotonic() - back < 24, "it came only when a poll had run out"


def test_a_game_id_cannot_change_the_route(client, service, match):
    [line] = client.run("probe", "move", service.url, f"{match.id}/resign?", match.tokens[0], 100)
    assert line.startswith(("problem game_not_found 404", "problem not_found 404"))
    assert match.refresh()["version"] == 1


@pytest.mark.parametrize("language", ["swift", "kotlin", "typescript", "dart"])
def test_cancelling_ends_an_open_long_poll(client, service, match):
    with Proxy(service.url) as proxy:
        following = client.start("probe", "cancel", proxy.url, match.id)
        eventually(lambda: len(proxy.exchanges) == 2, 60)
        assert following.finish(b"\n") == ["cancelled"]
    assert [exchange.reply for exchange in proxy.exchanges[1:]] == [None]


@pytest.mark.parametrize("rewrite", [None, from_the_future], ids=["today", "future"])
def test_a_host_calls_its_operations(client, language, service, rewrite):
    name = f"Zoë & 李+🎲 {uuid.uuid4().hex[:8]}"
    with Proxy(service.url, rewrite=rewrite) as proxy:
        *lines, last = client.run("probe", "host", f"{proxy.url}/", HOST_KEY, name)
    created = json.loads(proxy.exchanges[0].reply.body)
    began = int(datetime.fromisoformat(created["events"][0]["at"]).timestamp())
    assert lines == [
        f"name {name}",
        "listed 1",
        "hint 2",
        "replaced 1",
        "voted 4",
        f"began {began}",
        "rulesets 2",
        "left 3",
        f"reference {name}",
        "ended 4",
        "erased 2",
    ]
    assert last.startswith(f"problem {as_read_by(language) if rewrite else 'game_not_found'} 404 ")
    assert not any("Authorization" in exchange.headers for exchange in proxy.exchanges)

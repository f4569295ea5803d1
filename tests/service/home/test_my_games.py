"""The home screen and the history."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from harness.processes import eventually
from tests.support.playing import AS_HOST, Guest, Match, problem_of

INVITE, BEN = {"invite": True}, {"name": "Ben"}


def test_the_games_that_need_the_player_come_first(http):
    ada, ben = Guest(http), Guest(http, "Ben")
    on_turn = ada.against(ben, first_seat=0, turn_seconds=600, wins_needed=2)
    offered, over = ada.against(ben), ada.against(ben)
    for match in (offered, over):
        match.move("resign", seat=1)
    offered.move("rematch", seat=1)
    theirs, waiting = ada.against(ben, first_seat=1), ada.create(INVITE)
    games = ada.games()
    assert [(each["id"], each["needs_you"]) for each in games] == [
        (offered.id, True), (on_turn.id, True), (waiting.id, False), (theirs.id, False), (over.id, False),
    ]  # fmt: skip
    game = on_turn.game
    shared = ("id", "ruleset", "status", "version", "players", "created_at", "updated_at", "series")
    own = {"seat": 0, "needs_you": True, "turn_seat": 0, "deadline": game["turn"]["deadline"]}
    assert games[1] == {field: game[field] for field in shared} | own
    assert games[0]["result"] == {"winners": [0], "reason": "resignation"}
    assert [each["id"] for each in ben.games() if each["needs_you"]] == [theirs.id]


def test_twenty_finished_games_are_shown_and_the_history_has_all(http):
    ada = Guest(http)
    matches = [ada.create(BEN) for _ in range(23)]
    for match in reversed(matches):
        match.move("resign", seat=0)
    # An instance's idea of Redis's time may be some milliseconds behind, so the stamps decide.
    matches.sort(key=lambda match: (datetime.fromisoformat(match.game["updated_at"]), match.id), reverse=True)
    newest_first = [match.id for match in matches]
    assert [each["id"] for each in ada.games()] == newest_first[:20]
    eventually(lambda: len(ada.get("/v1/me/history")["games"]) == 23)
    seen, page = [], {"next_cursor": None}
    while "next_cursor" in page:
        page = ada.get("/v1/me/history", limit=5, **({"cursor": page["next_cursor"]} if seen else {}))
        seen += [each["id"] for each in page["games"]]
    assert seen == newest_first
    problem_of(ada.ask("GET", "/v1/me/history?cursor=x"), 422, "invalid_request")


def test_a_poll_with_no_news_ends_in_304(http):
    ada = Guest(http)
    tag = ada.ask("GET", "/v1/me/games").headers["etag"]
    for wait in (0, 1):
        began = time.monotonic()
        reply = ada.ask("GET", f"/v1/me/games?wait={wait}", {"if-none-match": tag})
        assert (reply.status_code, reply.headers["etag"]) == (304, tag)
        assert time.monotonic() - began > wait - 0.05


def a_new_turn(ada, ben):
    match = ada.against(ben, first_seat=1)

    def end_the_turn():
        while match.game["turn"]["seat"] == 1:
            match.play(moves=1, seed=match.game["version"])

    return end_the_turn, lambda games: games[0]["needs_you"]


def a_guest(ada, ben):
    match = ada.create(INVITE, INVITE, ruleset="kingdom")
    return lambda: ben.join(match), lambda games: games[0]["players"][1]["status"] == "playing"


def another_player_giving_up(ada, ben):
    match = ada.create(BEN, {"name": "Cleo"}, ruleset="kingdom", first_seat=0)
    return lambda: match.move("resign", seat=2), lambda games: games[0]["players"][2]["status"] == "left"


def a_vote(ada, ben):
    match = ada.against(ben)
    match.move("resign", seat=0)
    return lambda: match.move("rematch", seat=1), lambda games: games[0]["needs_you"]


def an_erasure(ada, ben):
    ada.against(ben).move("resign", seat=0)
    return lambda: ben.ask("DELETE", "/v1/me"), lambda games: games[0]["players"][1]["name"] != ben.name


def a_new_game(ada, ben):
    return lambda: ada.create(BEN), lambda games: len(games) == 1


def a_rematch(ada, ben):
    match = ada.against(ben)
    match.move("resign", seat=0)
    match.move("rematch", seat=0)
    return lambda: match.move("rematch", seat=1), lambda games: len(games) == 2


def leaving(ada, ben):
    match = ada.join(ben.create(INVITE, INVITE, ruleset="kingdom"))
    return lambda: match.move("leave", seat=1), lambda games: not games


def a_deletion(ada, ben):
    match = ada.join(Match(ada.http, players=[BEN, INVITE], headers=AS_HOST))
    return lambda: ada.http.delete(match.path, headers=AS_HOST), lambda games: not games


@pytest.mark.parametrize(
    "change",
    [
        a_new_turn,
        a_guest,
        another_player_giving_up,
        a_vote,
        an_erasure,
        a_new_game,
        a_rematch,
        leaving,
        a_deletion,
    ],
)
def test_one_poll_on_another_instance_hears_of_any_change(http, other_http, change):
    ada = Guest(http)
    make_it, shows_it = change(ada, Guest(http))
    tag = ada.ask("GET", "/v1/me/games").headers["etag"]

    def follow(tag):
        while True:  # each wait is shorter than the time after which a poll looks again by itself
            reply = ada.ask("GET", "/v1/me/games?wait=8", {"if-none-match": tag}, http=other_http)
            assert reply.status_code == 200
            if shows_it(reply.json()["games"]):
                return
            tag = reply.headers["etag"]

    with ThreadPoolExecutor(2) as threads:
        devices = [threads.submit(follow, tag) for _ in range(2)]
        time.sleep(0.2)
        make_it()
        for device in devices:
            device.result()

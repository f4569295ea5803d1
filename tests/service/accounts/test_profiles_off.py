"""Switching profiles off stops what is new, and lets everyone finish what they have."""

import pytest

from harness.processes import Service
from tests.support.playing import API_KEYS, Guest, client_for, problem_of
from tests.support.seeking import Seeker, new_pool


@pytest.fixture(scope="module")
def closed(redis_server):
    """An instance whose operator has set the first API key, and nothing else."""
    with Service(redis_server.url, api_keys=API_KEYS) as service, client_for(service) as http:
        yield http


def test_a_session_plays_on_reads_its_lists_and_can_delete_its_profile(http, closed):
    ada, ben = Seeker(http), Guest(http, "Ben")
    match, seek = ada.against(ben), ada.seek(new_pool())
    match.http = ada.http = closed
    match.play()
    assert match.game["result"]["winners"]
    assert [each["id"] for each in ada.games()] == [match.id]
    for path in ("/v1/me", "/v1/me/history", f"/v1/profiles/{ben.id}", "/v1/leaderboards/duel"):
        ada.get(path)
    assert ada.cancel(seek)["status"] == "cancelled"
    assert ada.ask("DELETE", "/v1/me").status_code == 204
    problem_of(ada.ask("GET", "/v1/me"), 401, "unauthenticated")


def test_a_session_gets_no_new_game(http, closed):
    ada, ben = Seeker(http), Guest(http, "Ben")
    waiting, over = ben.create({"invite": True}), ada.against(ben)
    over.move("resign", seat=0)
    over.http = ada.http = closed
    for refused in (
        ada.ask("POST", "/v1/games", json={"ruleset": "duel", "players": [{"me": True}, {"bot": "easy"}]}),
        ada.ask("POST", f"{waiting.path}/join", json={"invite": waiting.invites[1]}),
        ada.try_seek(new_pool()),
        ada.ask("POST", "/v1/me/transfer-codes"),
        over.send("rematch", seat=0),
        closed.get(f"/v1/profiles/{ben.id}"),
    ):
        assert "DICEHALL_PROFILES" in problem_of(refused, 403, "forbidden")["detail"]


def test_a_series_that_has_begun_can_be_finished(http, closed):
    match = Guest(http).against(Guest(http, "Ben"), wins_needed=2)
    match.http = closed
    match.move("resign", seat=0)
    match.go_to_rematch()
    assert match.move("resign", seat=0)["game"]["series"]["winners"] == [1]
    problem_of(match.send("rematch", seat=0), 403, "forbidden")

"""The service sends a commit again when its reply is lost. No request here has a key: the script must know itself."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from dicehall_service.platform.redis.script import Script
from harness.launcher import serve_with
from harness.processes import Service, eventually
from tests.faults.support.relay import Relay
from tests.faults.support.setups import Node
from tests.support.playing import ADA_AND_BEN, API_KEYS, AS_HOST, Match, client_for

COMMIT = Script("dicehall_service.games.storage", "commit").sha.encode()


@pytest.fixture(scope="module")
def relay():
    """On a Redis of its own, where no other game's clock or bot commits."""
    with Node() as redis, Relay(redis) as relay:
        yield relay


@pytest.fixture(scope="module")
def http(relay):
    with (
        Service(relay.redis.url, api_keys=API_KEYS, open_creation="true") as service,
        client_for(service) as http,
    ):
        yield http


@pytest.fixture(scope="module")
def behind_relay(relay):
    command = serve_with(redis_answer_seconds=120)
    with Service(relay.url, command, api_keys=API_KEYS) as service, client_for(service) as http:
        yield http


@contextmanager
def reply_lost(relay, request):
    """Until the block ends, the request's commit is made, and its instance does not know."""
    relay.lose_reply_to(COMMIT)
    with ThreadPoolExecutor() as thread:
        reply = thread.submit(request)
        eventually(lambda: relay.deaf)
        try:
            yield reply
            assert not reply.done()
        finally:
            relay.cut()
    assert relay.sightings == 2


@pytest.mark.parametrize("later_moves", [0, 3])
@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_a_move_counts_once(relay, behind_relay, http, ruleset, later_moves):
    match = Match(http, ruleset)
    match.move("roll")
    seat = match.game["turn"]["seat"]
    # The rules would allow a second reroll.
    with reply_lost(
        relay, lambda: match.send("reroll", {"positions": [0]}, seat, http=behind_relay)
    ) as reply:
        eventually(lambda: match.refresh()["version"] == 3)
        match.play(later_moves)
    assert reply.result().status_code == 200
    assert reply.result().json()["events"] == [event for event in match.events() if event["version"] == 3]
    assert match.refresh()["version"] == 3 + later_moves


def test_a_creation_makes_one_game(relay, behind_relay, http):
    Match(http)  # Redis now has the script
    players = [{**player, "reference": "lost-reply"} for player in ADA_AND_BEN]

    def listed():
        return http.get("/v1/games", params={"player": "lost-reply"}, headers=AS_HOST).json()["games"]

    with reply_lost(relay, lambda: Match(behind_relay, "duel", players, AS_HOST)) as created:
        [game] = eventually(listed)
        rolled = http.post(
            f"/v1/games/{game['id']}/roll", json={"seat": game["turn"]["seat"]}, headers=AS_HOST
        )
        assert rolled.status_code == 200
    assert [(game["id"], game["version"]) for game in listed()] == [(created.result().id, 2)]
    created.result().move("resign", seat=0)

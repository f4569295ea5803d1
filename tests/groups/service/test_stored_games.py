"""Games that any release has stored open whole, and can be played on."""

import base64
import json
from pathlib import Path

import pytest

from dicehall_service.cli.verify import run as verify
from dicehall_service.games.storage.format import FORMAT
from harness.processes import RedisServer, Service, eventually
from tests.service.migrations import take_sample
from tests.support.playing import AS_HOST, Match, bearer, client_for

FORMATS = range(1, FORMAT + 1)


def holds(now, then):
    """Whether a reply still has all that it had. It may have gained fields, and a longer retention."""
    if isinstance(then, dict):
        if "expires_at" in then:
            then = then | {"expires_at": max(then["expires_at"], now.get("expires_at", ""))}
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(scope="module", params=FORMATS)
def restored(request):
    sample = json.loads(Path(take_sample.__file__).with_name(f"format-{request.param}.json").read_text())
    with RedisServer(appendonly="no") as redis, redis.client() as client:
        for key, (command, *words) in sample["redis"].items():
            client.execute_command(command, key, *map(base64.b64decode, words))
        with Service(redis.url, **take_sample.SETTINGS) as service, client_for(service) as http:
            yield http, sample


def resume(http, stored):
    match = Match.__new__(Match)
    match.http, match.game, match.tokens = http, stored["game"], list(stored["tokens"])
    return match


def test_every_game_opens_and_is_played_to_a_record_that_verifies(restored, tmp_path):
    http, games = restored[0], restored[1]["games"]
    listed = http.get("/v1/games?player=u1", headers=AS_HOST).json()["games"]
    assert {game["id"] for game in listed} > {stored["game"]["id"] for stored in games.values()}
    for name, stored in games.items():
        match = resume(http, stored)
        if "deadline" in stored["game"].get("turn", {}):
            eventually(lambda: match.refresh()["status"] == "finished")  # noqa: B023
        else:
            assert holds(match.refresh(), stored["game"]), name
        assert holds(match.events()[: len(stored["events"])], stored["events"]), name
        if creation := stored["creation"]:
            again = http.post(
                "/v1/games", json=creation["body"], headers=AS_HOST | {"idempotency-key": creation["key"]}
            )
            assert [seat.get("token") for seat in again.json()["seats"]] == stored["tokens"], name
        if name.endswith("active"):
            assert match.move("roll", {"entropy": "salt"}, key="first roll")["through"] == 2
        if match.game["status"] == "waiting":
            joined = http.post(
                f"{match.path}/join", json={"invite": stored["invites"][1], "name": "Ben"}
            ).json()
            match.game, match.tokens[1] = joined["game"], joined["token"]
        match.play()
        (tmp_path / "record.json").write_bytes(http.get(f"{match.path}/record").content)
        assert verify(str(tmp_path / "record.json")) == 0, name
        assert match.go_to_rematch()["previous_game_id"] == stored["game"]["id"]


@pytest.mark.parametrize("restored", FORMATS[1:], indirect=True)
def test_every_profile_opens_with_its_games_and_ratings_and_plays_on(restored):
    http, sample = restored
    for token, replies in sample["profiles"].items():
        for path, reply in replies.items():
            assert holds(http.get(path, headers=bearer(token)).json(), reply), path
    [running] = [game for game in replies["/v1/me/games"]["games"] if game["status"] == "active"]
    match = resume(http, {"game": running, "tokens": sample["profiles"]})
    match.refresh()
    match.play()
    assert sum(match.game["series"]["wins"]) == 2

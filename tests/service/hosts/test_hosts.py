"""Keys, and what a host app may do with its own games."""

from uuid import uuid4

import pytest

from harness.processes import RedisServer, Service, eventually
from tests.support.playing import (
    API_KEYS,
    AS_HOST,
    AS_OTHER_HOST,
    DUEL,
    Match,
    bearer,
    client_for,
    problem_of,
)
from tests.support.receiver import SECRET, Receiver


def players_with(reference):
    return [{"name": "Ada", "reference": reference}, {"name": "Ben"}]


def listed(http, caller=AS_HOST, **query):
    reply = http.get("/v1/games", params=query, headers=caller)
    assert reply.status_code == 200, reply.text
    return reply.json()


def ids(page):
    return [game["id"] for game in page["games"]]


def replace_token(http, path, seat, **headers):
    reply = http.post(f"{path}/seats/{seat}/token", headers=AS_HOST | headers)
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_with_keys_only_a_host_creates_and_a_key_can_be_rotated(redis_server):
    with (
        Service(redis_server.url, api_keys=f"{API_KEYS}, quizapp:next:secret") as service,
        client_for(service) as http,
    ):
        problem_of(http.post("/v1/games", json=DUEL), 401, "unauthenticated")
        match = Match(http, headers=AS_HOST)
        assert http.delete(match.path, headers={"x-api-key": "next:secret"}).status_code == 204


def test_with_no_keys_anyone_creates_and_nobody_is_a_host(redis_server):
    with Service(redis_server.url) as service, client_for(service) as http:
        match = Match(http, reference="anyone's")
        problem_of(http.post("/v1/games", json=DUEL, headers=AS_HOST), 401, "unauthenticated")
        problem_of(http.get("/v1/games"), 401, "unauthenticated")
        problem_of(http.delete(match.path), 401, "unauthenticated")


def test_a_key_that_is_sent_must_be_right(http):
    match, wrong = Match(http, first_seat=0), {"x-api-key": "wrong"}
    problem_of(http.post("/v1/games", json=DUEL, headers=wrong), 401, "unauthenticated")
    problem_of(http.get(match.path, headers=wrong), 401, "unauthenticated")
    problem_of(
        http.post(f"{match.path}/roll", headers=wrong | bearer(match.tokens[0])), 401, "unauthenticated"
    )


def test_a_move_needs_this_games_token(http):
    match, other = Match(http, first_seat=0), Match(http)
    for headers in ({}, bearer("seat0_wrong"), bearer(other.tokens[0]), {"authorization": match.tokens[0]}):
        reply = http.post(f"{match.path}/roll", headers=headers)
        problem_of(reply, 401, "unauthenticated")
        assert reply.headers["www-authenticate"] == 'Bearer realm="dicehall"'


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [({"reference": "m"}, "/reference"), ({"players": players_with("u")}, "/players/0/reference")],
)
def test_a_stranger_cannot_set_a_reference(http, fields, pointer):
    problem = problem_of(http.post("/v1/games", json=DUEL | fields), 422, "invalid_request")
    assert problem["errors"][0]["pointer"] == pointer


def test_a_host_acts_for_a_persons_seat(http):
    match = Match(http, players=[{"name": "Ada"}, {"bot": "easy"}], first_seat=0, headers=AS_HOST)
    for body in ({}, {"seat": 1}, {"seat": 2}):
        problem = problem_of(
            http.post(f"{match.path}/roll", json=body, headers=AS_HOST), 422, "invalid_request"
        )
        assert problem["errors"][0]["pointer"] == "/seat"
    problem_of(match.send("roll", {"seat": 1}), 422, "invalid_request")
    assert http.post(f"{match.path}/roll", json={"seat": 0}, headers=AS_HOST).json()["through"] == 2


@pytest.mark.parametrize("creator", [AS_HOST, {}])
def test_another_host_is_only_a_spectator(http, creator):
    match = Match(http, first_seat=0, hints=True, headers=creator)
    for action in ("roll", "resign", "rematch"):
        problem_of(
            http.post(f"{match.path}/{action}", json={"seat": 0}, headers=AS_OTHER_HOST), 403, "forbidden"
        )
    problem_of(http.get(f"{match.path}/hint?seat=0", headers=AS_OTHER_HOST), 403, "forbidden")
    problem_of(http.post(f"{match.path}/seats/0/token", headers=AS_OTHER_HOST), 403, "forbidden")
    problem_of(http.delete(match.path, headers=AS_OTHER_HOST), 403, "forbidden")
    assert match.id not in ids(listed(http, AS_OTHER_HOST))
    assert http.get(match.path, headers=AS_OTHER_HOST).json() == match.game


def test_a_players_games_come_newest_first_and_in_pages(http, other_http):
    player = f"{uuid4()} {{*}}:\n李"
    matches = [Match(h, players=players_with(player), headers=AS_HOST) for h in (http, other_http) * 6][::-1]
    Match(http, players=players_with(player), headers=AS_OTHER_HOST)
    Match(http, players=players_with("someone else"), headers=AS_HOST)
    for match in matches[::3]:
        match.move("resign")
    pages = [listed(http, player=player, limit=4)]
    while "next_cursor" in pages[-1]:
        pages.append(listed(other_http, player=player, limit=4, cursor=pages[-1]["next_cursor"]))
    assert [ids(page) for page in pages] == [[match.id for match in matches[n : n + 4]] for n in (0, 4, 8)]
    assert ids(listed(http, player=player, status="finished")) == [match.id for match in matches[::3]]
    assert len(ids(listed(http, player=player, status="active"))) == 8
    assert listed(http, player=player, status="waiting") == {"games": []}
    assert ids(listed(http, limit=13))[1:] == [match.id for match in matches]


def test_only_the_list_shows_references_and_a_rematch_keeps_them(http):
    player = str(uuid4())
    match = Match(http, players=players_with(player), reference="match-17", headers=AS_HOST)
    match.move("resign")
    public = [http.get(match.path + route, headers=AS_HOST).text for route in ("", "/events", "/record")]
    assert not any(
        reference in text for text in [*public, str(match.created)] for reference in (player, "match-17")
    )
    match.go_to_rematch()
    games = listed(http, player=player)["games"]
    assert [game["id"] for game in games] == [match.id, match.game["previous_game_id"]]
    for game in games:
        assert (game["reference"], [each.get("reference") for each in game["players"]]) == (
            "match-17",
            [player, None],
        )


def test_a_replaced_token_stops_working_on_every_instance(http, other_http):
    creation, replacement = str(uuid4()), {"idempotency-key": str(uuid4())}
    match = Match(http, first_seat=0, headers=AS_HOST | {"idempotency-key": creation})
    match.move("roll", key="k")
    new = replace_token(other_http, match.path, 0, **replacement)
    assert replace_token(http, match.path, 0, **replacement) == new
    problem_of(match.send("resign", seat=0), 401, "unauthenticated")
    problem_of(match.send("roll", key="k"), 401, "unauthenticated")
    repeated = Match(http, first_seat=0, headers=AS_HOST | {"idempotency-key": creation})
    assert repeated.created["seats"] == [{"seat": 0}, {"seat": 1, "token": match.tokens[1]}]
    assert repeated.game == match.game
    match.tokens[0] = new["token"]
    match.move("reroll", {"positions": [0]})
    replace_token(http, match.path, 0)
    assert replace_token(http, match.path, 0, **replacement) == {"seat": 0}


def test_a_stale_guess_does_not_let_an_old_token_move(http, other_http):
    match = Match(http, first_seat=0, headers=AS_HOST)
    replace_token(other_http, match.path, 0)
    problem_of(match.send("roll"), 401, "unauthenticated")


def test_an_open_seat_gets_a_new_invite(http):
    match = Match(http, players=[{"bot": "easy"}, {"invite": True}], headers=AS_HOST)
    invite = replace_token(http, match.path, 1)["invite"]
    join = f"{match.path}/join"
    problem_of(http.post(join, json={"invite": match.invites[1], "name": "Ben"}), 401, "unauthenticated")
    assert http.post(join, json={"invite": invite, "name": "Ben"}).json()["seat"] == 1
    for seat in (0, 2, "x"):
        problem_of(http.post(f"{match.path}/seats/{seat}/token", headers=AS_HOST), 422, "invalid_request")


def test_a_new_token_reaches_every_later_rematch_even_past_a_deleted_one(http):
    match, paths = Match(http, headers=AS_HOST), []
    for _ in range(4):
        paths.append(match.path)
        match.move("resign")
        match.go_to_rematch()
    assert http.delete(paths[2], headers=AS_HOST).status_code == 204
    old, new = match.tokens[0], replace_token(http, paths[1], 0)["token"]

    def works(token, path):
        return http.post(f"{path}/rematch", headers=bearer(token)).status_code != 401

    line = [paths[0], paths[1], paths[3], match.path]
    assert [works(old, path) for path in line] == [True, False, False, False]
    assert [works(new, path) for path in line] == [False, True, True, True]


@pytest.mark.parametrize("end", ["delete", "expiry"])
def test_nothing_is_left_of_a_game(end):
    retention = {"retention_days": 4 / 86_400} if end == "expiry" else {}
    with (
        RedisServer() as redis,
        Receiver() as receiver,
        Service(
            redis.url, api_keys=API_KEYS, webhook_url=receiver.url, webhook_secret=SECRET, **retention
        ) as service,
        client_for(service) as http,
    ):
        receiver.answer = lambda message: 500
        players = [{"name": "Zenobia", "reference": "user-zz"}, {"name": "Ben"}]
        creation = {
            "players": players,
            "reference": "match-zz",
            "turn_seconds": 600 if end == "delete" else None,
        }
        headers = AS_HOST | {"idempotency-key": str(uuid4())}
        match = Match(http, headers=headers, **creation)
        eventually(lambda: b":posted:" in redis.dump())
        match.move("roll", key="k")
        traces = [match.id.encode(), b"Zenobia", b"user-zz", b"match-zz"]
        assert all(trace in redis.dump() for trace in traces)
        if end == "delete":
            assert http.delete(match.path, headers=AS_HOST).status_code == 204
        else:
            eventually(lambda: match.id.encode() not in redis.dump())
        assert not any(trace in redis.dump() for trace in traces)
        with redis.client() as client:
            eventually(lambda: not client.keys("*:outages"))  # the marks of the clock that ran
            [receipt] = [key for key in client.keys("*") if not key.endswith(b":retention")]
            assert (client.hvals(receipt), 0 < client.ttl(receipt) <= 86_400) == ([b""], True)
        problem_of(http.get(match.path), 404, "game_not_found")
        problem_of(match.send("roll", key="k"), 404, "game_not_found")
        problem_of(match.send("resign"), 404, "game_not_found")
        problem_of(http.post("/v1/games", json=DUEL | creation, headers=headers), 404, "game_not_found")
        assert listed(http) == {"games": []}

"""The limits. Both instances trust the loopback address as a proxy, so each test can be its own caller."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from socket import MSG_PEEK
from uuid import uuid4

import pytest

from harness.processes import RedisServer, Service, eventually, free_port
from tests.faults.support.setups import frozen
from tests.support.commands import commands_sent_to
from tests.support.observing import samples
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
from tests.support.wire import Stream, connect, statuses

LIMITS = {
    "rate_limits": "on",
    "api_keys": API_KEYS,
    "open_creation": "true",
    "creations_per_address": 3,
    "creations_per_key": 5,
    "failed_auth_per_address": 4,
    "streams_per_address": 2,
    "streams_per_process": 3,
}


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def instances(redis):
    with ExitStack() as stack:
        yield [
            stack.enter_context(Service(redis.url, trusted_proxies="127.0.0.1, 10.0.0.0/8", **LIMITS))
            for _ in "ab"
        ]


@pytest.fixture
def calling(instances):
    """A client for each instance, from a forwarded address."""
    with ExitStack() as stack:
        yield lambda address: [
            stack.enter_context(client_for(r, headers={"x-forwarded-for": address})) for r in instances
        ]


def assert_limited(reply):
    problem_of(reply, 429, "rate_limited")
    assert 1 <= int(reply.headers["retry-after"]) <= 61


def test_creations_are_counted_for_each_address_across_instances(calling):
    one, two = calling("192.0.2.1")
    key = {"idempotency-key": str(uuid4())}
    match = Match(one, headers=key)
    Match(two)
    Match(one)
    assert_limited(two.post("/v1/games", json=DUEL))
    assert Match(two, headers=key).id == match.id
    match.play(moves=10)
    match.move("resign")
    match.move("rematch", seat=0)
    assert_limited(match.send("rematch", seat=1))
    assert match.refresh()["rematch_votes"] == [0]
    assert "next_game_id" in match.move("rematch", seat=1, http=calling("192.0.2.2")[0])["game"]


def test_creations_are_counted_for_each_key(calling):
    one, two = calling("192.0.2.3")
    for http in (one, two, one, two, one):
        Match(http, headers=AS_OTHER_HOST)
    assert_limited(calling("192.0.2.4")[1].post("/v1/games", json=DUEL, headers=AS_OTHER_HOST))
    Match(one, headers=AS_HOST)


@pytest.mark.parametrize(
    "same_caller",
    [
        ["192.0.2.5", "198.51.100.1, 192.0.2.5", "198.51.100.2, 192.0.2.5, 10.1.1.1", "192.0.2.5:4711"],
        ["2001:db8::1", "2001:db8::2", "[2001:db8::3]:4711", "2001:db8::ffff:4"],
    ],
)
def test_a_caller_cannot_pose_as_others(calling, same_caller):
    statuses = [calling(address)[0].post("/v1/games", json=DUEL).status_code for address in same_caller]
    assert statuses == [201, 201, 201, 429]


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(redis):
    with Service(redis.url, **LIMITS) as service, client_for(service) as http:
        replies = [
            http.post("/v1/games", json=DUEL, headers={"x-forwarded-for": f"203.0.113.{n}"}) for n in range(4)
        ]
    assert [reply.status_code for reply in replies] == [201, 201, 201, 429]


def test_failed_authentications_are_limited_but_a_right_token_still_works(calling):
    one, two = calling("192.0.2.6")
    match = Match(one)
    replies = [http.post(f"{match.path}/roll", headers=bearer("wrong")) for http in (one, two, one, two, one)]
    assert [reply.status_code for reply in replies[:4]] == [401] * 4
    assert_limited(replies[4])
    match.move("roll")


def test_an_address_that_guesses_keys_learns_nothing_more(calling):
    one, two = calling("192.0.2.7")
    statuses = [http.get("/v1/games", headers={"x-api-key": "guess"}).status_code for http in (one, two) * 3]
    assert statuses == [401] * 4 + [429] * 2
    assert_limited(one.get("/v1/games", headers=AS_HOST))
    assert calling("192.0.2.8")[0].get("/v1/games", headers=AS_HOST).status_code == 200


def test_streams_are_limited_for_each_address_and_process(calling):
    one, two = calling("192.0.2.9")
    path, others = Match(one).path, calling("192.0.2.10")[0]
    with Stream(one, path) as kept:
        with Stream(two, path) as second:
            assert kept.next() == second.next()
            assert_limited(one.get(f"{path}/stream"))
            assert_limited(two.get(f"{path}/events?after=1&wait=5"))
            assert two.get(f"{path}/events").status_code == 200
        eventually(lambda: two.get(f"{path}/events?wait=5").status_code == 200)
        with Stream(others, path), Stream(others, path):
            assert one.get(f"{path}/stream").text == "retry: 1000\n\n"
            problem_of(one.get(f"{path}/events?after=1&wait=5"), 503, "unavailable")


def test_a_move_is_one_command_to_redis(calling, redis):
    """Background work may add commands of its own to some of the tries, but not to all."""
    [http, _], counts = calling("192.0.2.11"), []
    for _ in range(LIMITS["creations_per_address"]):
        match = Match(http)
        with commands_sent_to(redis) as sent:
            match.move("roll", key="k")
        counts.append(sum("dicehall:" in line and ':clocks"' not in line for line in sent))
    assert min(counts) == 1


def test_past_its_load_a_process_answers_503_at_once_and_recovers():
    with (
        RedisServer() as redis,
        Service(redis.url, requests_per_process=3, metrics_port=(port := free_port())) as service,
        client_for(service) as http,
    ):
        match = Match(http)
        with Stream(http, match.path), ThreadPoolExecutor(8) as threads:
            with frozen(redis):
                replies = as_completed([threads.submit(http.get, match.path) for _ in range(8)])
                shed = next(replies).result()
                assert http.get("/healthz").status_code == 200
            assert "more requests than" in problem_of(shed, 503, "unavailable")["detail"]
            assert shed.headers["retry-after"] == "1"
        counted = {
            key[2] for key in samples(port) if key[0] == "dicehall_http_requests_total" and key[3] == "503"
        }
        assert counted == {"/v1/games/{game_id}"}
        eventually(lambda: http.get(match.path).status_code == 200)


def test_a_shed_move_is_not_made_and_can_be_sent_again_on_its_connection():
    with (
        RedisServer() as redis,
        Service(redis.url, requests_per_process=1) as service,
        client_for(service) as http,
        connect(service) as connection,
    ):
        match = Match(http)
        token = match.tokens[match.game["turn"]["seat"]]
        head = f"POST {match.path}/roll HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {token}\r\n"
        probe = "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n"
        read = f"GET {match.path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n"
        with connect(service) as held:
            with frozen(redis):
                held.sendall(f"{probe}{read}".encode())
                held.recv(1, MSG_PEEK)  # the probe is answered, so the read behind it is now the load
                connection.sendall(f"{head}content-length: 2\r\n\r\n{{}}".encode())
                assert connection.recv(4096).startswith(b"HTTP/1.1 503")
            assert statuses(held) == [200, 200]
        assert match.game["version"] == http.get(match.path).json()["version"]
        connection.sendall(f"{head}connection: close\r\ncontent-length: 2\r\n\r\n{{}}".encode())
        assert statuses(connection) == [200]

"""Requests that are slow to arrive, and connections that only wait, shut nobody out."""

import json
import select
import socket
import sys
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from harness.launcher import serve_with
from harness.processes import Service, eventually
from tests.support.observing import lines_of
from tests.support.playing import DUEL, Match, client_for
from tests.support.wire import Stream, connect, statuses

BODY = json.dumps(DUEL).encode().ljust(60_000)
HEAD = b"POST /v1/games HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-length: %d\r\n\r\n" % len(BODY)
CHUNKED_HEAD = (
    b"POST /v1/games HTTP/1.1\r\nhost: x\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n"
)
PROBE = b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n"
MEBIBYTE = 2**20


@pytest.fixture(scope="module")
def small(redis_server):
    command = serve_with(unfinished_request_bytes=MEBIBYTE)
    with Service(redis_server.url, command, requests_per_process=4, request_seconds=300) as service:
        yield service
        assert '"level":"error"' not in service.log()


@pytest.fixture
def opened():
    """Opens connections that have sent something, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda service, sent, count=1: [
            stack.enter_context(connect(service, sent)) for _ in range(count)
        ]


def has_answer(connection):
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(0))


def play(service):
    with client_for(service) as http:
        Match(http).play(moves=3)


@pytest.mark.parametrize(
    ("begun", "rest"),
    [
        (HEAD[:30], HEAD[30:] + BODY),
        (HEAD + BODY[:1], BODY[1:]),
        (CHUNKED_HEAD + b"1\r\n{\r\n", b"%x\r\n%b\r\n0\r\n\r\n" % (len(BODY) - 1, BODY[1:])),
    ],
    ids=["head", "body", "chunks"],
)
def test_a_request_takes_no_place_until_it_has_arrived(small, opened, begun, rest):
    slow = opened(small, begun, 40)
    play(small)
    for connection in slow:
        connection.sendall(rest)
        assert statuses(connection) == [201]


def test_a_client_that_waits_for_leave_to_send_gets_it(small, opened):
    [connection] = opened(small, HEAD.replace(b"host:", b"expect: 100-continue\r\nhost:"))
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall(BODY)
    assert statuses(connection) == [201]


def test_a_slow_request_behind_another_is_answered(small, opened):
    [connection] = opened(small, PROBE + HEAD + BODY[:1])
    eventually(lambda: has_answer(connection))
    connection.sendall(BODY[1:])
    assert statuses(connection) == [200, 201]


def test_endless_chunks_are_refused_before_they_end(small, opened):
    [connection] = opened(small, CHUNKED_HEAD + b"fffff\r\n" + b" " * 65_537)
    assert statuses(connection) == [413]


def test_past_the_memory_for_them_the_oldest_are_told_to_come_back(small, opened):
    """Behind a proxy all have one address, so a newcomer must win."""
    slow = opened(small, HEAD + BODY[:-1], 60)
    eventually(lambda: sum(not has_answer(each) for each in slow) <= MEBIBYTE // len(BODY))
    assert statuses(slow[0]) == [503]
    [newest] = opened(small, HEAD + BODY[:-1])
    play(small)
    newest.sendall(BODY[-1:])
    assert statuses(newest) == [201]
    assert 1 <= small.log().count("were closed to make room") <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_address_that_holds_most_gives_way(small, opened):
    with socket.create_connection(("127.0.0.1", small.port), 30, ("127.0.0.2", 0)) as other:
        other.sendall(HEAD + BODY[:-1])
        slow = opened(small, HEAD + BODY[:-1], 60)
        assert statuses(slow[0]) == [503]
        other.sendall(BODY[-1:])
        assert statuses(other) == [201]


@pytest.mark.parametrize(
    "sent",
    [CHUNKED_HEAD + b"0\r\n" + b"a:\r\n" * 20_000, b"GET /openapi.json HTTP/1.1\r\nhost: x\r\n\r\n" * 2000],
    ids=["trailers", "pipelined"],
)
def test_what_is_small_on_the_wire_is_counted_by_its_memory(small, opened, sent):
    [connection] = opened(small, b"")
    with suppress(ConnectionError):
        connection.sendall(sent)
    assert len(statuses(connection)) < 1000
    play(small)


@pytest.mark.parametrize("sent", [b"", HEAD[:30], PROBE], ids=["silent", "head", "idle"])
def test_waiting_connections_cannot_use_up_the_file_descriptors(redis_server, opened, sent):
    command = ("sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *serve_with())
    with Service(redis_server.url, command, request_seconds=300) as service, client_for(service) as http:
        match = Match(http)
        with Stream(http, match.path) as stream:
            stream.next()
            opened(service, sent, 400)
            with client_for(service) as newcomer:
                assert match.move("roll", http=newcomer) == stream.next()


def test_an_idle_connection_keeps_nothing_of_its_last_request(small, opened):
    many_headers = PROBE.replace(b"host:", b"ab:cd\r\n" * 4000 + b"host:")  # over half a MiB in memory
    memory = psutil.Process(small.pid).memory_info
    before = memory().rss
    for _ in range(100):
        [connection] = opened(small, many_headers)
        assert connection.recv(12) == b"HTTP/1.1 200"
    assert memory().rss - before < 20 * MEBIBYTE


def test_the_time_that_a_body_takes_is_not_the_services(small, opened):
    """Or a slow sender could set off the alert for slow requests. One that gives up is no request at all."""
    for name, rest in (("gone", b""), ("slow", BODY)):
        [connection] = opened(small, HEAD.replace(b"host:", f"x-request-id: {name}\r\nhost:".encode()))
        if rest:
            time.sleep(2)
            connection.sendall(rest)
            assert statuses(connection) == [201]
        connection.close()

    def logged():
        return {line.get("request_id"): line for line in lines_of(small)}

    assert eventually(lambda: logged().get("slow"))["ms"] < 1900
    assert "gone" not in logged()


def test_a_slow_sender_is_told_to_come_back_when_the_service_stops(redis_server, opened):
    with Service(redis_server.url) as service:
        [stuck, in_time] = opened(service, HEAD + BODY[:1], 2)
        play(service)
        service.process.terminate()
        eventually(lambda: not service.answers())
        in_time.sendall(BODY[1:])
        assert statuses(in_time) + statuses(stuck) == [201, 503]
        service.process.wait(20)
        assert '"level":"error"' not in service.log()

"""Streams and long polls."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from harness.launcher import serve_with
from harness.processes import Service, eventually, free_port
from tests.support import planted
from tests.support.playing import AS_HOST, Match, client_for, problem_of
from tests.support.wire import Stream, connect, read_to_end


def open_streams(port):
    lines = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False).text.splitlines()
    return float(next(line for line in lines if line.startswith("dicehall_open_streams ")).split()[1])


def test_a_stream_has_one_message_for_each_change_on_another_instance(http, other_http):
    match = Match(http)
    with Stream(other_http, match.path) as stream:
        assert stream.reply.headers["content-type"] == "text/event-stream"
        assert stream.next() == {"game": match.game, "events": [], "after": 1, "through": 1}
        for _ in range(20):
            [update] = match.play(moves=1)
            assert stream.next() == update


def test_watchers_who_come_at_any_time_see_every_event_once(http, other_http):
    match = Match(http, "kingdom")

    def watch(number):
        time.sleep(number * 0.01)
        events, cursor = [], 0
        with Stream((http, other_http)[number % 2], match.path, after=0) as stream:
            while not events or events[-1]["type"] != "game_finished":
                update = stream.next()
                assert update["after"] == cursor
                events, cursor = events + update["events"], update["through"]
        return events

    with ThreadPoolExecutor(20) as threads:
        seen = threads.map(watch, range(20))
        match.play()
        assert list(seen) == [match.events()] * 20


def test_last_event_id_wins_over_after(http):
    match = Match(http)
    match.play(moves=4)
    with Stream(http, match.path, {"last-event-id": "3"}, after=1) as stream:
        assert stream.next() == http.get(f"{match.path}/events?after=3").json()


def test_an_empty_last_event_id_is_the_same_as_none(http):
    match = Match(http)
    match.play(moves=4)
    with Stream(http, match.path, {"last-event-id": ""}, after=1) as stream:
        assert stream.next() == http.get(f"{match.path}/events?after=1").json()


def test_a_long_backlog_comes_in_several_messages(http):
    match = Match(http, dice_mode="table")
    for _ in range(110):
        match.move("roll", {"values": [1, 1, 2, 2, 4]})
        match.move("pass")
    with Stream(http, match.path, after=0) as stream:
        assert [stream.next()["through"], stream.next()["through"]] == [200, 221]


def test_a_cursor_ahead_of_the_game_gets_a_reset(http):
    match = Match(http)
    reset = {"game": match.game, "events": [], "after": 1, "through": 1, "reset": True}
    assert http.get(f"{match.path}/events?after=9").json() == reset
    assert http.get(f"{match.path}/events?after=9&wait=30").json() == reset
    with Stream(http, match.path, after=9) as stream:
        assert stream.next() == reset
        assert match.move("roll") == stream.next()


def test_a_game_that_went_back_and_on_again_resets_an_open_stream(http, redis_server):
    match = Match(http, first_seat=0)
    with redis_server.client() as client, Stream(http, match.path) as stream:
        backup = {key: client.dump(key) for key in client.keys(f"*{match.id}")}
        stream.next()
        for _ in range(2):
            assert match.play(moves=1) == [stream.next()]
        for key, value in backup.items():
            client.restore(key, 60_000, value, replace=True)
        match.move("resign", seat=0)
        assert stream.next() == {"game": match.game, "events": [], "after": 2, "through": 2, "reset": True}


def test_a_long_poll_holds_until_there_is_something(http, other_http):
    match = Match(http)
    began = time.monotonic()
    assert http.get(f"{match.path}/events?after=1&wait=1").json()["events"] == []
    assert time.monotonic() - began >= 0.99
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(other_http.get, f"{match.path}/events?after=1&wait=30")
        time.sleep(0.2)
        assert match.move("roll") == poll.result().json()


def test_a_stream_ends_with_the_rematch(http):
    match = Match(http)
    match.move("resign")
    with Stream(http, match.path) as stream:
        stream.next()
        for seat in (0, 1):
            assert match.move("rematch", seat=seat) == stream.next()
        assert stream.next() is None
    assert http.get(f"{match.path}/stream", headers={"last-event-id": "4"}).status_code == 204
    with Stream(http, match.path, after=3) as stream:
        assert [stream.next()["through"], stream.next()] == [4, None]


def test_a_stream_ends_when_its_game_is_deleted(http, other_http):
    match = Match(http, headers=AS_HOST)
    with Stream(other_http, match.path) as stream:
        stream.next()
        http.delete(match.path, headers=AS_HOST)
        assert stream.next() is None
    problem_of(http.get(f"{match.path}/stream"), 404, "game_not_found")


@pytest.fixture(scope="module")
def hasty(redis_server):
    """A service whose fixed waits are short."""
    shorter = serve_with(stream_after_end_seconds=2, stream_comment_seconds=0.3, stalled_reader_seconds=1)
    port = free_port()
    with Service(redis_server.url, shorter, metrics_port=port) as service:
        service.metrics_port = port
        yield service


def test_an_idle_stream_has_comments_and_ends_a_while_after_its_game(hasty):
    with client_for(hasty) as http:
        match = Match(http)
        with Stream(http, match.path) as stream:
            stream.next()
            assert [next(stream.lines) for _ in range(4)] == [":", "", ":", ""]
            assert match.move("resign") == stream.next()
            assert stream.next() is None
        assert http.get(f"{match.path}/stream?after=2").status_code == 204


def test_a_slow_reader_is_dropped_and_resumes(hasty):
    needs = {"numbers": [6] * 6, "same_color": 2, "parity": "even", "sum_min": 36}
    citizens = [{"id": f"{n:064}", "kind": "orc", "points": 1, "needs": needs} for n in range(100)]
    deck = {"citizens": citizens, "penalties": [-1] * 50}
    with client_for(hasty) as http, socket.socket() as reader:
        match = Match(http, "kingdom", kingdom={"deck": deck})
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)  # which keeps the sender's buffer small
        reader.connect(("127.0.0.1", hasty.port))
        reader.sendall(f"GET {match.path}/stream?after=0 HTTP/1.1\r\nhost: x\r\n\r\n".encode())
        eventually(lambda: open_streams(hasty.metrics_port) == 1)
        match.play(moves=120)
        assert match.game["status"] == "active"
        eventually(lambda: open_streams(hasty.metrics_port) == 0)
        whole = [part for part in read_to_end(reader).split(b"\n\n")[:-1] if b"data: " in part]
        seen = [json.loads(part.partition(b"data: ")[2]) for part in whole]
        assert seen[-1]["through"] < match.game["version"]
        with Stream(http, match.path, after=seen[-1]["through"]) as stream:
            assert [
                event for update in [*seen, stream.next()] for event in update["events"]
            ] == match.events()


def test_readers_who_leave_are_forgotten(hasty, redis_server):
    with client_for(hasty) as http, redis_server.client() as client:
        match = Match(http)
        with ExitStack() as stack:
            for route in ("stream", "events?after=1&wait=30") * 20:
                stack.enter_context(
                    connect(hasty, f"GET {match.path}/{route} HTTP/1.1\r\nhost: x\r\n\r\n".encode())
                )
            eventually(lambda: open_streams(hasty.metrics_port) == 40)
            [channel] = eventually(lambda: client.pubsub_channels(f"*{match.id}"))
            assert client.pubsub_numsub(channel) == [(channel, 1)]
        eventually(lambda: open_streams(hasty.metrics_port) == 0, 20)
        eventually(lambda: not client.pubsub_channels(f"*{match.id}"))


def test_an_update_is_encoded_once_however_many_watch(redis_server, http):
    telling = serve_with(planted.feeds_tell_what_they_encode)
    match = Match(http)
    with Service(redis_server.url, telling) as service, client_for(service) as watching, ExitStack() as stack:
        streams = [stack.enter_context(Stream(watching, match.path)) for _ in range(20)]
        assert [stream.next()["through"] for stream in streams] == [1] * 20
        for _ in range(5):
            [update] = match.play(moves=1)
            assert [stream.next() for stream in streams] == [update] * 20
        assert service.log().count("encoded 6.") == 1


def test_a_game_whose_events_were_evicted_is_not_waited_for(http, redis_server):
    match = Match(http)
    with redis_server.client() as client:
        client.delete(*client.keys(f"*:events:{match.id}"))
    for route in ("events", "events?wait=5", "stream?after=0"):
        problem_of(http.get(f"{match.path}/{route}"), 404, "game_not_found")

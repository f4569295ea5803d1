"""Each client's example plays to the end: on a good network, on a bad one, and against a newer service."""

import itertools
import json
import uuid
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.groups.clients.future import as_read_by, from_the_future
from tests.groups.clients.proxy import Fault, Proxy

# With these seeds the example's games are short, and between them have every kind of move.
SEEDS = {"duel": "24", "kingdom": "2"}
MOVE_FIELDS = {
    "duel": {
        "roll": [],
        "reroll": ["positions"],
        "joker": ["position", "value"],
        "claim": ["target"],
        "pass": [],
    },
    "kingdom": {"roll": [], "reroll": ["positions"], "choose": ["choice"], "claim": ["target"], "pass": []},
}
FAULTS = [Fault.DROP_REPLY, Fault.DROP_REQUEST, Fault.CUT_REPLY, Fault.BAD_GATEWAY]


def record_of(http, first_line):
    return http.get(f"/v1/games/{first_line.removeprefix('game ')}/record").raise_for_status().json()


def event_lines(events):
    return [f"{event['version']} {event['type']}" for event in events]


def winners_line(record):
    return " ".join(["winners", *map(str, record["game"]["result"]["winners"])])


def bad_network():
    """The first creation and join lose their replies, every third other request fails, and so does every stream."""
    counts, faults = Counter(), defaultdict(lambda: itertools.cycle(FAULTS))

    def fault(exchange):
        kind = exchange.route if exchange.route in ("games", "join", "events", "stream") else "move"
        counts[kind] += 1
        if counts[kind] % 3 == 1:
            return next(faults[kind])
        return Fault.CUT_REPLY if kind == "stream" else None

    return fault


def lines_of(reply):
    """httpx's `iter_lines` would also end a line at U+2028, U+2029 and U+0085."""
    rest = ""
    for text in reply.iter_text():
        *lines, rest = (rest + text).split("\n")
        yield from lines


def read_stream(url):
    """Read to the game's end as an `EventSource` does: only whole messages count, and it resumes by their id."""
    events, headers = [], {}
    with httpx.Client(timeout=60, trust_env=False) as http:
        while True:
            with (
                suppress(httpx.RemoteProtocolError, httpx.ReadError),
                http.stream("GET", url, headers=headers) as reply,
            ):
                message = {}
                for line in lines_of(reply):
                    name, _, value = line.partition(":")
                    message[name] = value.strip()
                    if not line and "data" in message:
                        update = json.loads(message.pop("data"))
                        events, headers = events + update["events"], {"Last-Event-ID": message["id"]}
                        if "result" in update["game"] and update["through"] == update["game"]["version"]:
                            return events


@pytest.mark.parametrize("ruleset", SEEDS)
def test_it_plays_to_the_end_and_sends_no_field_that_was_not_set(client, service, http, ruleset):
    with Proxy(service.url) as proxy:
        first, *lines = client.run("example", proxy.url, ruleset, SEEDS[ruleset])
    record = record_of(http, first)
    assert record["game"]["result"]["reason"] in ("three_adjacent", "five_discs", "highest_score")
    assert lines == [*event_lines(record["events"]), winners_line(record)]

    create, join, *moves = [exchange for exchange in proxy.exchanges if exchange.method == "POST"]
    players = [{"name": "Ada"}, {"invite": True}]
    expected = {"ruleset": ruleset, "players": players, "dice_mode": "seeded", "seed": SEEDS[ruleset]}
    assert json.loads(create.body) == expected
    assert json.loads(join.body).keys() == {"invite", "name"}
    sent = {(move.route, frozenset(json.loads(move.body))) for move in moves}
    assert sent == {
        (route, frozenset([*own, "expected_version"])) for route, own in MOVE_FIELDS[ruleset].items()
    }
    assert {name for exchange in proxy.exchanges for name in exchange.query} == {"after", "wait"}
    assert not any("X-API-Key" in exchange.headers for exchange in proxy.exchanges)
    assert uuid.UUID(create.key).version == 4


def test_on_a_bad_network_every_move_counts_once_and_every_watcher_sees_every_event(
    client, language, service, other_instance, http
):
    with (
        Proxy(service.url, bad_network()) as proxy,
        Proxy(other_instance.url, bad_network()) as watchers_proxy,
    ):
        player = client.start("example", proxy.url, "duel", SEEDS["duel"])
        first = player.line()
        game_id = first.removeprefix("game ")
        watchers = [client.start("probe", "follow", watchers_proxy.url, game_id, 0, "end")]
        if language == "typescript":
            watchers.append(client.start("probe", "stream", watchers_proxy.url, game_id))
        stream = ThreadPoolExecutor(1).submit(
            read_stream, f"{watchers_proxy.url}/v1/games/{game_id}/stream?after=0"
        )
        played, watched, streamed = player.finish(), [it.finish() for it in watchers], stream.result(60)

    record = record_of(http, first)
    assert played == [*event_lines(record["events"]), winners_line(record)]
    for lines in watched:
        assert [line for line in lines if line[0].isdigit()] == event_lines(record["events"])
    assert streamed == record["events"]

    # Each thing that the player meant to do has one key, and made one version.
    posts = [exchange for exchange in proxy.exchanges if exchange.method == "POST"]
    answered = [post for post in posts if post.reply]
    versions = {(post.key, json.loads(post.reply.body)["through"]) for post in answered}
    assert sorted(version for _, version in versions) == list(range(1, record["game"]["version"] + 1))
    assert len({post.key for post in posts}) == len(versions)
    replayed = {post.route for post in answered if "Idempotent-Replayed" in post.reply.headers}
    assert replayed >= {"games", "join", "roll"}
    for method in ("GET", "POST"):
        assert {it.fault for it in proxy.exchanges if it.method == method} == {None, *FAULTS}
    assert sum(it.route == "stream" and "Last-Event-ID" in it.headers for it in watchers_proxy.exchanges) > 1


@pytest.mark.parametrize("ruleset", SEEDS)
def test_it_survives_unknown_fields_and_enum_values(client, language, service, http, ruleset):
    with Proxy(service.url, rewrite=from_the_future) as proxy:
        first, *lines = client.run("example", proxy.url, ruleset, SEEDS[ruleset])
    record = record_of(http, first)
    events = [it for known in record["events"] for it in (known, {**known, "type": as_read_by(language)})]
    assert lines == [*event_lines(events), winners_line(record)]

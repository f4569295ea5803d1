"""A browser's own EventSource, on a page of another origin: alone, and in the docs' `watch`."""

import random
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from harness.processes import RedisServer, Service, eventually
from tests.groups.clients.proxy import Fault, Proxy, in_turn
from tests.groups.clients.proxy import page as gateway_page
from tests.groups.clients.toolchains import ROOT, code_blocks
from tests.support.playing import AS_HOST, Match, client_for, some_move

FOLLOW = """([name, url]) => {
  const seen = (window[name] = { events: [], drops: 0, source: new EventSource(url) });
  seen.source.onmessage = (message) => seen.events.push(...JSON.parse(message.data).events);
  seen.source.onerror = () => seen.drops++;
}"""

WATCH = """([url, after]) => {
  const seen = (window.seen = { events: [], gone: false });
  const onUpdate = (update) => seen.events.push(...update.events);
  seen.stop = watch(url, { after, onUpdate, onGone: () => (seen.gone = true) });
}"""
KEEP_LAST_SOURCE = """() => {
  EventSource = class extends EventSource { constructor(url) { super(url); window.last = this; } };
}"""
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
BAD_GATEWAY = gateway_page(502, **ANY_ORIGIN)


@pytest.fixture
def other_origin(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>An app</title><link rel=icon href=data:,>")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_follows_a_game_through_restarts_of_its_instance_and_of_redis(visit, other_origin):
    with (
        RedisServer() as redis,
        Service(redis.url) as watched,
        Service(redis.url) as played,
        client_for(played) as http,
    ):
        match, chance = Match(http, "kingdom", dice_mode="seeded", seed="stream"), random.Random(0)
        app = visit(other_origin)
        app.expect_failed_requests()
        page, stream = app.page, f"{watched.url}{match.path}/stream?after=0"
        page.evaluate(FOLLOW, ["early", stream])

        def move_on():
            for _ in range(5):
                match.move(*some_move(match.game, chance))

        def has_seen_everything(name="early"):
            last = f"{name}.events.at(-1)?.version"
            eventually(lambda: page.evaluate(last) == match.game["version"], what=last)
            assert page.evaluate(f"{name}.events") == match.events()

        move_on()
        has_seen_everything()

        for end in (watched.stop, watched.kill):
            drops = page.evaluate("early.drops")
            end()
            move_on()
            eventually(lambda before=drops: page.evaluate("early.drops") > before, what="the stream drops")
            watched.start()
            move_on()
            has_seen_everything()

        # A browser that connects while Redis is away must not give up either.
        redis.kill()
        page.evaluate(FOLLOW, ["late", stream])
        eventually(lambda: page.evaluate("late.drops") > 0, what="a stream that opens without Redis ends")
        redis.start()
        eventually(lambda: http.get(match.path).status_code == 200, what="Redis is back")
        move_on()
        has_seen_everything()

        match.play()
        has_seen_everything()
        has_seen_everything("late")
        assert page.evaluate("early.events.at(-1).type") == "game_finished"


@pytest.fixture
def page(visit, other_origin):
    """An app's page, with the function from the docs."""
    app = visit(other_origin)
    app.excuse = ("Failed to load resource", "Access to", "EventSource's response")
    [example] = code_blocks(ROOT / "docs/clients.md", "js")
    app.page.add_script_tag(content=example)
    return app.page


def test_one_502_closes_it_for_good(page, service, http):
    with Proxy(service.url, in_turn(BAD_GATEWAY)) as proxy:
        page.evaluate(FOLLOW, ["plain", f"{proxy.url}{Match(http).path}/stream"])
        page.wait_for_function("plain.source.readyState === EventSource.CLOSED")


@pytest.mark.parametrize(
    "outage",
    [BAD_GATEWAY, gateway_page(502), gateway_page(200, **ANY_ORIGIN)],
    ids=["502", "no-cors", "portal"],
)
def test_watch_sees_every_event_once_through_an_outage(page, service, http, outage):
    match = Match(http, first_seat=0)
    # The first stream is cut in its second message. Then the resume fails, and the question after it.
    with Proxy(service.url, in_turn(Fault.CUT_REPLY, outage, outage)) as proxy:
        page.evaluate(WATCH, [proxy.url + match.path, 0])
        page.wait_for_function("seen.events.length")
        match.move("roll")
        page.wait_for_function("seen.events.at(-1).type === 'rolled'")
        match.move("resign")
        page.wait_for_function("seen.events.at(-1).type === 'game_finished'")
    assert page.evaluate("seen.events") == match.events()
    assert [it.fault for it in proxy.exchanges[:4]] == [Fault.CUT_REPLY, outage, outage, None]


def test_watch_reports_a_game_that_is_gone(page, service, http):
    match = Match(http, headers=AS_HOST)
    page.evaluate(WATCH, [service.url + match.path, 0])
    page.wait_for_function("seen.events.length")
    http.delete(match.path, headers=AS_HOST).raise_for_status()
    page.wait_for_function("seen.gone")


@pytest.mark.parametrize("rematch", [False, True])
def test_watch_asks_no_more_after_the_games_end(page, service, http, rematch):
    match = Match(http, first_seat=0)
    match.move("resign")
    for seat in (0, 1) if rematch else ():
        match.move("rematch", seat=seat)
    page.evaluate(KEEP_LAST_SOURCE)
    with Proxy(service.url) as proxy:
        page.evaluate(WATCH, [proxy.url + match.path, match.game["version"]])
        page.wait_for_function("last.readyState === EventSource.CLOSED")
        page.wait_for_timeout(1000)  # twice the first pause
    assert sum(it.route == "stream" for it in proxy.exchanges) == 1

"""A browser's own EventSource, on a page of another origin, with no code that helps it resume."""

import random
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.playing import Match, client_for, some_move
from tests.support.processes import RedisServer, Service, eventually

FOLLOW = """([name, url]) => {
  const seen = (window[name] = { events: [], drops: 0, source: new EventSource(url) });
  seen.source.onmessage = (message) => seen.events.push(...JSON.parse(message.data).events);
  seen.source.onerror = () => seen.drops++;
}"""


@pytest.fixture
def other_origin(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>An app</title><link rel=icon href=data:,>")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_follows_a_game_through_restarts_of_its_replica_and_of_redis(visit, other_origin):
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

"""Seeking games, for tests of matching and of ratings."""

import itertools
from contextlib import ExitStack, contextmanager
from uuid import uuid4

from harness.launcher import serve_with
from harness.processes import RedisServer, Service, eventually
from harness.ratings import rating_commands
from tests.support.playing import AS_HOST, Guest, Match, bearer

WIDENING_SECONDS, SHORTEST_SECONDS = 2, 1.5
RATED_CLOCKS = range(7000, 7500)
_rated_clocks, _other_clocks = itertools.cycle(RATED_CLOCKS), itertools.count(8000)


@contextmanager
def quick_instances(count, redis=None, widening_seconds=WIDENING_SECONDS, **settings):
    """A Redis and its instances, on which seeks widen and expire soon, and there are rated pools for all."""
    command = serve_with(
        seek_widening_seconds=widening_seconds,
        shortest_seek_seconds=SHORTEST_SECONDS,
        look_for_work_seconds=0.2,
    )
    settings = {"rated_turn_seconds": ",".join(map(str, (1, *RATED_CLOCKS))), **settings}
    with redis or RedisServer() as started, ExitStack() as stack:
        instances = [stack.enter_context(Service(started.url, command, **settings)) for _ in range(count)]
        yield started, *instances
        assert not [each.log() for each in instances if '"level":"error"' in each.log()]


def new_pool(rated=False, **terms):
    """Terms that no other test seeks."""
    return {"ruleset": "duel", "turn_seconds": next(_rated_clocks if rated else _other_clocks), **terms}


class Seeker(Guest):
    def try_seek(self, terms, key=None, http=None, **more):
        """The raw reply."""
        return self.ask("POST", "/v1/seeks", {"idempotency-key": key} if key else {}, http, json=terms | more)

    def seek(self, terms, **more):
        reply = self.try_seek(terms, **more)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def read(self, seek, **params):
        return self.get(f"/v1/seeks/{seek['id']}", **params)

    def cancel(self, seek):
        reply = self.ask("DELETE", f"/v1/seeks/{seek['id']}")
        assert reply.status_code == 200, reply.text
        return reply.json()

    def block(self, other, method="PUT"):
        assert self.ask(method, f"/v1/me/blocks/{other.id}").status_code == 204

    def rating(self, games, ruleset="duel"):
        """Its own view of it, once that many games count."""

        def counted():
            found = [each for each in self.get("/v1/me")["ratings"] if each["ruleset"] == ruleset]
            return found and found[0]["games"] >= games and found[0]

        return eventually(counted)


class MatchedGame(Match):
    """The game of these seekers. They seek it in this order, unless they are in it already."""

    def __init__(self, seekers, terms, game_id=None):
        if game_id is None:
            *_, last = (each.seek(terms, player_count=len(seekers)) for each in seekers)
            game_id = seekers[-1].read(last, wait=30)["game_id"]
        self.http, self.game = seekers[0].http, {"id": game_id}
        tokens = {each.id: each.token for each in seekers}
        self.tokens = [tokens[player["profile_id"]] for player in self.refresh()["players"]]

    def let_move(self, seeker):
        """Play on until this seeker has made a move, and so can be no no-show."""
        seat = self.tokens.index(seeker.token)
        has_moved = any(each["type"] == "rolled" and each["seat"] == seat for each in self.events())
        while not has_moved:
            has_moved = self.game["turn"]["seat"] == seat
            self.play(moves=1, seed=self.game["version"])

    def resign(self, seeker):
        self.let_move(seeker)
        return self.drop_out(seeker)

    def drop_out(self, seeker):
        """Resign, with or without a move."""
        return self.move("resign", seat=self.tokens.index(seeker.token))

    def rating_changes(self):
        """By seat, once the game has counted."""
        eventually(lambda: any("rating_change" in each for each in self.refresh()["players"]))
        return [each.get("rating_change") for each in self.game["players"]]


class HostsUser(Seeker):
    """A profile of a host's, and one session of it."""

    def __init__(self, http, name="Ada", host=AS_HOST, player=None):
        self.http, self.name, self.player = http, name, player or f"user {uuid4()}"
        reply = http.post("/v1/sessions", json={"player": self.player, "name": name}, headers=host)
        assert reply.status_code == 201, reply.text
        self.id, self.token = reply.json()["profile"]["id"], reply.json()["token"]
        self.headers = bearer(self.token)


def rated_seeker(http, redis_server, rating, **details):
    seeker = Seeker(http, f"Rated {rating}")
    with redis_server.client() as redis:
        for command in rating_commands(seeker.id, rating, **details):
            redis.execute_command(*command)
    return seeker

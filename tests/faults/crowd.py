"""Many clients that play, race and retry across the replicas, and write down all that they are told."""

import itertools
import random
import threading
import time
import traceback
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from tests.faults.following import updates_in
from tests.faults.retrying import PATIENCE, Retrying
from tests.support.playing import ADA_AND_BEN, AS_HOST, bearer, some_move
from tests.support.processes import eventually

ADA = ADA_AND_BEN[0]
KINDS = (
    {"ruleset": "duel", "players": ADA_AND_BEN},
    {"ruleset": "kingdom", "players": [*ADA_AND_BEN, {"invite": True}]},
    {"ruleset": "duel", "players": [ADA, {"bot": "easy"}]},
    {"ruleset": "kingdom", "players": [{"bot": "easy"}, ADA]},
    {"ruleset": "duel", "players": ADA_AND_BEN, "turn_seconds": 2},
    {"ruleset": "kingdom", "players": [*ADA_AND_BEN, {"bot": "easy"}], "turn_seconds": 2},
)
SPECTATORS = 2
# The first games are too short to be won, so a run always has timeouts.
FEWEST_MOVES, MOST_MOVES = 6, 50


@dataclass
class Acknowledgement:
    key: str
    update: dict


@dataclass
class History:
    games: dict = field(default_factory=dict)  # the tokens of each game that is known to exist
    acknowledgements: list = field(default_factory=list)
    streams: list = field(default_factory=list)  # the updates that each spectator of a game got
    surprises: list = field(default_factory=list)  # replies that no fault excuses, such as a 500


class Table:
    """Plays one game after another."""

    def __init__(self, crowd, number):
        self.crowd, self.history, self.number = crowd, crowd.history, number
        self.chance = random.Random(number)
        self.progress = 0

    def run(self):
        moves = FEWEST_MOVES
        for kind in itertools.islice(itertools.cycle(KINDS), self.number, None):
            if self.crowd.leaving.is_set():
                return
            try:
                self.play(kind, moves)
            except Exception:
                self.history.surprises.append(traceback.format_exc())
                time.sleep(0.2)
            moves = self.chance.randint(FEWEST_MOVES, MOST_MOVES)

    def play(self, kind, moves):
        created = self.send("/v1/games", kind, AS_HOST)
        game, tokens = created["game"], [seat.get("token") for seat in created["seats"]]
        self.history.games[game["id"]] = tokens
        for seat in created["seats"]:
            if "invite" in seat:
                joined = self.send(f"{path_of(game)}/join", {"invite": seat["invite"], "name": "Cem"})
                game, tokens[seat["seat"]] = joined["game"], joined["token"]
        for _ in range(moves):
            if game["status"] != "active" or self.crowd.leaving.is_set():
                break
            time.sleep(self.chance.uniform(0.02, 0.1))
            game = self.move(game, tokens) if tokens[game["turn"]["seat"]] else self.await_bot(game)
        if "turn_seconds" not in kind:  # a game with a clock is walked away from
            self.resign(game["id"])
            if kind["players"] == ADA_AND_BEN:
                for token in tokens:
                    voted = self.send(f"{path_of(game)}/rematch", {}, bearer(token))
                self.history.games[voted["game"]["next_game_id"]] = tokens

    def move(self, game, tokens):
        """One move, or two devices of one player that each send their own."""
        headers, moves = bearer(tokens[game["turn"]["seat"]]), []
        for _ in range(2 if self.chance.random() < 0.25 else 1):
            action, body = some_move(game, self.chance)
            if action in ("roll", "reroll"):
                body["entropy"] = uuid.uuid4().hex  # the event repeats it, so no two are alike
            if self.chance.random() < 0.5:
                body["expected_version"] = game["version"]
            moves.append(self.crowd.hands.submit(self.send, f"{path_of(game)}/{action}", body, headers))
        games = [update["game"] for move in moves if (update := move.result())]
        return max(games, key=lambda game: game["version"]) if games else self.get(path_of(game))

    def await_bot(self, game):
        until, waiting = time.monotonic() + PATIENCE, {"after": game["version"], "wait": 5}
        while (now := self.get(f"{path_of(game)}/events", params=waiting)["game"]) == game:
            assert time.monotonic() < until, f"the bot of {game['id']} is stuck"
        return now

    def resign(self, game_id):
        for token in filter(None, self.history.games[game_id]):
            self.send(f"/v1/games/{game_id}/resign", {}, bearer(token))

    def send(self, path, body, headers=None):
        """The update, or None if the game refuses. Now and then the reply is ignored, and asked for again."""
        key = str(uuid.uuid4())
        headers = {"idempotency-key": key, **(headers or {})}
        for attempt in range(2 if random.random() < 0.15 else 1):
            reply = self.crowd.http.post(path, json=body, headers=headers)
            if reply.status_code == 409 and attempt == 0:
                return None
            assert reply.is_success, f"POST {path}: {reply.text}"
            self.history.acknowledgements.append(Acknowledgement(key, reply.json()))
        self.progress += 1
        return reply.json()

    def get(self, path, **options):
        reply = self.crowd.http.get(path, **options)
        assert reply.is_success, f"GET {path}: {reply.text}"
        return reply.json()


class Crowd:
    def __init__(self, replicas):
        self.history = History()
        self.http = Retrying(*replicas)
        self.leaving = threading.Event()
        self.tables = [Table(self, number) for number in range(len(KINDS))]
        self.hands = ThreadPoolExecutor(2 * len(self.tables))
        jobs = [table.run for table in self.tables] + [self._watch] * SPECTATORS
        self._threads = [threading.Thread(target=job, daemon=True) for job in jobs]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self.leaving.set()
        self.http.client.close()
        self.hands.shutdown(wait=False, cancel_futures=True)

    def await_progress(self, requests=3):
        """Until every table has had that many more requests accepted."""
        goals = [(table, table.progress + requests) for table in self.tables]

        def has_gone_on():
            assert not self.history.surprises, self.history.surprises[0]
            return all(table.progress >= goal for table, goal in goals)

        eventually(has_gone_on, PATIENCE, "every table goes on")

    def await_setbacks(self, kind, count=3):
        """Until the clients have felt a fault."""
        goal = self.http.setbacks[kind] + count
        eventually(lambda: self.http.setbacks[kind] >= goal, PATIENCE, f"clients meet: {kind}")

    def leave(self):
        """Every request gets its answer, and every game without a clock is ended."""
        self.leaving.set()
        for thread in self._threads[: len(self.tables)]:
            thread.join()
        for game in games_of_host(self.http, status="active"):
            if "turn_seconds" not in game["options"] and game["id"] in self.history.games:
                self.tables[0].resign(game["id"])
        for thread in self._threads:
            thread.join(PATIENCE)

    def _watch(self):
        while not self.leaving.wait(0.1):
            moved = [each.update["game"] for each in self.history.acknowledgements[-10:]]
            if active := [game["id"] for game in moved if game["status"] == "active"]:
                try:
                    self._follow(random.choice(active))
                except Exception:
                    self.history.surprises.append(traceback.format_exc())

    def _follow(self, game_id):
        """As a browser does: it resumes wherever it can, and would give up on any status but 200."""
        updates, until = [], time.monotonic() + 3 * PATIENCE
        self.history.streams.append(updates)
        while time.monotonic() < until:
            url = f"{random.choice(self.http.urls)}/v1/games/{game_id}/stream"
            resume = {"last-event-id": str(updates[-1]["through"] if updates else 0)}
            with (
                suppress(httpx.TransportError),
                self.http.client.stream("GET", url, headers=resume) as stream,
            ):
                assert stream.status_code == 200, stream.read()
                for update in updates_in(stream):
                    updates.append(update)
                    if (
                        update["game"]["status"] == "finished"
                        and update["through"] == update["game"]["version"]
                    ):
                        return
            time.sleep(0.1)


def path_of(game):
    return f"/v1/games/{game['id']}"


def games_of_host(http, **query):
    """Listing enforces no deadline, so it does not hide one that is stuck."""
    games = []
    while True:
        page = http.get("/v1/games", params=query, headers=AS_HOST).raise_for_status().json()
        games += page["games"]
        if "next_cursor" not in page:
            return games
        query["cursor"] = page["next_cursor"]

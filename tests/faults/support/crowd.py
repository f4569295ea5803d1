"""Many clients that play, race and retry across the instances, and write down all that they are told."""

import random
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from harness.processes import eventually
from tests.faults.support.club import ClubTable
from tests.faults.support.deleting import DeletingTable
from tests.faults.support.following import updates_in
from tests.faults.support.retrying import PATIENCE, Retrying
from tests.faults.support.table import KINDS, Table
from tests.support.playing import AS_HOST

CLUB_TABLES, SPECTATORS = 2, 2


@dataclass
class History:
    games: dict = field(default_factory=dict)  # the tokens of each game that is known to exist
    acknowledgements: list = field(default_factory=list)
    streams: list = field(default_factory=list)  # the updates that each spectator of a game got
    surprises: list = field(default_factory=list)  # replies that no fault excuses, such as a 500
    people: list = field(default_factory=list)  # those who have a profile, or had one
    deleted: dict = field(default_factory=dict)  # the name of a player in each game that the host has deleted
    results: list = field(default_factory=list)  # the games that a reader of /v1/results got


class Crowd:
    def __init__(self, instances, has_archive=False):
        self.history = History()
        self.http = Retrying(*instances)
        self.leaving = threading.Event()
        self.tables = [Table(self, number) for number in range(len(KINDS))]
        self.deleting = DeletingTable(self, 0)
        self.tables += [self.deleting] * has_archive
        self.tables += [ClubTable(self, number) for number in range(CLUB_TABLES)]
        self.hands = ThreadPoolExecutor(2 * len(self.tables))
        jobs = [table.run for table in self.tables] + [self._watch] * SPECTATORS
        jobs += [self._follow_results] * has_archive
        self._results_query = {"limit": 5}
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

    def await_every_ending(self):
        """Until there have been deletions, an erasure and a series, however short the run was."""
        club = self.tables[-CLUB_TABLES:]
        eventually(lambda: all(table.games >= 2 for table in club), PATIENCE, "the profiles have played")

    def await_setbacks(self, kind, count=3):
        """Until the clients have felt a fault."""
        goal = self.http.setbacks[kind] + count
        eventually(lambda: self.http.setbacks[kind] >= goal, PATIENCE, f"clients meet: {kind}")

    def leave(self):
        """Every request gets its answer, and every game that would not end by itself is ended."""
        self.leaving.set()
        for thread in self._threads[: len(self.tables)]:
            thread.join()
        for game in games_of_host(self.http, status="active"):
            # A profile's game that is still running is ended by the deletion that is under way.
            is_to_end = "turn_seconds" in game["options"] or "profile_id" in game["players"][0]
            if not is_to_end and game["id"] in self.history.games:
                self.tables[0].resign(game["id"])
        for thread in self._threads:
            thread.join(PATIENCE)

    def read_new_results(self):
        while True:
            reply = self.http.get("/v1/results", params=self._results_query, headers=AS_HOST)
            page = reply.raise_for_status().json()
            self.history.results += page["games"]
            if page["next_cursor"] == self._results_query.get("cursor"):
                return
            self._results_query["cursor"] = page["next_cursor"]

    def _follow_results(self):
        while not self.leaving.wait(0.1):
            try:
                self.read_new_results()
            except Exception:
                self.history.surprises.append(traceback.format_exc())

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


def games_of_host(http, **query):
    """Listing enforces no deadline, so it does not hide one that is stuck."""
    games = []
    while True:
        page = http.get("/v1/games", params=query, headers=AS_HOST).raise_for_status().json()
        games += page["games"]
        if "next_cursor" not in page:
            return games
        query["cursor"] = page["next_cursor"]

"""One game as the fuzzer knows it, and the checks that go with each request about it."""

import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from dicehall_engine import verify_record
from harness.processes import eventually
from tests.groups.random_games import admin, oracle
from tests.groups.random_games.borders import other_than
from tests.groups.random_games.draws import SHORT_CLOCK
from tests.spec.committed import OPERATIONS
from tests.support.playing import AS_ADMIN, bearer

ISSUING = ("createGame", "joinGame", "replaceToken")
RETENTION = timedelta(days=30)
CLOCK_SLACK = timedelta(milliseconds=250)  # each instance estimates Redis's clock


class Overtaken(Exception):
    """A timeout came between a request and its check, so nothing can be said about the reply."""


@dataclass
class Keyring:
    """The secrets of a game and its rematches."""

    host: dict
    tokens: dict = field(default_factory=dict)  # a profile's seat has its session token
    invites: dict = field(default_factory=dict)
    retired: list = field(default_factory=list)
    persons: dict = field(default_factory=dict)
    references: dict = field(default_factory=dict)
    games: set = field(default_factory=set)  # the ids of those that are stored
    challenged: set = field(default_factory=set)  # the seats that were, in the first game

    @property
    def other_host(self):
        return other_than(self.host)

    def take(self, access, person=None):
        if person:
            self.persons[access["seat"]], self.tokens[access["seat"]] = person, person.token
        if person and person.host:
            self.references[access["seat"]] = person.reference
        for kind, held in (("token", self.tokens), ("invite", self.invites)):
            if kind in access:
                self.retired += [held[access["seat"]]] if access["seat"] in held else []
                held[access["seat"]] = access[kind]

    def unseat(self, seat):
        """The token and the profile that the seat had, if any."""
        token, person = self.tokens.pop(seat, None), self.persons.pop(seat, None)
        self.retired += [token] if token and not person else []
        return token, person

    def secrets(self):
        return [*self.tokens.values(), *self.invites.values(), *self.retired]


@dataclass
class Receipt:
    """An accepted request that had an idempotency key."""

    name: str
    request: dict
    reply: object


class Table:
    def __init__(self, run, chance, order, keyring, update):
        self.api, self.tally, self.profiles, self.regular = run.api, run.tally, run.profiles, run.regular
        self.chance, self.order, self.keyring = chance, order, keyring
        self.game, self.events, self.receipts = update["game"], [], []
        self._version, self._deadline = 0, None
        self.answered_version = None  # of the last change that was a request's reply
        self._take_in(update)

    @property
    def people(self):
        return [player["seat"] for player in self.game["players"] if "bot" not in player]

    @property
    def actors(self):
        """The seats that the fuzzer can act for."""
        return self.people if self.keyring.host else sorted(self.keyring.tokens)

    @property
    def has_a_short_clock(self):
        return self.order.get("turn_seconds") == SHORT_CLOCK

    def some_seat(self):
        """Mostly the one on turn."""
        if "turn" in self.game and self.chance.random() < 0.85:
            return self.game["turn"]["seat"]
        return self.chance.choice(self.actors)

    def as_seat(self, seat):
        """The headers and the fields with which a request rightly acts for a seat."""
        keyring = self.keyring
        if seat not in keyring.tokens or (keyring.host and self.chance.random() < 0.3):
            return keyring.host, {"seat": seat}
        return bearer(keyring.tokens[seat]), self.chance.choice([{}, {}, {"seat": None}, {"seat": seat}])

    def some_passing_profile(self):
        """The seat of one that has no other table, if there is one. A short clock would get in a step's way."""
        seats = [seat for seat, person in self.keyring.persons.items() if person is not self.regular]
        return self.chance.choice(seats) if seats and not self.has_a_short_clock else None

    def host_or_admin(self):
        return self.chance.choice([self.keyring.host or AS_ADMIN] * 3 + [AS_ADMIN])

    def check_log(self, name, headers):
        if AS_ADMIN.items() <= headers.items():
            admin.check_log(self.api, name, {"game_id": self.game["id"]})

    def refusal_of_a_vote(self):
        return oracle.refusal_of_a_vote(self.game, self.events)

    def count(self, event_type, seat):
        return sum((event["type"], event.get("seat")) == (event_type, seat) for event in self.events)

    def ask(self, name, refusal=None, path=None, **request):
        """Send a request that must be accepted, or be refused with this code and change nothing."""
        request["path"] = {"game_id": self.game["id"], **(path or {})}
        if "{game_id}" not in OPERATIONS[name]["path"]:
            del request["path"]
        reply = self.api.call(name, **request)
        if self.has_a_short_clock and self.game["status"] == "active":
            self._notice_a_timeout()
        reply.assert_is(refusal)
        if name not in ISSUING or refusal:
            assert not any(secret in reply.text for secret in self.keyring.secrets()), "a secret was shown"
        if refusal and "legal" in reply.body:
            assert (reply.body["version"], reply.body["legal"]) == (self._version, self.game["legal"])
        if refusal:
            self.assert_unchanged()
        return reply

    def change(self, name, refusal=None, **request):
        """As `ask`, for a request that makes exactly one version if it is accepted."""
        reply = self.ask(name, refusal, **request)
        if not refusal:
            assert (reply.body["after"], reply.body["through"]) == (self._version, self._version + 1)
            self._take_in(reply.body)
            self.answered_version = self._version
            self.keep_receipt(name, request, reply)
        return reply

    def keep_receipt(self, name, request, reply):
        assert not reply.is_replayed
        if "Idempotency-Key" in request["headers"]:
            self.receipts.append(Receipt(name, request, reply))

    def assert_unchanged(self):
        assert self.ask("getGame").body == self.game, "the game has changed"

    def wait_for_the_bots(self):
        self._wait_while(lambda: self.game["turn"]["seat"] not in self.people)

    def wait_for_the_clock(self):
        number = self.game["turn"]["number"]
        self._wait_while(lambda: self.game["turn"]["number"] == number)

    def wait_for_the_guests(self):
        deadline = datetime.fromisoformat(self.game["join_deadline"])
        assert deadline == datetime.fromisoformat(self.game["created_at"]) + timedelta(seconds=SHORT_CLOCK)
        self._take_in(self._news(wait=30))
        assert self.game.get("result") == {"winners": [], "reason": "cancelled"}
        assert datetime.fromisoformat(self.game["updated_at"]) >= deadline - CLOCK_SLACK

    def catch_up(self):
        """Returns the events that were new."""
        self._take_in(update := self._news())
        return update["events"]

    def check_record(self):
        reply = self.ask("getRecord")
        assert (reply.body["game"], reply.body["events"]) == (oracle.as_recorded(self.game), self.events)
        verdict = verify_record(reply.text)
        assert verdict, f"the verifier says: {verdict.summary}"

    def _wait_while(self, condition):
        until = time.monotonic() + 120
        while self._version < self.game["version"] or (self.game["status"] == "active" and condition()):
            assert time.monotonic() < until, "the service does not move the game on"
            self._take_in(self._news(wait=10))

    def _news(self, wait=0):
        query = {"after": self._version, "wait": wait}
        return self.api.call("listEvents", {"game_id": self.game["id"]}, query=query).body

    def _notice_a_timeout(self):
        update = self._news()
        if any(event.get("reason") == "timeout" for event in update["events"]):
            self._take_in(update)
            raise Overtaken

    def _take_in(self, update):
        assert update["after"] == self._version
        assert update["game"]["fairness"]["commitment"] == self.game["fairness"]["commitment"]
        assert update["game"]["created_at"] == self.game["created_at"]
        self.game, self._version = update["game"], update["through"]
        self.keyring.games |= {self.game["id"], self.game.get("next_game_id")} - {None}
        self.api.borders.note(self.keyring.host, *self.keyring.games)
        for event in update["events"]:
            self._check_time(event)
            self._check_no_show(event)
            self.events.append(event)
            self.tally.count("events", event["type"])
            if event["type"] == "chosen":
                self.tally.count("choices", event["choice"]["kind"])
        if self._version == self.game["version"]:
            assert self.game["updated_at"] == oracle.last_change_of(self.events), "`updated_at` is wrong"
            updated_at = datetime.fromisoformat(self.game["updated_at"])
            assert datetime.fromisoformat(self.game["expires_at"]) == updated_at + RETENTION
        if self._version == self.game["version"] and "deadline" in self.game.get("turn", ()):
            assert datetime.fromisoformat(self.game["turn"]["deadline"]) == self._deadline
        if self._version == self.game["version"] and oracle.awaits_its_ratings(self.game):
            self._wait_for_the_ratings()

    def _wait_for_the_ratings(self):
        """They come with no new version."""

        def rated():
            game = self.api.expect("getGame", path={"game_id": self.game["id"]}).body
            return not oracle.awaits_its_ratings(game) and game

        before, self.game = self.game, eventually(rated, what="the game counts")
        assert oracle.as_recorded(self.game) == oracle.as_recorded(before)

    def _check_no_show(self, event):
        """`event` is the one after a `player_left`."""
        if self.events and self.events[-1]["type"] == "player_left" and self.count("game_started", None):
            cancels = oracle.is_cancelled_by_leaving(self.game, self.events)
            is_same_change = event["version"] == self.events[-1]["version"]  # else its host may cancel it
            assert (is_same_change and event.get("reason") == "cancelled") == cancels
            self.tally.count("cancelled by a no-show", *[self.game["options"].get("no_show")] * cancels)

    def _check_time(self, event):
        at = datetime.fromisoformat(event["at"])
        begins_a_change = not self.events or self.events[-1]["version"] != event["version"]
        if begins_a_change and event.get("reason") == "timeout":
            assert at >= self._deadline - CLOCK_SLACK, "a timeout came early"
        elif begins_a_change and self._deadline:
            assert at < self._deadline + CLOCK_SLACK, "a move counted after its deadline"
        if event["type"] == "turn_started" and "turn_seconds" in self.order:
            self._deadline = at + timedelta(seconds=self.order["turn_seconds"])
        elif event["type"] == "game_finished":
            self._deadline = None

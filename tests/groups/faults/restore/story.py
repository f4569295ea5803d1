"""All that can happen to games and profiles between a backup and its restore."""

import time

from harness.processes import eventually
from tests.faults.support.crowd import games_of_host
from tests.faults.support.retrying import Retrying
from tests.groups.faults.restore.installation import RATED_TURN_SECONDS
from tests.support.playing import ADA_AND_BEN, AS_HOST, Match
from tests.support.seeking import MatchedGame, Seeker

RATED = {"ruleset": "duel", "turn_seconds": RATED_TURN_SECONDS}
NEW_GAMES = 5
# Ada wins all of hers, so that her streak does not depend on the order in which they count.
ADAS_WINS, RATED_GAMES = 6 + NEW_GAMES, 3  # without the three that are voided
SHORTEST_OUTAGE_SECONDS = 3


class Story:
    """The old games have left Redis before the backup. Erin and Eric are erased, and Leo deletes himself."""

    def __init__(self, installation):
        self.installation, self.http = installation, installation.http
        self.ada, self.ben, self.erin, self.leo = (
            Seeker(self.http, name) for name in ("Ada", "Ben", "Erin Erased", "Leo Leaver")
        )
        self._before_the_backup()
        installation.back_up()
        self._after_the_backup()
        time.sleep(max(0, installation.backed_up_at + SHORTEST_OUTAGE_SECONDS - time.time()))

    def _before_the_backup(self):
        ada, ben = self.ada, self.ben
        old_rated = self._lost_by(ben, self._rated())
        self.old_deleted = self._lost_by(ben, self._hosted(ada, ben))
        self.old_erased = self._lost_by(self.erin, self._hosted(ada, self.erin, reference="erin-reference"))
        self.old_left = self._lost_by(self.leo, self._hosted(ada, self.leo))
        self.old_offered = self._lost_by(ben, self._hosted(ada, ben))
        self.finished = [old_rated, self.old_erased, self.old_left, self.old_offered]
        self._void(self.old_erased)

        self.running, self.running_rated = self._hosted(ada, ben), self._rated()
        self.running_deleted, self.running_left = self._hosted(ada, ben), self._hosted(ben, self.leo)
        eric = {"name": "Eric Erased", "reference": "eric-reference"}
        self.running_erased = Match(self.http, "kingdom", [*ADA_AND_BEN, eric], AS_HOST)
        self.untouched = self._hosted(ada, ben, turn_seconds=3600)
        # One instance keeps this state in its cache, and never hears of the end.
        with Retrying(self.installation.one) as http:
            self.cached = Match(http, headers=AS_HOST, first_seat=0)
        self.cached.http = self.http
        self.installation.await_eviction(*self.finished, self.old_deleted)
        self.just_finished = self._lost_by(ben, self._hosted(ada, ben))
        self._await_counts(wins=5, rated_games=1)

    def _after_the_backup(self):
        ada, ben = self.ada, self.ben
        with Retrying(self.installation.other) as http:
            self.cached.move("resign", seat=1, http=http)
        new = [self._hosted(ada, ben) for _ in range(NEW_GAMES)]
        self.finished += [self._lost_by(ben, each) for each in (self.running, self.running_rated, *new)]
        self.finished.append(self._lost_by(ben, self._rated()))
        self.finished += [self.cached, self.just_finished, self.running_left]
        for match in (self.old_offered, self.just_finished):
            match.move("rematch", seat=1)
        for match in (self.old_left, new[0]):
            self._void(match)
        for match in (self.old_deleted, self.running_deleted):
            assert self.http.request("DELETE", match.path, headers=AS_HOST).status_code == 204
        for player in ("erin-reference", "eric-reference"):
            assert self.http.post("/v1/erasures", AS_HOST, json={"player": player}).json()["games"] == 1
        assert self.leo.ask("DELETE", "/v1/me").status_code == 204
        self._await_counts(ADAS_WINS, RATED_GAMES)
        self.installation.await_eviction(*self.finished)
        self.gone = ["erin-reference", "Eric Erased", "eric-reference", "Leo Leaver", self.leo.id]
        self.gone += [self.old_deleted.id, self.running_deleted.id]
        self.earlier = {
            read: read(self) for read in (Story.games, Story.counts, Story.lists, Story.hosts_lists)
        }

    def games(self):
        return {
            match.id: (match.refresh(), match.events(), self.http.get(f"{match.path}/record").json())
            for match in self.finished
        }

    def counts(self):
        profiles = [each.get("/v1/me") for each in (self.ada, self.ben, self.erin)]
        # Either of two games that are counted again may be the last.
        return [
            (each["stats"], [(one["games"], one["wins"], one["rating"]) for one in each["ratings"]])
            for each in profiles
        ]

    def lists(self):
        return {
            (person.name, path): [game | {"deadline": None} for game in person.get(path)["games"]]
            for person in (self.ada, self.ben, self.erin)
            for path in ("/v1/me/games", "/v1/me/history")
        }

    def hosts_lists(self):
        queries = [{}, {"status": "active"}, {"status": "finished"}]
        queries += [{"player": "erin-reference"}, {"player": "eric-reference"}]
        return [
            [(game["id"], game["status"]) for game in games_of_host(self.http, **each)] for each in queries
        ]

    def _hosted(self, first, second, reference=None, **fields):
        players = [{"me": True}, {"invite": True}]
        match = Match(self.http, players=players, headers=AS_HOST | first.headers, **fields)
        joining = {"invite": match.invites[1]} | ({"reference": reference} if reference else {})
        joined = self.http.post(f"{match.path}/join", AS_HOST | second.headers, json=joining)
        match.game, match.tokens = joined.raise_for_status().json()["game"], [first.token, second.token]
        return match

    def _rated(self):
        match = MatchedGame([self.ada, self.ben], RATED)
        match.let_move(self.ben)
        return match

    def _void(self, match):
        assert self.http.post(f"{match.path}/void", AS_HOST).status_code == 200

    def _lost_by(self, loser, match):
        match.move("resign", seat=match.tokens.index(loser.token))
        return match

    def _await_counts(self, wins, rated_games):
        self.ada.rating(rated_games)
        eventually(lambda: [each["wins"] for each in self.ada.get("/v1/me")["stats"]] == [wins])

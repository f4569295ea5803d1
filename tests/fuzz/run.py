"""A stateful run: whole games from their creation to their last rematch, with mischief all the way."""

import random
from contextlib import suppress
from functools import partial

from tests.fuzz import draws, steps
from tests.fuzz.api import Api
from tests.fuzz.table import Keyring, Overtaken, Table
from tests.fuzz.tally import Tally
from tests.support.playing import AS_HOST

MOST_STEPS = 5000


class Run:
    def __init__(self, replicas, seed, bodies):
        self.seed, self.tally = seed, Tally()
        self.api = Api(replicas, self.tally)
        self._weights = {
            steps.play_on: 55,
            steps.try_any_move: 22,
            partial(steps.try_generated_move, bodies=bodies): 4,
            steps.try_as_a_stranger: 2,
            steps.repeat: 3,
            steps.take_a_hint: 2,
            steps.read: 1,
            steps.replace_token: 1,
            steps.join: 1,
            steps.vote: 1,
        }

    def play(self, number):
        """The run's nth game, and its rematches."""
        try:
            table = self._create(number, random.Random(f"{self.seed}:{number}"))
            wins = no_wins = [0] * len(table.game["players"])
            while rematch := self._see_through(table, wins, is_cancelled=number % 5 == 2):
                series = table.game.get("series", {"winners": []})
                table, wins = rematch, no_wins if "winners" in series else series["wins"]
        except BaseException as error:
            error.add_note(f"In game {number} of FUZZ_SEED={self.seed}. The last requests were:")
            error.add_note("\n".join(self.api.latest))
            raise

    def close(self):
        self.api.close()

    def _create(self, number, chance):
        keyring = Keyring(AS_HOST if chance.random() < 0.7 else {})
        order = draws.some_order(number, chance, bool(keyring.host))
        request = {"body": order, "headers": keyring.host | draws.some_key(chance)}
        reply = self.api.call("createGame", **request)
        assert reply.status == 201
        assert reply.headers["location"] == [f"/v1/games/{reply.body['game']['id']}"]
        for player, access in zip(order["players"], reply.body["seats"], strict=True):
            secret = set() if "bot" in player else {"invite" if "invite" in player else "token"}
            assert access.keys() == {"seat"} | secret
            keyring.take(access)
        table = Table(self.api, self.tally, chance, order, keyring, reply.body)
        assert [each.get("name") for each in table.game["players"]] == [
            each["name"] for each in order["players"]
        ]
        table.keep_receipt("createGame", request, reply)
        return table

    def _see_through(self, table, earlier_wins, is_cancelled):
        chance = table.chance
        table.wait_for_the_bots()
        while table.game["status"] == "waiting":
            self._take(table, steps.try_any_move)
            self._step(table)
            self._take(table, steps.resign if is_cancelled else steps.join)
        # Most games are played out. In the others, somebody leaves or lets the clock run.
        patience = 12 if table.is_hurried else chance.choice([40, MOST_STEPS, MOST_STEPS])
        for _ in range(MOST_STEPS):
            if table.game["status"] == "finished":
                break
            if chance.randrange(patience):
                self._step(table)
            else:
                self._take(table, Table.wait_for_the_clock if table.is_hurried else steps.resign)
        assert table.game["status"] == "finished", "the game does not end"
        self._count_the_end(table, earlier_wins)
        for _ in range(6):
            self._step(table)
        rematch = self._rematch(table)
        table.check_record()
        self.tally.count("also", "verified_records")
        if chance.random() < 0.5:
            steps.delete(table)
        return rematch

    def _step(self, table):
        [step] = table.chance.choices(list(self._weights), list(self._weights.values()))
        self._take(table, step)

    def _take(self, table, step):
        with suppress(Overtaken):
            step(table)
        table.wait_for_the_bots()  # a step can only foretell a game that stands still

    def _count_the_end(self, table, earlier_wins):
        game, count = table.game, self.tally.count
        count("ends", game["result"]["reason"])
        count("games", f"{game['ruleset']}/{game['fairness']['dice_mode']}")
        count("players", len(game["players"]))
        if "kingdom" in game:
            count("decks", "own" if "deck" in table.order["kingdom"] else "standard")
        count("bots", *(player["bot"] for player in game["players"] if "bot" in player))
        if series := game.get("series"):
            wins = [won + (seat in game["result"]["winners"]) for seat, won in enumerate(earlier_wins)]
            winners = [seat for seat, won in enumerate(wins) if won >= series["wins_needed"]]
            assert (series["wins"], series.get("winners", [])) == (wins, winners)
            count("also", *(["decided_series"] if winners else []))

    def _rematch(self, table):
        old, chance = table.game, table.chance
        is_undecided = "series" in old and "winners" not in old["series"]
        if old["result"]["reason"] == "cancelled" or chance.random() > (0.6 if is_undecided else 0.1):
            return None
        for seat in [*table.people, table.people[0]]:
            steps.vote(table, seat)
        steps.replace_token(table)  # the new token must work in the rematch, and the old one must not
        opening = self.api.call(
            "listEvents", {"game_id": table.game["next_game_id"]}, query={"limit": 1}
        ).body
        new = opening["game"]
        assert (new["previous_game_id"], new["options"]) == (old["id"], old["options"])
        assert new["first_seat"] == (old["first_seat"] + 1) % len(old["players"])
        assert new["fairness"]["commitment"] != old["fairness"]["commitment"]
        assert [each["name"] for each in new["players"]] == [each["name"] for each in old["players"]]
        return Table(self.api, self.tally, chance, table.order, table.keyring, opening)

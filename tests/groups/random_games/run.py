"""A stateful run: whole games from their creation to their last rematch, with mischief all the way."""

import random
from contextlib import contextmanager, suppress
from functools import partial

from tests.groups.fuzz.tally import Tally
from tests.groups.random_games import (
    challenges,
    draws,
    host_users,
    lifecycle,
    matchmaking,
    moderation,
    oracle,
    profiles_off,
    steps,
)
from tests.groups.random_games.api import Api
from tests.groups.random_games.borders import PUBLIC, REALMS
from tests.groups.random_games.people import People
from tests.groups.random_games.table import Keyring, Overtaken, Table
from tests.support.playing import AS_HOST, AS_OTHER_HOST

MOST_STEPS, BRIEF_GAMES = 5000, 2
ROUND_THE_PLAY = {
    steps.read: 1,
    steps.replace_token: 1,
    lifecycle.join: 1,
    lifecycle.vote: 1,
    lifecycle.read_own_lists: 1,
    lifecycle.leave: 0.5,
    lifecycle.withdraw: 0.5,
    lifecycle.decline: 0.3,
    moderation.void: 0.4,
    moderation.reset_name: 0.3,
    steps.repeat: 3,
}
TO_CUT_SHORT = [steps.resign, steps.resign, lifecycle.end, lifecycle.erase, lifecycle.erase, moderation.ban]
AFTER_THE_END = [
    lifecycle.waver,
    lifecycle.waver,
    lifecycle.end,
    lifecycle.erase,
    moderation.ban,
    moderation.void,
]


class Run:
    def __init__(self, instances, seed, bodies, issuers, without_profiles=None):
        """`without_profiles` is one more instance, whose profiles are off."""
        self.seed, self.tally, self._without_profiles = seed, Tally(), without_profiles
        self.api = Api(instances, self.tally)
        self.profiles = People(self.api, issuers)
        self.regular = self.profiles.new(random.Random(seed))  # it is never deleted, so its lists grow
        self._results_queries = [(AS_HOST, {}), (AS_OTHER_HOST, {})]
        self._weights = {
            steps.play_on: 55,
            steps.try_any_move: 22,
            partial(steps.try_generated_move, bodies=bodies): 4,
            steps.try_as_a_stranger: 2,
            steps.take_a_hint: 2,
            **ROUND_THE_PLAY,
        }

    def play(self, number):
        """The run's nth game, and its rematches. Most are played out."""
        with self._told(f"game {number}") as chance:
            self._follow(self._create(number, chance, invites=0.4), is_brief=False)

    def mingle(self, number):
        """All else, for the nth time: games that are more begun and ended than played, profiles, and seeks."""
        for each in range(BRIEF_GAMES):
            with self._told(f"brief game {number}.{each}") as chance:
                self._follow(self._create(chance.randrange(840), chance, invites=0.7), is_brief=True)
        with self._told(f"matched game {number}") as chance:
            if number % 2:
                self._play_strangers(chance, REALMS[number % 3])
        with self._told(f"challenge {number}") as chance:
            self._play_a_challenge(number, chance)
        with self._told(f"hosts' users {number}") as chance:
            if number % 3 == 1:
                self._seat_users(number, chance)
            if number % 10 == 0:
                host_users.keep_apart(self.profiles, chance)
        with self._told(f"moderation {number}") as chance:
            if number % 4 == 3:
                moderation.report_each_other(self.profiles, chance)
            if number % 4 == 2:
                moderation.serve_a_ban(self.profiles, chance)
        with self._told(f"interrupted series {number}") as chance:
            if number % 3 == 0:
                self._interrupt_a_series(chance, by_a_bot=number % 2 == 0)
        with self._told(f"profiles off {number}") as chance:
            if number % 5 == 4 and self._without_profiles:
                self._switch_profiles_off(chance, wins_needed=1 + number % 2)
        with self._told(f"profiles {number}") as chance:
            if number % 4 == 0:
                self.profiles.live_a_little(chance, chance.choice(REALMS[1:]) if number % 12 == 4 else PUBLIC)
            if number % 8 == 1:
                matchmaking.seek_in_vain(self.profiles, chance)
            if number % 100 == 2:
                challenges.crowd_one_profile(self.profiles, chance)

    def read_results(self):
        """Each host's results since the last time. It needs an archive."""
        for host, query in self._results_queries:
            while True:
                page = self.api.expect("listResults", query=query, headers=host).body
                assert all(game["status"] == "finished" for game in page["games"])
                if page["next_cursor"] == query.get("cursor"):
                    break
                query["cursor"] = page["next_cursor"]

    def close(self):
        self.api.close()

    @contextmanager
    def _told(self, part):
        """Gives the part's own chance. A failure is told with the part and its last requests."""
        try:
            yield random.Random(f"{self.seed}:{part}")
        except BaseException as error:
            error.add_note(f"In {part} of FUZZ_SEED={self.seed}. The last requests were:")
            error.add_note("\n".join(self.api.latest))
            raise

    def _create(self, number, chance, invites):
        keyring = Keyring(chance.choice([AS_HOST, AS_OTHER_HOST]) if chance.random() < 0.7 else PUBLIC)
        person = chance.choice([None, None, self.regular, "new", "new"])
        person = (
            self.profiles.new(chance, chance.choice([PUBLIC, keyring.host])) if person == "new" else person
        )
        order = draws.some_order(number, chance, bool(keyring.host), bool(person), invites)
        if any("invite" in player for player in order["players"]) and chance.random() < 0.08:
            order["join_seconds"] = draws.SHORT_CLOCK
        return self._open_table(order, chance, keyring, person)

    def _open_table(self, order, chance, keyring, person=None, named=()):
        """`person` is the order's `me`, and `named` are those whose ids it holds. With both, it is a challenge."""
        is_challenge, by_id = bool(person and named), {each.id: each for each in named}
        headers = draws.some_key(chance) | (person.headers if person else {})
        request = {"body": order, "headers": headers | ({} if is_challenge else keyring.host)}
        reply = self.api.expect("createGame", **request)
        game = reply.body["game"]
        assert reply.headers["location"] == [f"/v1/games/{game['id']}"]
        for asked, access, shown in zip(order["players"], reply.body["seats"], game["players"], strict=True):
            seated = person if "me" in asked else by_id.get(asked.get("profile_id"))
            secret = set() if seated or "bot" in asked else {"invite" if "invite" in asked else "token"}
            assert access.keys() == {"seat"} | secret
            own = (seated.name, seated.id) if seated else (asked.get("name"), None)
            assert (shown.get("name"), shown.get("profile_id")) == own or asked.keys() == {"bot"}
            if "reference" in asked:
                keyring.references[access["seat"]] = asked["reference"]
            keyring.take(access, seated)
            if is_challenge and "profile_id" in asked:
                keyring.challenged.add(access["seat"])
        defaults = {"join_seconds": challenges.USUAL_WAIT_SECONDS} if is_challenge else {}
        for name in ("turn_seconds", "join_seconds", "rematch", "rated"):
            assert game["options"].get(name) == (defaults | order).get(name)
        rule = oracle.no_show_rule(
            order, is_challenge or any("invite" in player for player in order["players"])
        )
        assert game["options"].get("no_show") == rule, "the game has the wrong rule for a no-show"
        self.tally.count("default no_show", *[rule] * ("turn_seconds" in order and "no_show" not in order))
        table = Table(self, chance, order, keyring, reply.body)
        table.keep_receipt("createGame", request, reply)
        return table

    def _interrupt_a_series(self, chance, by_a_bot):
        """Chance alone seldom does. Somebody resigns at once: against a bot, or before a game that nobody attends."""
        order = {"ruleset": "duel", "players": [{"name": "Ada"}, {"name": "Ben"}], "wins_needed": 2}
        if by_a_bot:
            order["players"][1]["bot"], order["rematch"] = "easy", "auto"
        else:
            order["turn_seconds"] = draws.SHORT_CLOCK
            order |= chance.choice([{}, {"rematch": "auto", "no_show": "cancels"}])
        beginnings = [steps.resign] if by_a_bot else [steps.resign, steps.stay_away]
        self._follow(self._open_table(order, chance, Keyring(PUBLIC)), True, beginnings)

    def _switch_profiles_off(self, chance, wins_needed):
        person = self.profiles.new(chance)
        order = {"ruleset": "duel", "players": [{"me": True}, {"name": "Ben"}], "wins_needed": wins_needed}
        table = self._open_table(order, chance, Keyring(PUBLIC), person)
        with self.api.only_through(self._without_profiles):
            profiles_off.begin_nothing(self.api, person)
            profiles_off.finish_the_game(table)
        self.tally.count("also", "profiles_off")

    def _play_strangers(self, chance, host):
        group, terms, game_id = matchmaking.find_each_other(self.profiles, chance, host)
        opening, keyring = self._opening(game_id), Keyring(host)
        matchmaking.check_terms(opening["game"], group, terms)
        for player in opening["game"]["players"]:
            keyring.take(player, next((each for each in group if each.id == player.get("profile_id")), None))
        table = Table(self, chance, terms | {"no_show": "drops_out"}, keyring, opening)
        self._follow(table, is_brief=True)
        self.tally.count("also", "matched_games")

    def _play_a_challenge(self, number, chance):
        host, ending = chance.choice([PUBLIC, *REALMS]), challenges.ENDINGS[number % len(challenges.ENDINGS)]
        challenger, *others = (self.profiles.new(chance, host) for _ in range(chance.choice([2, 2, 3])))
        for other in others:
            challenges.get_acquainted(self.profiles, challenger, other, chance)
        seats = [{"me": True}, *({"profile_id": each.id} for each in others)]
        order = draws.order_among(seats, number, chance)
        if ending is challenges.expire:
            order["join_seconds"] = draws.SHORT_CLOCK
        table = self._open_table(order, chance, Keyring(host), challenger, others)
        challenges.answer(table, ending)
        self._follow(table, is_brief=True)

    def _seat_users(self, number, chance):
        host = chance.choice(REALMS[1:])
        users = [self.profiles.new(chance, host) for _ in range(chance.choice([2, 2, 3]))]
        order = draws.order_among([{"profile_id": each.id} for each in users], number // 3, chance)
        if len(order["players"]) == len(users) and chance.random() < 0.8:
            order["rated"] = True
            host_users.try_to_rate_wrongly(self.api, order, host, chance)
        self._follow(self._open_table(order, chance, Keyring(host), named=users), is_brief=True)
        self.tally.count("also", *["games_rated_by_a_host"] * ("rated" in order))

    def _follow(self, table, is_brief, beginnings=()):
        """The first games each begin with a step from `beginnings`, and all vote for their rematch."""
        wins = no_wins = [0] * len(table.game["players"])
        beginnings = iter(beginnings)
        while rematch := self._see_through(table, wins, is_brief, next(beginnings, None)):
            series = table.game.get("series", {"winners": []})
            table, wins = rematch, no_wins if "winners" in series else series["wins"]
            is_brief = is_brief or table.chance.random() < 0.7

    def _see_through(self, table, earlier_wins, is_brief, beginning):
        chance = table.chance
        table.wait_for_the_bots()
        self._fill_the_seats(table, is_brief)
        if beginning:
            self._take(table, beginning)
        # Unless it is played out, somebody leaves, is erased or lets the clock run, or the host ends it.
        patience = 12 if table.has_a_short_clock else chance.choice([40, MOST_STEPS, MOST_STEPS])
        for _ in range(MOST_STEPS):
            if table.game["status"] == "finished":
                break
            if chance.randrange(4 if is_brief else patience):
                self._step(table, is_brief)
            elif table.has_a_short_clock:
                self._take(table, Table.wait_for_the_clock)
            else:
                self._cut_short(table)
        assert table.game["status"] == "finished", "the game does not end"
        self._count_the_end(table, earlier_wins)
        if chance.random() < 0.7:
            lifecycle.vote_while_blocked(table)
        for _ in range(4):
            self._step(table, is_brief)
        if not beginning and chance.random() < 0.45:
            self._take(table, chance.choice(AFTER_THE_END))
        rematch = self._rematch(table, is_wanted=bool(beginning))
        table.check_record()
        self.tally.count("also", "verified_records")
        if is_brief and len(table.events) < 40 and chance.random() < 0.3:
            lifecycle.review(table)
        if chance.random() < 0.3:
            steps.delete(table)
        return rematch

    def _fill_the_seats(self, table, is_brief):
        chance = table.chance
        if table.game["status"] == "waiting" and table.order.get("join_seconds") == draws.SHORT_CLOCK:
            table.wait_for_the_guests()
            self.tally.count("also", "missed_joins")
        if is_brief and table.game["status"] == "waiting" and chance.random() < 0.15:
            lifecycle.come_and_go(table)
        while table.game["status"] == "waiting":
            self._take(table, chance.choice([steps.try_any_move, steps.replace_token, lifecycle.leave]))
            self._step(table, is_brief)
            if is_brief and chance.random() < 0.12:
                self._cut_short(table)
            else:
                self._take(table, lifecycle.join)

    def _cut_short(self, table):
        self._take(table, table.chance.choice(TO_CUT_SHORT))

    def _step(self, table, is_brief):
        weights = ROUND_THE_PLAY if is_brief and table.chance.random() < 0.5 else self._weights
        [step] = table.chance.choices(list(weights), list(weights.values()))
        self._take(table, step)

    def _take(self, table, step):
        if table.actors:  # an erasure may have taken the last one
            with suppress(Overtaken):
                step(table)
        table.wait_for_the_bots()  # a step can only foretell a game that stands still

    def _count_the_end(self, table, earlier_wins):
        game, count = table.game, self.tally.count
        count("ends", game["result"]["reason"])
        count("games", f"{game['ruleset']}/{game['fairness']['dice_mode']}")
        count("players", len(game["players"]))
        if "kingdom" in game:
            count("decks", "own" if "deck" in table.order.get("kingdom", ()) else "standard")
        count("bots", *(player["bot"] for player in game["players"] if "bot" in player))
        if game["options"].get("no_show") == "drops_out" and game["result"]["winners"]:
            no_shows, places = oracle.no_shows_in(table.events), [each["place"] for each in game["players"]]
            assert not no_shows or no_shows == {
                seat for seat, place in enumerate(places) if place == max(places)
            }
            count("also", *["drop_outs"] * bool(no_shows))
        if "rated" in game["options"]:
            matchmaking.check_ratings(table)
        goes_on = oracle.series_goes_on(game, table.events)
        assert ("next_game_id" in game) == goes_on, "the series must go on exactly when it is to"
        count("also", *["automatic_rematches"] * goes_on)
        if series := game.get("series"):
            wins = [won + (seat in game["result"]["winners"]) for seat, won in enumerate(earlier_wins)]
            winners = [seat for seat, won in enumerate(wins) if won >= series["wins_needed"]]
            assert (series["wins"], series.get("winners", [])) == (wins, winners)
            count("also", *(["decided_series"] if winners else []))

    def _rematch(self, table, is_wanted):
        old, chance = table.game, table.chance
        is_undecided = "series" in old and "winners" not in old["series"]
        if not table.refusal_of_a_vote() and (is_wanted or chance.random() < (0.6 if is_undecided else 0.1)):
            for seat in [*table.people, table.people[0]]:
                lifecycle.vote(table, seat)
        if "next_game_id" not in table.game or any("erased" in player for player in old["players"]):
            return None
        lifecycle.withdraw(table)
        steps.replace_token(table)  # the new token must work in the rematch, and the old one must not
        opening = self._opening(table.game["next_game_id"])
        new, options = (
            opening["game"],
            {name: each for name, each in old["options"].items() if name != "rated"},
        )
        if rule := oracle.no_show_rule(table.order, "rematch_votes" in table.game):
            options["no_show"] = rule
        assert (new["previous_game_id"], new["options"]) == (old["id"], options)
        if interruption := oracle.interruption_of(table.game, table.events):
            self.tally.count("series resumed after", interruption)
        assert new["first_seat"] == (old["first_seat"] + 1) % len(old["players"])
        assert new["fairness"]["commitment"] != old["fairness"]["commitment"]
        for field in ("name", "profile_id"):
            assert [each.get(field) for each in new["players"]] == [
                each.get(field) for each in old["players"]
            ]
        return Table(self, chance, table.order, table.keyring, opening)

    def _opening(self, game_id):
        return self.api.expect("listEvents", path={"game_id": game_id}, query={"limit": 1}).body

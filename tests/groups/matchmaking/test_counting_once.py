"""Results, voids and bans, many at once, while instances are killed."""

import random
from collections import Counter, defaultdict
from functools import partial

import pytest

from dicehall_engine.schema.ruleset_ids import RULESET_IDS
from dicehall_service.accounts.tasks import TASKS
from dicehall_service.home.jobs import TO_LIST
from dicehall_service.home.stats import TO_COUNT, TO_UNCOUNT
from dicehall_service.ratings import keys
from dicehall_service.ratings.jobs import TO_RATE, TO_UNRATE
from dicehall_service.ratings.rules import Opponent, StoredRating, after_game
from dicehall_service.ratings.store import unpack_rating
from harness.processes import eventually
from tests.faults.support.rated_games import RatedGame
from tests.support.playing import AS_ADMIN, AS_HOST
from tests.support.seeking import HostsUser

TABLES = [("duel", 2), ("kingdom", 2), ("kingdom", 3), ("kingdom", 4)]
QUEUES = (TASKS, TO_RATE, TO_UNRATE, TO_COUNT, TO_UNCOUNT, TO_LIST)


class Season:
    """Sixty rated games among twelve users. So each has many that end together. A rating is by ruleset and profile."""

    def __init__(self, fleet):
        self.fleet, chance = fleet, random.Random(2)
        self.users = [HostsUser(fleet.client()) for _ in range(12)]
        self.matches = [
            RatedGame(chance.sample(self.users, count), ruleset) for ruleset, count in TABLES * 15
        ]

    def add_a_newcomers_game(self):
        """Against an established player, for whom it does not count."""
        ratings = self.ratings()
        regular = max(self.users, key=lambda user: ratings["kingdom", user.id].games)
        self.users.append(HostsUser(self.fleet.client()))
        self.matches.append(RatedGame([regular, self.users[-1]], "kingdom"))
        finish(self.matches[-1])
        self.await_jobs()

    def at_once_with_a_kill(self, tasks):
        self.fleet.at_once_with_a_kill(tasks)
        self.await_jobs()

    def await_jobs(self):
        queues = [key for queue in QUEUES for key in queue.keys.values()]
        # A task takes the longest, if the instance that is killed has just leased it.
        eventually(lambda: not any(self.fleet.redis.zcount(key, 0, "(+inf") for key in queues), 90)

    def run_again(self, queues, matches):
        for queue in queues:
            for match in matches:
                self.fleet.redis.execute_command(*queue.put(match.id, 0))
        self.await_jobs()

    def ratings(self):
        return {
            (ruleset, user.id): unpack_rating(self.fleet.redis.hget(keys.ratings(ruleset), user.id))
            for ruleset in RULESET_IDS
            for user in self.users
        }

    def replay(self):
        """The ratings by the rules alone. And by game's id, what it has done to each rating for which it counts."""
        games = [each.refresh() for each in self.matches]
        games.sort(key=lambda game: int(self.fleet.redis.get(keys.rated_game(game["ruleset"], game["id"]))))
        ratings, changes = defaultdict(StoredRating), defaultdict(dict)
        for game in games:
            places = {(game["ruleset"], each["profile_id"]): each["place"] for each in game["players"]}
            table = {
                each: Opponent(ratings[each].strength, ratings[each].is_provisional, place)
                for each, place in places.items()
            }
            for own, place in places.items():
                opponents = [table[each] for each in table if each != own]
                if after := after_game(ratings[own], place, opponents, game["id"], now=0):
                    ratings[own], changes[game["id"]][own] = after, (after.last_change, place == 1)
            shown = [each["rating_change"] for each in game["players"]]
            assert shown == [changes[game["id"]].get(each, [0])[0] for each in places]
        return ratings, changes

    def require_stats_of(self, matches):
        games, wins = Counter(), Counter()
        for match in matches:
            for player in match.game["players"]:
                games[player["profile_id"]] += 1
                wins[player["profile_id"]] += player["place"] == 1
        for user in self.users:
            stats = user.get("/v1/me").get("stats", [])
            totals = [sum(each[name] for each in stats) for name in ("games", "wins")]
            assert totals == [games[user.id], wins[user.id]]

    def require_leaderboards(self, without=()):
        for ruleset in RULESET_IDS:
            entries = self.users[-1].get(f"/v1/leaderboards/{ruleset}")["entries"]
            assert sorted((each["profile_id"], each["score"], each["games"]) for each in entries) == sorted(
                (profile_id, each.score, each.games)
                for (its_ruleset, profile_id), each in self.ratings().items()
                if its_ruleset == ruleset and each.games and profile_id not in without
            )


def finish(match):
    for seat in range(1, len(match.tokens)):
        match.move("resign", seat=seat, key="once")


def void(match):
    assert match.http.post(f"{match.path}/void", AS_HOST).status_code == 200


def ban(user):
    asked = {"reason": "Arranged wins.", "void_wins": True}
    reply = user.http.request("PUT", f"/v1/admin/profiles/{user.id}/ban", headers=AS_ADMIN, json=asked)
    assert reply.status_code == 204


@pytest.fixture(scope="module")
def season(fleet):
    season = Season(fleet)
    season.at_once_with_a_kill([partial(finish, each) for each in season.matches])
    season.add_a_newcomers_game()
    season.run_again([TO_RATE, TO_COUNT], season.matches)
    return season


def test_each_result_void_and_ban_counts_once(season):
    replayed, changes = season.replay()
    for own, stored in season.ratings().items():
        assert (stored.strength, stored.games, stored.wins) == (
            replayed[own].strength,
            replayed[own].games,
            replayed[own].wins,
        )
    assert any(len(changes[each.id]) < len(each.tokens) for each in season.matches), "none met a provisional"
    season.require_stats_of(season.matches)
    season.require_leaderboards()

    # Some games are voided by their host and for a ban at once.
    by_host, banned = season.matches[::3], season.users[:3]
    tasks = [partial(void, each) for each in by_host * 2] + [partial(ban, each) for each in banned * 2]
    random.Random(3).shuffle(tasks)
    season.at_once_with_a_kill(tasks)
    banned_tokens = {each.token for each in banned}
    voided = [each for each in season.matches if each in by_host or each.tokens[0] in banned_tokens]
    season.run_again([TO_UNRATE, TO_UNCOUNT], voided)

    for match in season.matches:
        assert [each["type"] for each in match.events()].count("game_voided") == (match in voided)
    for own, stored in season.ratings().items():
        struck = [changes[each.id][own] for each in voided if own in changes[each.id]]
        before = replayed[own]
        assert (stored.games, stored.wins) == (
            before.games - len(struck),
            before.wins - sum(won for _, won in struck),
        )
        rating = before.strength.rating - sum(change for change, _ in struck) if stored.games else 1500
        assert stored.strength.rating == pytest.approx(rating)
    season.require_stats_of([each for each in season.matches if each not in voided])
    season.require_leaderboards(without={each.id for each in banned})

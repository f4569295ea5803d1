"""A simulated ladder that is run by the rules of ratings."""

import random
from statistics import mean

from dicehall_service.ratings.glicko import Strength, after_period
from dicehall_service.ratings.rules import StoredRating, after_game
from dicehall_service.settings import DAY_MS
from tests.service.ratings.test_rules import opponent

MIN_GAMES, IDLE_MS = 10, 30 * DAY_MS


class Ladder:
    """The same games, rated by the service's rules and by plain Glicko-2, in which every result counts."""

    def __init__(self, seed):
        self.chance, self.now = random.Random(seed), DAY_MS
        self.true, self.ratings, self.plain, self.plain_games = [], [], [], []

    def arrive(self):
        self.true.append(self.chance.gauss(1500, 100))  # dice keep even the best from winning most games
        self.ratings.append(StoredRating())
        self.plain.append(Strength())
        self.plain_games.append(0)
        return len(self.true) - 1

    def play(self, one, other):
        wins = self.chance.random() < 1 / (1 + 10 ** ((self.true[other] - self.true[one]) / 400))
        self.count(*((one, other) if wins else (other, one)))

    def count(self, winner, loser):
        ratings, plain = (
            {each: self.ratings[each] for each in (winner, loser)},
            (self.plain[winner], self.plain[loser]),
        )
        for place, own, other in ((1, winner, loser), (2, loser, winner)):
            against = [opponent(ratings[other], 3 - place, self.now)]
            self.ratings[own] = after_game(ratings[own], place, against, "game", self.now) or ratings[own]
            self.plain[own] = after_period(plain[place - 1], [(plain[2 - place], 2 - place)])
            self.plain_games[own] += 1

    def run(self, days=40):
        """200 regulars play about twice a day. Each day ten newcomers arrive, who stay for up to 15 games."""
        regulars, visitors = [self.arrive() for _ in range(200)], {}
        for _ in range(days):
            self.now += DAY_MS
            visitors |= {self.arrive(): self.chance.randint(1, 15) for _ in range(10)}
            for _ in range(2):
                seekers = regulars + list(visitors)
                self.chance.shuffle(seekers)
                for one, other in zip(seekers[::2], seekers[1::2], strict=False):
                    self.play(one, other)
                visitors = {each: left - 1 for each, left in visitors.items() if left > 1}
        return self

    def leaderboard(self):
        listed = [
            player
            for player, rating in enumerate(self.ratings)
            if rating.games >= MIN_GAMES and rating.played_at > self.now - IDLE_MS
        ]
        return sorted(listed, key=lambda player: -self.ratings[player].score)

    def by_plain_rating(self):
        listed = [player for player, games in enumerate(self.plain_games) if games >= MIN_GAMES]
        return sorted(listed, key=lambda player: -self.plain[player].rating)

    def strength_of_top(self, order):
        return mean(self.true[player] for player in order[:20])


def test_a_player_who_is_fed_200_new_guests_is_on_no_leaderboard():
    ladder = Ladder(seed=0).run(days=10)
    cheat = ladder.arrive()
    for _ in range(200):
        ladder.count(cheat, ladder.arrive())
    assert ladder.by_plain_rating()[0] == cheat
    assert cheat not in ladder.leaderboard()
    assert ladder.ratings[cheat].games == 5


def test_the_top_twenty_are_no_weaker_than_by_plain_rating():
    ladders = [Ladder(seed).run(days=25) for seed in range(20)]
    by_score = mean(each.strength_of_top(each.leaderboard()) for each in ladders)
    by_rating = mean(each.strength_of_top(each.by_plain_rating()) for each in ladders)
    print(f"true strength of the top 20: {by_score:.0f} by score, {by_rating:.0f} by plain rating")
    assert by_score >= by_rating > 1550

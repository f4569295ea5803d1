"""The rules of ratings."""

from dicehall_service.ratings.glicko import Strength, after_period
from dicehall_service.ratings.rules import Opponent, StoredRating, after_game, after_game_again, after_void
from dicehall_service.settings import DAY_MS

ESTABLISHED = StoredRating(Strength(1600, 80), games=5, wins=3, played_at=DAY_MS)


def opponent(rating, place, now=0):
    return Opponent(rating.strength_at(now), rating.is_provisional, place)


def test_each_pair_counts_by_its_places():
    others = [Strength(1400 + 90 * seat, 80 + 50 * seat) for seat in range(3)]
    opponents = [Opponent(each, False, place) for each, place in zip(others, (1, 2, 4), strict=True)]
    after = after_game(ESTABLISHED, 2, opponents, "game", DAY_MS)
    assert after.strength == after_period(ESTABLISHED.strength, list(zip(others, (0, 0.5, 1), strict=True)))
    assert (after.games, after.wins) == (6, 3)


def test_provisional_opponents_count_only_for_a_provisional_player():
    new, old = opponent(StoredRating(games=4), 2), opponent(ESTABLISHED, 2)
    for place in (1, 3):
        assert after_game(ESTABLISHED, place, [new], "game", 0) is None
        assert after_game(ESTABLISHED, place, [new, old], "game", 0) == after_game(
            ESTABLISHED, place, [old], "game", 0
        )
        assert after_game(StoredRating(games=4), place, [new], "game", 0).games == 5


def test_a_game_that_counts_again_keeps_the_change_that_it_shows():
    now_provisional = [opponent(StoredRating(), 2)]
    after = after_game_again(ESTABLISHED, 1, now_provisional, "game", DAY_MS, 7)
    assert (after.strength.rating, after.last_change, after.games, after.wins) == (1607, 7, 6, 4)
    assert after_game_again(ESTABLISHED, 1, [opponent(ESTABLISHED, 2)], "game", DAY_MS, None) is None


def test_only_five_whole_idle_days_are_a_period():
    deviations = [
        ESTABLISHED.strength_at(DAY_MS + round(days * DAY_MS)).deviation for days in (0, 4.99, 5, 9.99, 10)
    ]
    assert 80 == deviations[0] == deviations[1] < deviations[2] == deviations[3] < deviations[4]


def test_a_void_gives_back_exactly_what_was_shown():
    after = after_game(ESTABLISHED, 1, [opponent(ESTABLISHED, 2)], "game", DAY_MS)
    voided = after_void(after, "game", after.last_change, was_won=True)
    assert (round(voided.strength.rating), voided.games, voided.wins, voided.last_game_id) == (1600, 5, 3, "")

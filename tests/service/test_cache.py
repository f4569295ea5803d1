from dicehall_engine import new_game
from dicehall_service.store import cache
from dicehall_service.store.format import Origin, StoredGame, pack_game


def stored_game(game_id):
    return StoredGame(new_game("duel", ["Ada", "Ben"], seed="x", game_id=game_id)[0], Origin(0), (), ())


def test_the_oldest_states_go_when_it_is_full():
    guesses, padded = cache.Cache(), bytes(cache.MOST_BYTES // 3)
    for game_id in "abcad":
        guesses.committed(None, stored_game(game_id), padded)
    assert [game_id for game_id in "abcd" if guesses.guess(game_id)] == ["a", "c", "d"]


def test_it_stops_guessing_at_a_game_that_others_keep_changing():
    guesses, stored = cache.Cache(), stored_game("a")
    own, would_guess = pack_game(stored), []
    guesses.committed(None, stored, own)
    for changed_elsewhere in (True, False, True, True, True, False):
        before = guesses.loaded("a", pack_game(stored) if changed_elsewhere else own)
        own = pack_game(stored)
        guesses.committed(before, stored, own)
        would_guess.append(guesses.guess("a") is not None)
    assert would_guess == [True, True, True, False, False, True]

"""Ratings from real games, and leaderboards."""

import pytest

from dicehall_service.ratings import keys
from dicehall_service.ratings.glicko import Strength, after_period
from harness.launcher import serve_with
from harness.processes import Service, eventually
from harness.ratings import rating_commands
from tests.support.playing import ADMIN_KEYS, AS_ADMIN, bearer, client_for, problem_of
from tests.support.seeking import MatchedGame, Seeker, new_pool, quick_instances, rated_seeker

DUEL_BOARD = "/v1/leaderboards/duel"


@pytest.fixture(scope="module")
def quick():
    with quick_instances(1, leaderboard_min_games=2, admin_keys=ADMIN_KEYS) as redis_and_instance:
        yield redis_and_instance


@pytest.fixture
def redis(quick):
    """With no ratings."""
    with quick[0].client() as client:
        client.delete(*keys.of_ruleset("duel"), *keys.of_ruleset("kingdom"))
        for ruleset in ("duel", "kingdom"):
            client.hset(keys.of_ruleset(ruleset)[-1], mapping={"min_games": 2, "idle_ms": 30 * 86_400_000})
    return quick[0]


@pytest.fixture
def http(quick, redis):
    with client_for(quick[1]) as client:
        yield client


def win(winner, loser, **terms):
    match = MatchedGame([winner, loser], new_pool(rated=True, **terms))
    match.resign(loser)
    return match


def listed(http, path=DUEL_BOARD):
    return [each["profile_id"] for each in http.get(path).json()["entries"]]


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_two_new_players_end_at_1662_and_1338(http, ruleset):
    ada, ben = Seeker(http), Seeker(http)
    match = win(ada, ben, ruleset=ruleset)
    for seeker, rating, wins in [(ada, 1662, 1), (ben, 1338, 0)]:
        public = {
            "ruleset": ruleset,
            "rating": rating,
            "deviation": 290,
            "games": 1,
            "wins": wins,
            "provisional": True,
        }
        assert seeker.rating(1, ruleset) == public | {"last_game_id": match.id, "last_change": rating - 1500}
        assert http.get(f"/v1/profiles/{seeker.id}").json()["ratings"] == [public]
    assert match.rating_changes() == [162, -162]
    assert [(each["rating"], each["provisional"]) for each in match.game["players"]] == [(1500, True)] * 2
    eventually(lambda: ada.games()[0]["players"] == match.game["players"])
    assert "rating" not in http.get(f"{match.path}/record").text


def test_a_table_of_three_is_rated_by_its_places(http):
    seekers = [Seeker(http) for _ in range(3)]
    match = MatchedGame(seekers, new_pool(rated=True, ruleset="kingdom"))
    match.resign(seekers[0])
    match.resign(seekers[2])
    new = Strength()
    expected = [
        after_period(new, [(new, each) for each in scores]) for scores in ((0, 0.5), (1, 1), (0, 0.5))
    ]
    assert [each.rating(1, "kingdom")["rating"] for each in seekers] == [
        round(each.rating) for each in expected
    ]


def test_only_matched_rated_games_count_and_no_rematch(http):
    ada, ben = Seeker(http), Seeker(http)
    ada.against(ben).move("resign", seat=0)
    MatchedGame([ada, ben], new_pool(rated=True) | {"rated": False}).resign(ada)
    with_a_bot = ada.seek(new_pool(rated=True), bot_after_seconds=0)["game_id"]
    assert ada.ask("POST", f"/v1/games/{with_a_bot}/resign").status_code == 200
    match = win(ada, ben)
    assert "rated" not in match.go_to_rematch()["options"]
    match.resign(ada)
    last = win(ada, Seeker(http))
    eventually(lambda: ada.rating(2)["last_game_id"] == last.id)
    assert (ada.rating(2)["games"], ada.rating(2)["wins"], ben.rating(1)["games"]) == (2, 2, 1)


def test_deleting_a_profile_in_a_rated_game_is_a_loss_and_takes_it_off_the_leaderboard(http, redis):
    zora, ben = rated_seeker(http, redis, 1690, games=5), Seeker(http)
    match = MatchedGame([zora, ben], new_pool(rated=True))
    match.let_move(zora)
    assert listed(http) == [zora.id]
    assert zora.ask("DELETE", "/v1/me").status_code == 204
    assert listed(http) == []
    expected = after_period(Strength(), [(Strength(1690, 100), 1)])
    rating = ben.rating(1)
    assert (rating["rating"], rating["wins"], rating["last_game_id"]) == (round(expected.rating), 1, match.id)
    eventually(lambda: zora.id.encode() not in redis.dump())


def test_a_leaderboard_lists_those_with_enough_games_by_their_present_names(http):
    ada, ben, cleo = Seeker(http), Seeker(http, "Ben"), Seeker(http, "Cleo")
    win(ada, ben)
    ada.rating(1)
    assert ada.get(DUEL_BOARD) == {"entries": [], "min_games": 2}
    win(ada, cleo)
    win(ben, Seeker(http))
    ratings = [{name: each.rating(2)[name] for name in ("rating", "deviation")} for each in (ada, ben)]
    ratings = [each | {"score": each["rating"] - 2 * each["deviation"]} for each in ratings]
    ben.ask("PATCH", "/v1/me", json={"name": "Benjamin"})
    entries = [
        {"rank": 1, "profile_id": ada.id, "name": "Ada", "games": 2} | ratings[0],
        {"rank": 2, "profile_id": ben.id, "name": "Benjamin", "games": 2} | ratings[1],
    ]
    assert http.get(DUEL_BOARD).json() == cleo.get(DUEL_BOARD) == {"entries": entries, "min_games": 2}
    assert ben.get(DUEL_BOARD, limit=1)["me"] == entries[1]
    assert listed(http, "/v1/leaderboards/kingdom") == []


def test_a_changed_rating_moves_on_the_leaderboard(http, redis):
    ada, ben = (rated_seeker(http, redis, rating, games=2) for rating in (1510, 1500))
    assert listed(http) == [ada.id, ben.id]
    win(ben, ada)
    ben.rating(3)
    assert listed(http) == [ben.id, ada.id]


def test_pages_miss_and_repeat_nobody_among_equals_or_when_someone_goes(http, redis):
    ratings = [2100, 1500.4, *[1500] * 7, 999, -20]
    seekers = [rated_seeker(http, redis, rating, games=2) for rating in ratings]
    page = seekers[-1].get(DUEL_BOARD, limit=4)
    entries = page["entries"]
    assert ([each["rank"] for each in entries], page["me"]["rank"]) == ([1, 2, 3, 4], 11)
    next(each for each in seekers if each.id == entries[-1]["profile_id"]).ask("DELETE", "/v1/me")
    while "next_cursor" in page:
        page = seekers[-1].get(DUEL_BOARD, limit=4, cursor=page["next_cursor"])
        entries += page["entries"]
    assert [each["rating"] for each in entries] == [round(each) for each in ratings]
    assert {each["profile_id"] for each in entries} == {each.id for each in seekers}
    assert entries[-1] == page["me"]
    assert page["me"]["rank"] == 10


def test_a_leaderboard_follows_a_change_of_its_setting(http, redis):
    veteran, regular, ada, ben = (
        *(rated_seeker(http, redis, 1700, games=n) for n in (10, 9)),
        *map(Seeker, [http] * 2),
    )
    win(ada, ben)
    ada.rating(1)
    with redis.client() as client, client.pipeline() as pipeline:
        for number in range(1500):  # more than one step's worth
            for command in rating_commands(f"{number:034x}", 1800, games=2):
                pipeline.execute_command(*command)
        pipeline.execute()
    with (
        Service(redis.url) as old,
        Service(redis.url, serve_with(leaderboard_rule_seconds=0), leaderboard_min_games=1) as new,
        client_for(old) as old_http,
        client_for(new) as new_http,
    ):

        def ranks():
            return [
                each.ask("GET", DUEL_BOARD, http=new_http).json()["me"]["rank"] for each in (regular, ben)
            ]

        assert ranks() in ([1501, 1504], [1502, 1504])
        page = veteran.ask("GET", DUEL_BOARD, http=old_http).json()  # as during a rolling update
        assert [(each["profile_id"], each["rank"]) for each in page["entries"]] == [(veteran.id, 1)]
        assert ranks() in ([1501, 1504], [1502, 1504])


@pytest.mark.parametrize(
    ("path", "parameter"),
    [
        ("chess", "ruleset"),
        ("duel?limit=0", "limit"),
        ("duel?limit=201", "limit"),
        ("duel?cursor=x", "cursor"),
    ],
)
def test_a_bad_value_is_refused_by_name(http, path, parameter):
    problem = problem_of(http.get(f"/v1/leaderboards/{path}"), 422, "invalid_request")
    assert problem["errors"][0]["parameter"] == parameter


def test_a_dead_session_is_told_and_another_bearer_is_ignored(http):
    ada = Seeker(http)
    ada.ask("DELETE", "/v1/me/session")
    problem_of(ada.ask("GET", DUEL_BOARD), 401, "unauthenticated")
    assert http.get(DUEL_BOARD, headers=bearer("seat0_other")).status_code == 200


def test_a_sure_rating_comes_before_a_lucky_one_and_an_idle_leader_goes(http, redis):
    lucky = rated_seeker(http, redis, 1800, games=10, deviation=150)
    regular = rated_seeker(http, redis, 1650, games=90, deviation=60)
    leader = rated_seeker(http, redis, 2000, games=90, deviation=60, idle_days=30 - 3 / 86_400)
    gone = rated_seeker(http, redis, 2100, games=90, deviation=60, idle_days=31)
    assert listed(http)[-2:] == [regular.id, lucky.id]
    eventually(lambda: leader.id not in listed(http))
    page = gone.get(DUEL_BOARD)
    assert ([(each["rank"], each["score"]) for each in page["entries"]], page.get("me")) == (
        [(1, 1530), (2, 1500)],
        None,
    )
    assert gone.rating(90)["deviation"] == 65
    win(gone, regular)
    eventually(lambda: listed(http)[0] == gone.id)


def test_beating_a_new_guest_changes_nothing_for_an_established_player(http, redis):
    zora, guest = rated_seeker(http, redis, 1600, games=5), Seeker(http)
    before = zora.rating(5)
    match = win(zora, guest)
    assert match.rating_changes() == [0, guest.rating(1)["last_change"]]
    assert [(each["rating"], each["provisional"]) for each in match.game["players"]] == [
        (1600, False),
        (1500, True),
    ]
    assert zora.rating(5) == before
    assert "provisional" not in before


def test_who_is_provisional_is_judged_when_the_game_counts(http, redis):
    ada, ben = rated_seeker(http, redis, 1500, games=4), rated_seeker(http, redis, 1500, games=5)
    slow = MatchedGame([ada, ben], new_pool(rated=True))
    win(ada, Seeker(http))
    ada.rating(5)
    slow.resign(ada)
    assert slow.game["players"][0]["provisional"]
    assert slow.rating_changes()[1] > 0


def test_a_waiting_reader_gets_the_rating_changes_with_no_new_version(http):
    ada, ben = Seeker(http), Seeker(http)
    match = MatchedGame([ada, ben], new_pool(rated=True))
    match.let_move(ben)
    with http.stream("GET", f"{match.path}/stream") as stream:
        ended = match.resign(ben)["game"]
        counted = next(line for line in stream.iter_lines() if "rating_change" in line)
    assert f'"version":{ended["version"]}' in counted
    assert "rating_change" not in ended["players"][0]


def test_a_void_subtracts_what_the_game_added_once(http, redis):
    ada, ben, cleo = (rated_seeker(http, redis, 1500, games=5) for _ in range(3))
    first = win(ada, ben)
    gain, _ = first.rating_changes()
    later_gain, _ = win(ada, cleo).rating_changes()
    assert ada.rating(7)["rating"] == 1500 + gain + later_gain
    for _ in range(2):
        assert http.post(f"{first.path}/void", headers=AS_ADMIN).json()["game"]["result"]["voided"]
    eventually(lambda: ada.rating(1)["games"] == 6)
    assert [(each.rating(1)["rating"], each.rating(1)["wins"]) for each in (ada, ben)] == [
        (1500 + later_gain, 1),
        (1500, 0),
    ]
    assert "last_game_id" not in ben.rating(5)
    assert [each["rating"] for each in http.get(DUEL_BOARD).json()["entries"]][:2] == [
        1500 + later_gain,
        1500,
    ]


def test_voiding_the_only_game_right_after_its_end_leaves_no_rating(http):
    ada, ben = Seeker(http), Seeker(http)
    match = win(ada, ben)
    assert http.post(f"{match.path}/void", headers=AS_ADMIN).status_code == 200
    assert match.rating_changes() == [162, -162]
    eventually(lambda: ada.get("/v1/me")["ratings"] == ben.get("/v1/me")["ratings"] == [])

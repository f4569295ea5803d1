"""Matching, rating and an admin's sanctions with a fault at each of their steps. Every command is sent twice, too."""

from contextlib import suppress

import pytest

from dicehall_engine import resign
from dicehall_service.accounts.tasks import TASKS
from dicehall_service.home.jobs import TO_LIST
from dicehall_service.home.stats import TO_COUNT, TO_UNCOUNT
from dicehall_service.matchmaking.keys import PARTITION, SEEKS
from dicehall_service.matchmaking.schemas import SeekRequest
from dicehall_service.platform.auth.errors import SessionEnded
from dicehall_service.platform.http.caller import Caller, Session
from dicehall_service.ratings.jobs import TO_RATE, TO_UNRATE
from harness.processes import eventually
from tests.faults.support.meddling import at_every_step, die
from tests.faults.support.rated_games import RatedGame, has_counted
from tests.faults.support.wiring import job_of
from tests.support.playing import ADMIN_KEYS, API_KEYS, AS_ADMIN, AS_HOST, client_for
from tests.support.seeking import HostsUser, MatchedGame, Seeker, new_pool, quick_instances

KEY = "once"
SETTINGS = {"api_keys": API_KEYS, "admin_keys": ADMIN_KEYS, "profiles": "open", "leaderboard_min_games": 1}


@pytest.fixture(scope="module")
def quick():
    with quick_instances(1, **SETTINGS) as redis_and_instance:
        yield redis_and_instance


@pytest.fixture
def redis(quick):
    return quick[0]


@pytest.fixture
def instance(quick):
    return quick[1]


@pytest.fixture
def http(instance):
    with client_for(instance) as client:
        yield client


class Meeting:
    """Ada waits, and Ben's seek is made in this process."""

    def __init__(self, http, interruption):
        self.ada, self.ben, self.terms = Seeker(http), Seeker(http), new_pool(rated=True)
        self.seek, self.seen = self.ada.seek(self.terms), None
        self._interruption = interruption

    async def work(self, wiring):
        with suppress(SessionEnded):
            caller = Caller(token=self.ben.token, host=None, idempotency_key=KEY)
            session = Session(self.ben.id, "", self.ben.name)
            await wiring.dependencies["seeks"].create(session, caller, "127.0.0.1", SeekRequest(**self.terms))

    def interrupt(self):
        self.seen = self._interruption(self)

    def games(self):
        return [[game["id"] for game in each.games()] for each in (self.ada, self.ben)]


class Ending:
    """Ben resigns a rated game in this process, which then rates it."""

    def __init__(self, http, interruption):
        self.ada, self.ben = Seeker(http), Seeker(http)
        self.match = MatchedGame([self.ada, self.ben], new_pool(rated=True))
        self.match.let_move(self.ben)
        self._interruption = interruption

    async def work(self, wiring):
        snapshot = await wiring.games.referee.current(self.match.id)
        if (game := snapshot.stored.game).status == "active":
            change = resign(game, self.match.tokens.index(self.ben.token))
            await wiring.games.referee.commit(snapshot, wiring.games.referee.write(snapshot.stored, change))
        await job_of(wiring, TO_RATE.name)(self.match.id)

    def interrupt(self):
        self._interruption(self)


class Sanction:
    """Ada has lost one rated game to Ben and won another. An instance in this process acts against her, and dies."""

    def __init__(self, http):
        self.http, self.ada, self.ben = http, HostsUser(http), HostsUser(http, "Ben")
        self.lost, self.won = (self._counted(loser) for loser in (self.ada, self.ben))
        self.before, self.is_acknowledged = self.counts(), False

    def _counted(self, loser):
        match = RatedGame([self.ada, self.ben])
        match.resign(loser)
        eventually(lambda: has_counted(match))
        return match

    def interrupt(self):
        die()

    def counts(self):
        """For each of the two: the rating, its games and its wins."""
        ratings = [each.get("/v1/me")["ratings"][0] for each in (self.ada, self.ben)]
        return [(each["rating"], each["games"], each["wins"]) for each in ratings]

    def require_voided(self, times):
        """The win was struck once, or not at all."""
        assert event_types(self.won).count("game_voided") == times
        assert "game_voided" not in event_types(self.lost)
        adas, bens = (each["rating_change"] * times for each in self.won.refresh()["players"])
        games, wins = 2 - times, [1 - times, 1]
        assert self.counts() == [
            (self.before[0][0] - adas, games, wins[0]),
            (self.before[1][0] - bens, games, wins[1]),
        ]
        for user, own_wins in zip((self.ada, self.ben), wins, strict=True):
            (stats,), (opponent,) = user.get("/v1/me")["stats"], user.get("/v1/me/opponents")["opponents"]
            assert (
                (stats["games"], stats["wins"]) == (opponent["games"], opponent["wins"]) == (games, own_wins)
            )


class Voiding(Sanction):
    async def work(self, wiring):
        await wiring.dependencies["host_games"].void(self.won.id, Caller(None, "quizapp", KEY))
        self.is_acknowledged = True
        for queue in (TO_UNRATE, TO_UNCOUNT):
            await job_of(wiring, queue.name)(self.won.id)


class Banning(Sanction):
    """She also has a seek, and a game against a seat without a profile."""

    def __init__(self, http):
        super().__init__(http)
        self.running = self.ada.create({"invite": True})
        self.seek = self.ada.seek(new_pool())

    async def work(self, wiring):
        await wiring.dependencies["bans"].put(self.ada.id, "Arranged wins.", None, voids_wins=True)
        self.is_acknowledged = True


class Renaming(Sanction):
    def __init__(self, http):
        super().__init__(http)
        self.running = RatedGame([self.ada, self.ben])

    async def work(self, wiring):
        await wiring.dependencies["profiles"].reset_name(self.ada.id, KEY)
        self.is_acknowledged = True


def event_types(match):
    return [each["type"] for each in match.events()]


def await_other_instance(redis):
    """It does what is left, with no request that would help."""
    queues = (TASKS, TO_RATE, TO_UNRATE, TO_COUNT, TO_UNCOUNT, TO_LIST)
    with redis.client() as client:
        eventually(lambda: not client.exists(*(key for each in queues for key in each.keys.values())))


def delete_ben(case):
    assert case.ben.ask("DELETE", "/v1/me").status_code == 204


def require_no_trace(redis, profiles):
    stored = redis.dump()
    assert [step for step, each in enumerate(profiles) if each.id.encode() in stored] == []


def test_a_match_is_finished_by_another_instance_wherever_its_own_dies(redis, instance, http):
    cases = at_every_step(instance, lambda: Meeting(http, lambda _: die()))
    assert len(cases) > 15
    for case in cases[:8]:  # the seek may not have been stored
        case.ben.seek(case.terms, key=KEY)
    with redis.client() as client:  # with no request that would help
        entries = [f"{case.seek['id']} {case.ada.id}" for case in cases]
        eventually(lambda: set(client.zmscore(SEEKS.keys[PARTITION], entries)) == {None})
    for case in cases:
        (game,) = case.ben.games()
        assert (
            case.ada.read(case.seek)["game_id"] == case.ben.seek(case.terms, key=KEY)["game_id"] == game["id"]
        )
        assert case.games() == [[game["id"]]] * 2


def test_a_cancellation_at_any_step_either_holds_or_says_matched(instance, http):
    cases = at_every_step(instance, lambda: Meeting(http, lambda case: case.ada.cancel(case.seek)))[:-1]
    assert {case.seen["status"] for case in cases} == {"cancelled", "matched"}
    for case in cases:
        assert case.ada.read(case.seek) == case.seen
        assert case.games() == [[case.seen["game_id"]] if "game_id" in case.seen else []] * 2


def test_a_seek_that_still_waits_after_a_block_is_never_matched(instance, http):
    def block(case):
        case.ada.block(case.ben)
        return case.ada.read(case.seek)["status"]

    cases = at_every_step(instance, lambda: Meeting(http, block))[:-1]
    assert {case.seen for case in cases} == {"waiting", "matched"}
    assert [case.ada.read(case.seek)["status"] for case in cases] == [case.seen for case in cases]


def test_a_deletion_at_any_step_of_a_match_leaves_nothing(redis, instance, http):
    cases = at_every_step(instance, lambda: Meeting(http, delete_ben))[:-1]
    require_no_trace(redis, [case.ben for case in cases])
    seeks = [case.ada.cancel(case.seek) for case in cases]
    assert {each["status"] for each in seeks} == {"cancelled", "matched"}
    for case, seek in zip(cases, seeks, strict=True):
        results = [game["result"]["reason"] for game in case.ada.games()]
        assert results == ["cancelled"] * (seek["status"] == "matched")  # Ben has left before his first move


def test_a_game_counts_once_wherever_its_instance_dies(redis, instance, http):
    cases = at_every_step(instance, lambda: Ending(http, lambda _: die()))
    assert len(cases) > 6
    for case in cases:
        if case.match.refresh()["status"] == "active":
            case.match.resign(case.ben)
    await_other_instance(redis)
    for case in cases:
        ratings = [each.rating(1) for each in (case.ada, case.ben)]
        assert [(each["rating"], each["games"]) for each in ratings] == [(1662, 1), (1338, 1)]
        assert [each["rating_change"] for each in case.match.refresh()["players"]] == [162, -162]


def test_a_deletion_at_any_step_of_a_rating_leaves_nothing_and_the_win_counts(redis, instance, http):
    cases = at_every_step(instance, lambda: Ending(http, delete_ben))[:-1]
    require_no_trace(redis, [case.ben for case in cases])
    assert {(each["rating"], each["games"]) for each in (case.ada.rating(1) for case in cases)} == {(1662, 1)}


def test_a_void_counts_once_wherever_its_instance_dies(redis, instance, http):
    cases = at_every_step(instance, lambda: Voiding(http))
    assert len(cases) > 15
    await_other_instance(redis)
    for case in cases:
        is_voided = case.won.refresh()["result"].get("voided", False)
        assert is_voided or not case.is_acknowledged
        case.require_voided(times=int(is_voided))
        assert http.post(f"{case.won.path}/void", headers=AS_HOST).status_code == 200
    await_other_instance(redis)
    for case in cases:
        case.require_voided(times=1)


def test_a_ban_is_carried_out_once_wherever_its_instance_dies(redis, instance, http):
    unbanned, *cases = at_every_step(instance, lambda: Banning(http))
    assert len(cases) > 15
    await_other_instance(redis)
    assert "ban" not in unbanned.ada.get("/v1/me")
    unbanned.require_voided(times=0)
    for case in cases:
        assert case.ada.get("/v1/me")["ban"] == {"reason": "Arranged wins."}
        assert event_types(case.running).count("game_finished") == 1
        assert case.ada.read(case.seek)["status"] == "cancelled"
        assert ["me" in each.get("/v1/leaderboards/duel", limit=1) for each in (case.ada, case.ben)] == [
            False,
            True,
        ]
        case.require_voided(times=1)
        again = {"reason": "Arranged wins.", "void_wins": True}
        assert (
            http.put(f"/v1/admin/profiles/{case.ada.id}/ban", headers=AS_ADMIN, json=again).status_code == 204
        )
    await_other_instance(redis)
    for case in cases:
        case.require_voided(times=1)


def test_a_name_reset_is_finished_wherever_its_instance_dies(redis, instance, http):
    cases = at_every_step(instance, lambda: Renaming(http))
    await_other_instance(redis)
    names = [case.ada.get("/v1/me")["name"] for case in cases]
    assert names == ["Ada"] * 2 + ["Player"] * (len(cases) - 2)  # it reads the profile, and then writes
    for case, name in zip(cases, names, strict=True):
        for match in (case.lost, case.won, case.running):
            assert match.refresh()["players"][0]["name"] == name
            assert event_types(match).count("player_renamed") == (name == "Player")
        assert [game["players"][0]["name"] for game in case.ben.games()] == [name] * 3
        assert case.ada.get("/v1/leaderboards/duel", limit=1)["me"]["name"] == name

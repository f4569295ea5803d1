"""Whatever a failover takes back, nothing that was built on it stays, and nothing that was acknowledged goes.

A story sets the scene. It gives a request, and a function that says whether that request has taken effect.
"""

import itertools
from unittest.mock import patch
from uuid import uuid4

import pytest
from msgspec.structs import replace

from dicehall_service.accounts.keys import no_shows
from dicehall_service.bots.jobs import BOTS
from dicehall_service.errors import Unavailable
from dicehall_service.games import writes
from dicehall_service.games.storage import keys
from dicehall_service.games.storage.format import StoredGame, pack_game, unpack_game
from dicehall_service.games.storage.queues import CLOCKS, EXPIRY
from dicehall_service.home.store import RowStore
from dicehall_service.hosts import erasures
from dicehall_service.migrations import runner
from dicehall_service.moderation.actions import ActionLog
from dicehall_service.platform.redis.partitions import partition_of
from harness.fcm import Fcm, give_address
from harness.processes import RedisServer
from harness.ratings import rating_commands
from tests.faults.support.failing_over import in_process, through_every_failover
from tests.faults.support.rated_games import RatedGame
from tests.support.issuer import Issuer
from tests.support.playing import ADMIN_KEYS, API_KEYS, AS_ADMIN, AS_HOST, Match, bearer
from tests.support.seeking import HostsUser, MatchedGame, Seeker

INVITE = {"invite": True}
RATED = {"ruleset": "duel", "turn_seconds": 3600, "rated": True}


class Scene:
    def __init__(self, redis, instance, http, issuers, monkeypatch):
        self.redis, self.instance, self.http = redis, instance, http
        self.issuer, self.other_issuer = issuers
        self.replace = monkeypatch.setattr
        self.ada, self.ben = Seeker(http), Seeker(http, "Ben Leaving")

    def request(self, method, path, headers, body=None):
        headers = headers | {"idempotency-key": str(uuid4())}
        return self.http.build_request(method, path, headers=headers, json=body)

    def game(self, match):
        """None if it is gone."""
        reply = self.http.get(match.path)
        return reply.json() if reply.is_success else None

    def ask_redis(self, *command):
        with self.redis.client() as client:
            return client.execute_command(*command)

    def stored(self, game_id):
        """Unlike a request, this enforces no deadline."""
        return unpack_game(self.ask_redis("GET", keys.game(game_id)))

    def run_out_the_clock(self, match):
        stored = self.stored(match.id)
        self.ask_redis("SET", keys.game(match.id), pack_game(replace(stored, deadline=stored.changed_at)))

    def expire(self, match):
        """As if it had last changed long ago. Its job is not yet due."""
        stored = replace(self.stored(match.id), changed_at=1, expires_at=2)
        self.ask_redis("SET", keys.game(match.id), pack_game(stored))

    def no_shows(self):
        return sum(self.ask_redis("ZCARD", no_shows(each.id)) for each in (self.ada, self.ben))

    def admins_list(self, name):
        return self.http.get(f"/v1/admin/{name}", headers=AS_ADMIN).json()[name]

    def is_alive(self, headers):
        return self.http.get("/v1/me", headers=headers).is_success

    def holds(self, text):
        return text.encode() in self.redis.dump()

    def assert_lists_agree(self):
        found = self.ask_redis("KEYS", "dicehall:*:game:*")
        games = [self.stored(key.decode().rpartition(":")[2]) for key in found]
        for guest in (self.ada, self.ben):
            own = [each.game for each in games if guest.id in each.origin.profile_ids]
            if not self.is_alive(guest.headers):
                continue
            assert {game["id"] for game in guest.games()} == {game.id for game in own}
            history = {game["id"] for game in guest.get("/v1/me/history")["games"]}
            assert history == {game.id for game in own if game.status == "finished"}


@pytest.fixture(scope="module")
def parts():
    with RedisServer(appendonly="no") as redis, Fcm() as fcm, Issuer() as issuer, Issuer() as other:
        settings = {"api_keys": API_KEYS, "admin_keys": ADMIN_KEYS, "profiles": "open", **fcm.settings}
        settings |= {"oidc_clients": f"{issuer.setting},{other.setting}", "leaderboard_min_games": 1}
        with in_process(redis, rated_turn_seconds=3600, **settings) as (instance, http):
            yield redis, instance, http, (issuer, other)


@pytest.fixture
def scene(parts, monkeypatch):
    redis, instance, *_ = parts
    instance.servers.plan(None)
    with redis.client() as client:
        client.flushall()
    return Scene(*parts, monkeypatch)


def arrival(scene, path, body, headers=None):
    request = scene.request("POST", path, headers or {}, body | {"name": "Zora Arriving"})

    def has_happened(reply):
        token = scene.http.send(request).json()["token"]  # as if the reply had been lost
        assert scene.redis.dump().count(b"Zora Arriving") == 1
        return token == reply.json().get("token") and scene.is_alive(bearer(token))

    return request, has_happened


def a_new_guest(scene):
    return arrival(scene, "/v1/profiles", {})


def a_first_sign_in(scene):
    return arrival(scene, "/v1/sessions", {"id_token": scene.issuer.token()})


def a_hosts_session(scene):
    return arrival(scene, "/v1/sessions", {"player": "user-zora"}, AS_HOST)


def an_added_identity(scene):
    signed_in = scene.ben.ask("POST", "/v1/sessions", json={"id_token": scene.issuer.token()})
    scene.ben.headers = bearer(signed_in.json()["token"])
    further = {"id_token": scene.other_issuer.token()}

    def has_happened(_):
        was_listed = scene.other_issuer.url in scene.ben.get("/v1/me")["identities"]
        is_his = scene.http.post("/v1/sessions", json=further).json()["profile"]["id"] == scene.ben.id
        assert is_his == (scene.other_issuer.url in scene.ben.get("/v1/me")["identities"])
        assert is_his or not was_listed
        return was_listed

    return scene.request("POST", "/v1/me/identities", scene.ben.headers, further), has_happened


def a_transfer(scene):
    code = scene.ben.ask("POST", "/v1/me/transfer-codes").json()["transfer_code"]
    request = scene.request("POST", "/v1/sessions", {}, {"transfer_code": code})
    return request, lambda reply: reply.is_success and scene.is_alive(bearer(reply.json()["token"]))


def a_transfer_code(scene):
    def has_happened(reply):
        code = {"transfer_code": reply.json().get("transfer_code", "none")}
        return scene.http.post("/v1/sessions", json=code).is_success

    return scene.request("POST", "/v1/me/transfer-codes", scene.ben.headers), has_happened


def a_sign_out(scene):
    request = scene.request("DELETE", "/v1/me/session", scene.ben.headers)
    return request, lambda _: not scene.is_alive(scene.ben.headers)


def a_deletion(scene):
    ben, match = scene.ben, scene.ada.against(scene.ben)
    scene.ada.block(ben)
    traces = [ben.id, ben.name, give_address(ben)]

    def has_happened(_):
        if scene.is_alive(ben.headers):
            assert scene.game(match)["status"] == "active"
            assert scene.ada.get("/v1/me")["blocked"] == [ben.id]
            return False
        stored = scene.redis.dump()
        assert [each for each in traces if each.encode() in stored] == []
        return True

    return scene.request("DELETE", "/v1/me", ben.headers), has_happened


def a_block(scene):
    request = scene.request("PUT", f"/v1/me/blocks/{scene.ben.id}", scene.ada.headers)
    return request, lambda _: scene.ada.get("/v1/me")["blocked"]


def an_unblock(scene):
    scene.ada.block(scene.ben)

    def has_happened(_):
        is_unblocked = not scene.ada.get("/v1/me")["blocked"]
        scene.ada.ask("DELETE", "/v1/me")
        return is_unblocked and not scene.holds(scene.ada.id)

    return scene.request("DELETE", f"/v1/me/blocks/{scene.ben.id}", scene.ada.headers), has_happened


def a_push_address(scene):
    address = give_address(scene.ada)
    request = scene.request("PUT", "/v1/me/push", scene.ben.headers, {"provider": "fcm", "token": address})

    def has_happened(_):
        scene.ada.ask("DELETE", "/v1/me")
        return scene.holds(address)

    return request, has_happened


def has_its_game(guest):
    games = guest.games()
    assert len(games) <= 1
    return bool(games)


def a_creation(scene):
    order = {"ruleset": "duel", "players": [{"me": True}, INVITE]}
    return scene.request("POST", "/v1/games", scene.ada.headers, order), lambda _: has_its_game(scene.ada)


def a_join(scene):
    match = scene.ada.create(INVITE)
    request = scene.request("POST", f"{match.path}/join", scene.ben.headers, {"invite": match.invites[1]})
    return request, lambda _: scene.game(match)["status"] == "active"


def a_challenge(scene):
    order = {"ruleset": "duel", "players": [{"me": True}, {"profile_id": scene.ben.take_challenges().id}]}

    def has_happened(_):
        if not has_its_game(scene.ben):
            return False
        assert scene.ada.try_challenge(scene.ben).json()["code"] == "already_challenged"
        return True

    return scene.request("POST", "/v1/games", scene.ada.headers, order), has_happened


def an_accepted_challenge(scene):
    match = scene.ada.challenge(scene.ben.take_challenges())

    def has_happened(_):
        status = scene.game(match)["status"]
        assert [game["status"] for guest in (scene.ada, scene.ben) for game in guest.games()] == [status] * 2
        return status == "active"

    return scene.request("POST", f"{match.path}/join", scene.ben.headers, {}), has_happened


def a_leave(scene):
    match = scene.ben.join(scene.ada.create(INVITE, INVITE, ruleset="kingdom"))

    def has_happened(_):
        return "profile_id" not in scene.game(match)["players"][1]

    return scene.request("POST", f"{match.path}/leave", scene.ben.headers), has_happened


def a_resignation(scene):
    match = scene.ada.against(scene.ben)
    request = scene.request("POST", f"{match.path}/resign", scene.ben.headers)

    def has_happened(_):
        is_over = scene.game(match)["status"] == "finished"
        assert sum(each["wins"] for each in scene.ada.get("/v1/me").get("stats", ())) == is_over
        return is_over

    return request, has_happened


def a_rematch(scene):
    match = scene.ada.against(scene.ben)
    match.move("resign", seat=1)
    match.move("rematch", seat=0)
    request = scene.request("POST", f"{match.path}/rematch", scene.ben.headers)
    return request, lambda _: "next_game_id" in scene.game(match)


def hosted_game(scene):
    scene.ada.headers |= AS_HOST
    return scene.ada.create(INVITE | {"reference": "user-ben"}, reference="table-7")


def a_deleted_game(scene):
    match = scene.ben.join(hosted_game(scene))
    return scene.request("DELETE", match.path, AS_HOST), lambda _: scene.game(match) is None


def an_erasure(scene):
    match = scene.ben.join(hosted_game(scene))
    scene.replace(erasures, "PARTITIONS", [partition_of(match.id)])  # the others would only add steps
    scene.replace(runner, "PARTITIONS", [partition_of(match.id)])
    request = scene.request("POST", "/v1/erasures", AS_HOST, {"player": "user-ben"})
    return request, lambda _: not scene.holds("user-ben")


def a_match(scene):
    scene.ada.seek(RATED)

    return scene.request("POST", "/v1/seeks", scene.ben.headers, RATED), lambda _: has_its_game(scene.ada)


def a_cancelled_seek(scene):
    seek = scene.ada.seek(RATED)
    request = scene.request("DELETE", f"/v1/seeks/{seek['id']}", scene.ada.headers)
    return request, lambda _: scene.ada.read(seek)["status"] == "cancelled"


def a_rated_result(scene):
    match = MatchedGame([scene.ada, scene.ben], RATED)
    match.let_move(scene.ben)

    def has_happened(_):
        is_over = scene.game(match)["status"] == "finished"
        ratings = [
            each["rating"] for guest in (scene.ada, scene.ben) for each in guest.get("/v1/me")["ratings"]
        ]
        assert ratings == ([1662, 1338] if is_over else [])
        changes = [each.get("rating_change") for each in scene.game(match)["players"]]
        assert changes == ([162, -162] if is_over else [None, None])
        return is_over

    return scene.request("POST", f"{match.path}/resign", scene.ben.headers), has_happened


def a_no_show(scene):
    match = MatchedGame([scene.ada, scene.ben], RATED)
    scene.run_out_the_clock(match)

    def has_happened(_):
        assert scene.no_shows() == (scene.stored(match.id).game.status == "finished")
        match.refresh()  # a read may show an end that is then taken back, and the next one ends it again
        scene.instance.settle()
        return scene.no_shows() == 1

    return scene.request("GET", match.path, {}), has_happened


def a_series_left_to_its_job(scene):
    scene.replace(writes, "series_goes_on", lambda _: False)  # as when Redis has no room for the next game
    match = scene.ada.against(scene.ben, wins_needed=2, rematch="auto")

    def has_happened(_):
        game = scene.game(match)
        assert ("next_game_id" in game) == (game["status"] == "finished")
        return "next_game_id" in game

    return scene.request("POST", f"{match.path}/resign", scene.ben.headers), has_happened


def a_report(scene):
    def has_happened(reply):
        reports = [each["id"] for each in scene.admins_list("reports")]
        assert len(reports) <= 1
        return reports == [reply.json().get("id")]

    report = {"profile_id": scene.ben.id, "reason": "stalling"}
    return scene.request("POST", "/v1/reports", scene.ada.headers, report), has_happened


def a_void(scene):
    """Ada has another win, which a second subtraction would take too."""
    scene.ada, scene.ben = users = HostsUser(scene.http), HostsUser(scene.http, "Ben")
    for _ in range(2):
        (match := RatedGame(users)).resign(scene.ben)
        scene.instance.settle()

    def has_happened(_):
        is_voided = "voided" in scene.game(match)["result"]
        own = scene.ada.get("/v1/me")
        assert [each["wins"] for each in own["ratings"] + own["stats"]] == [2 - is_voided] * 2
        assert (own["ratings"][0]["rating"] == 1662) == is_voided
        actions = [each["action"] for each in scene.admins_list("actions")]
        assert actions in ([], ["void_game"] * is_voided)
        return bool(actions)

    return scene.request("POST", f"{match.path}/void", AS_ADMIN), has_happened


def a_ban(scene):
    match, seek = scene.ben.create(INVITE), scene.ben.seek(RATED)
    for command in rating_commands(scene.ben.id, 1600):
        scene.ask_redis(*command)

    def has_happened(_):
        is_banned = "ban" in scene.ben.get("/v1/me")
        assert (scene.game(match)["status"] == "finished") == is_banned
        assert (scene.ben.read(seek)["status"] == "cancelled") == is_banned
        assert ("me" not in scene.ben.get("/v1/leaderboards/duel")) == is_banned
        actions = [each["action"] for each in scene.admins_list("actions")]
        assert actions in ([], ["ban"] * is_banned)
        return bool(actions)

    path = f"/v1/admin/profiles/{scene.ben.id}/ban"
    return scene.request("PUT", path, AS_ADMIN, {"reason": "Stalling."}), has_happened


STORIES = [each for name, each in dict(globals()).items() if name.startswith(("a_", "an_"))]


@pytest.mark.parametrize("retries", [True, False], ids=["retrying", "giving up"])
@pytest.mark.parametrize("in_cluster", [False, True], ids=["one primary", "cluster"])
@pytest.mark.parametrize("story", STORIES)
def test_a_request_and_its_jobs(scene, story, in_cluster, retries):
    request, has_happened = story(scene)
    for failover, reply in through_every_failover(
        scene.instance, lambda: scene.http.send(request), in_cluster, retries
    ):
        print(failover, reply.status_code)
        scene.assert_lists_agree()
        is_repeated_delete = request.method == "DELETE" and reply.status_code in (401, 404)
        is_acknowledged = reply.is_success or is_repeated_delete
        assert is_acknowledged or (reply.status_code == 503 and not retries), reply.text
        assert has_happened(reply) or not is_acknowledged


@pytest.mark.parametrize("story", [a_resignation, a_rated_result, a_no_show, a_series_left_to_its_job])
def test_a_job_for_a_change_that_was_taken_back_leaves_the_next_try_its_own(scene, story):
    """The job was leased from the old primary, and runs on the new one while the request is repeated."""
    request, has_happened = story(scene)
    instance = scene.instance
    instance.remember()
    scene.http.send(request)
    leased = instance.lease()
    assert leased
    for job in leased:
        for step in itertools.count():
            instance.go_back()
            if not (
                replies := instance.work_with_an_interruption(job, step, lambda: instance.answer(request))
            ):
                break
            print(job, step)
            instance.settle()
            scene.assert_lists_agree()
            assert has_happened(*replies)


@pytest.mark.parametrize("in_cluster", [False, True], ids=["one primary", "cluster"])
def test_an_expired_game_leaves_nothing(scene, in_cluster):
    match = scene.ben.join(hosted_game(scene))
    scene.instance.settle()
    scene.expire(match)

    def come_due():
        scene.ask_redis(*EXPIRY.put(match.id, 0))
        scene.instance.work_on([(EXPIRY.name, match.id)])
        return scene.http.get(match.path)

    for failover, reply in through_every_failover(scene.instance, come_due, in_cluster, retries=True):
        assert reply.status_code == 404, failover
        assert not scene.holds(match.id), failover


def test_a_no_show_that_was_taken_back_does_not_count_when_the_game_ends_otherwise(scene):
    match, instance = MatchedGame([scene.ada, scene.ben], RATED), scene.instance
    instance.remember()
    scene.run_out_the_clock(match)
    assert match.refresh()["result"]["reason"] == "cancelled"
    leased = instance.lease()
    assert "no_shows" in dict(leased)
    instance.go_back()  # with time on the clock, as after an outage
    match.refresh()
    match.resign(scene.ben)
    instance.work_on(leased)
    assert scene.no_shows() == 0


def test_a_ban_voids_a_win_that_is_not_yet_in_the_history(scene):
    match = MatchedGame([scene.ada, scene.ben], RATED)
    match.let_move(scene.ben)
    with patch.object(RowStore, "write", side_effect=Unavailable("Its primary is away.")):
        match.resign(scene.ben)
    ban = {"reason": "Arranged wins.", "void_wins": True}
    assert scene.http.put(f"/v1/admin/profiles/{scene.ada.id}/ban", headers=AS_ADMIN, json=ban).is_success
    scene.instance.settle()
    assert match.refresh()["result"].get("voided")
    assert scene.ada.get("/v1/me")["ratings"] == []


@pytest.mark.parametrize("action", ["delete_profile", "delete_game"])
def test_an_admins_deletion_is_logged_although_the_log_was_away(scene, action):
    """A repeat that found nothing to delete could not make up for it."""
    path = scene.ben.create(INVITE).path if action == "delete_game" else f"/v1/admin/profiles/{scene.ben.id}"
    with patch.object(ActionLog, "log", side_effect=Unavailable("Its primary is away.")):
        assert scene.http.delete(path, headers=AS_ADMIN).status_code == 503
    scene.http.delete(path, headers=AS_ADMIN)
    assert scene.http.get(path, headers=AS_ADMIN).status_code == 404
    assert [each["action"] for each in scene.admins_list("actions")] == [action]


@pytest.mark.parametrize(
    ("name", "queue", "first_player", "needs_its_job"),
    [
        ("bots", BOTS, {"bot": "easy"}, lambda stored: stored.game.bot_on_turn()),
        ("clocks", CLOCKS, {"name": "Ada"}, StoredGame.enforced_deadline),
        ("expiry", EXPIRY, {"name": "Ada"}, lambda stored: True),
    ],
    ids=["bots", "clocks", "expiry"],
)
def test_a_game_that_comes_back_keeps_its_job(scene, name, queue, first_player, needs_its_job):
    """A failover can take back a deletion, and a matched game that it took back is made again with the same id."""
    instance, players = scene.instance, [first_player, {"name": "Ben"}]
    match = Match(scene.http, players=players, headers=AS_HOST, first_seat=0, turn_seconds=3600)
    entries = queue.keys[partition_of(match.id)]
    assert scene.ask_redis("ZSCORE", entries, match.id)
    instance.remember()

    async def bring_it_back():
        instance.go_back()

    for step in itertools.count():
        instance.go_back()
        scene.ask_redis("DEL", keys.game(match.id))
        came_back = instance.work_with_an_interruption((name, match.id), step, bring_it_back)
        is_queued = bool(scene.ask_redis("ZSCORE", entries, match.id))
        if not came_back:
            assert not is_queued
            break
        assert is_queued == bool(needs_its_job(scene.stored(match.id))), step

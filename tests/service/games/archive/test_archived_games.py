"""No caller can tell whether a game lies in Redis or in the archive."""

import itertools
import secrets
from datetime import datetime, timedelta

from dicehall_service.games.archive.jobs import EVICTIONS
from dicehall_service.games.storage import keys
from harness.processes import eventually
from tests.support.archives import days_kept, ids
from tests.support.playing import ADA_AND_BEN, AS_HOST, AS_OTHER_HOST, Guest, Match, bearer, problem_of
from tests.support.wire import Stream


def answers(site, match):
    """Of every route that changes nothing, and of the requests that a finished game refuses."""
    http, path, token = site.http, match.path, bearer(match.tokens[0])
    tag = {"if-none-match": http.get(path).headers["etag"]}
    replies = [
        http.get(path),
        http.get(path, headers=tag),
        http.get(path, headers=AS_HOST),
        *(http.get(f"{path}/events", params={"after": each}) for each in (0, 1, match.game["version"], 999)),
        http.get(f"{path}/record"),
        http.get(f"{path}/review"),
        http.get(f"{path}/hint", headers=token),
        http.post(f"{path}/roll", json={}, headers=token),
        http.post(f"{path}/rematch", json={}, headers=bearer("seat0_wrong")),
        http.post(f"{path}/end", json={"winners": [0]}, headers=AS_HOST),
        http.delete(path, headers=AS_OTHER_HOST),
        http.delete(path, headers=AS_HOST | {"if-match": '"other"'}),
    ]
    with Stream(http, path, after=0) as stream:
        streamed = stream.next()
    return [streamed, *((each.status_code, each.headers.get("etag"), body_of(each)) for each in replies)]


def body_of(reply):
    body = reply.json() if reply.content else {}
    return {name: value for name, value in body.items() if name != "request_id"}


def test_a_game_reads_the_same_and_leaves_nothing_in_redis(site):
    match = Match(site.http, headers=AS_HOST, reference="table-1")
    match.play(moves=6)
    match.move("resign", seat=0)
    before = answers(site, match)
    assert [each[0] for each in before[1:4] + before[8:10]] == [200, 304, 200, 200, 200]

    site.evict(match)

    assert answers(site, match) == before
    assert match.id.encode() not in site.redis.dump()


def test_repeats_are_answered_as_before_also_after_the_game_has_been_back(site):
    key = {"idempotency-key": secrets.token_hex(16)}
    match = Match(site.http, players=[{"name": "Ada"}, {"invite": True}], headers=AS_HOST | key, first_seat=0)
    requests = [
        (
            "/v1/games",
            {"ruleset": "duel", "players": [{"name": "Ada"}, {"invite": True}], "first_seat": 0},
            AS_HOST,
        ),
        (f"{match.path}/join", {"invite": match.invites[1], "name": "Ben"}, {}),
        (f"{match.path}/roll", {}, bearer(match.tokens[0])),
    ]

    def send_each():
        replies = [site.http.post(path, json=body, headers=headers | key) for path, body, headers in requests]
        return [(each.headers.get("idempotent-replayed"), each.raise_for_status().json()) for each in replies]

    send_each()
    match.move("resign", seat=0)
    before = send_each()
    site.evict(match)

    assert send_each() == before
    assert match.send("resign", seat=0, key=key["idempotency-key"]).json()["code"] == "idempotency_key_reused"

    match.move("rematch", seat=0)
    assert 0 < site.run("PTTL", keys.receipts(match.id)) <= 86_400_000
    before = send_each()
    site.evict(match)
    assert send_each() == before


def test_receipts_leave_the_archive_once_they_have_expired_and_their_game_stays(site):
    old, recent = Match(site.http), Match(site.http)
    for match in (old, recent):
        match.move("resign", seat=0, key="last")
    site.evict(old, recent)
    site.database.sql(f"UPDATE receipts SET expires_at = 1 WHERE game_id = '{old.id}'")
    with site.instance():  # each instance tidies up as it starts
        kept = f"SELECT game_id FROM receipts WHERE game_id IN ('{old.id}', '{recent.id}')"
        eventually(lambda: site.database.sql(kept) == [[recent.id]])
    assert recent.send("resign", seat=0, key="last").headers["idempotent-replayed"] == "true"
    problem_of(old.send("resign", seat=0, key="last"), 409, "game_over")


def test_a_rematch_and_a_new_token_reach_across_the_archive_and_an_open_stream_sees_them(site):
    match = site.finished()
    first_path, old_token = match.path, match.tokens[0]
    with Stream(site.http, match.path, after=0) as stream:
        stream.next()
        for seat in (0, 1):
            site.evict(match)
            assert match.move("rematch", seat=seat)["events"] == stream.next()["events"]
    site.evict(match)
    match.game = {"id": match.game["next_game_id"]}
    assert match.refresh()["status"] == "active"
    match.move("resign", seat=1)
    site.evict(match)

    reply = site.http.post(f"{first_path}/seats/0/token", headers=AS_HOST).raise_for_status()
    site.evict(match)

    assert match.send("rematch", seat=0).status_code == 401
    match.tokens[0] = reply.json()["token"]
    assert match.tokens[0] != old_token
    assert match.move("rematch", seat=0)["game"]["rematch_votes"] == [0]


def test_an_erasure_does_the_same_wherever_a_game_lies(site):
    player = secrets.token_hex(8)
    matches = in_both, archived = [site.finished([player, "u2"]) for _ in range(2)]
    site.evict(archived)
    site.wait_until_archived(in_both)

    assert site.http.post("/v1/erasures", json={"player": player}, headers=AS_OTHER_HOST).json() == {
        "games": 0
    }
    assert site.http.post("/v1/erasures", json={"player": player}, headers=AS_HOST).json() == {"games": 2}

    assert not site.database.sql(f"SELECT seat FROM seats WHERE reference = '{player}'")
    site.evict(*matches)
    for match in matches:
        before = match.game
        assert [each["name"] for each in match.refresh()["players"]] == ["Player 1", "Name u2"]
        assert (match.game["version"], match.game["expires_at"]) == (
            before["version"] + 1,
            before["expires_at"],
        )
        assert player not in site.http.get(f"{match.path}/record").text + str(match.events())
        assert match.send("rematch", seat=0).status_code == 401
    assert site.http.get("/v1/games", params={"player": player}, headers=AS_HOST).json()["games"] == []


def test_a_deleted_profile_is_erased_from_its_archived_games(site):
    ada, ben = Guest(site.http, "Ada"), Guest(site.http, "Ben")
    match = ada.against(ben)
    match.move("resign", seat=0)
    site.wait_until_archived(match)
    history = ben.get("/v1/me/history")
    site.evict(match)
    assert ben.get("/v1/me/history") == history

    assert ada.ask("DELETE", "/v1/me").status_code == 204

    assert [each["name"] for each in match.refresh()["players"]] == ["Player 1", "Ben"]
    assert site.database.sql(f"SELECT profile_id FROM seats WHERE game_id = '{match.id}' ORDER BY seat") == [
        [""],
        [ben.id],
    ]


def test_a_deletion_does_the_same_wherever_a_game_lies(site):
    reference, key = secrets.token_hex(8), {"idempotency-key": secrets.token_hex(16)}
    in_both = site.finished(reference=reference)
    archived = Match(site.http, headers=AS_HOST | key, reference=reference)
    archived.move("resign", seat=0)
    site.evict(archived)
    site.wait_until_archived(in_both)

    for match in (in_both, archived):
        with Stream(site.http, match.path, after=0) as stream:
            stream.next()
            tag = {"if-match": site.http.get(match.path).headers["etag"]}
            assert site.http.delete(match.path, headers=AS_HOST | tag).status_code == 204
            assert stream.next() is None
        problem_of(site.http.get(match.path), 404, "game_not_found")
        problem_of(site.http.delete(match.path, headers=AS_HOST), 404, "game_not_found")
        assert not site.is_in_redis(match)
        assert not site.is_in_archive(match)
        assert not site.database.sql(f"SELECT seat FROM seats WHERE game_id = '{match.id}'")
    creation = {"ruleset": "duel", "players": ADA_AND_BEN, "reference": reference}
    problem_of(site.http.post("/v1/games", json=creation, headers=AS_HOST | key), 404, "game_not_found")


def test_a_hosts_lists_have_the_same_pages_with_every_filter(site):
    ada, ben, table = (f"{word} '%_\\ {secrets.token_hex(4)}" for word in ("äda", "ben", "table"))
    finished = [
        site.finished(players, **fields)
        for players in ([ada, ben], ["u1", ada], [ben, "u2"])
        for fields in ({}, {"reference": table})
    ]
    seats = [{"name": "Ada", "reference": ada}, {"name": "Ben", "reference": ben}]
    running = Match(site.http, players=seats, headers=AS_HOST, reference=table, first_seat=0)
    finished += [site.finished([ada, ben]), site.finished([ada, ben], AS_OTHER_HOST, reference=table)]

    def pages(**filters):
        found, params = [], {"limit": 2} | {name: value for name, value in filters.items() if value}
        while len(found) < 4:
            found.append(site.http.get("/v1/games", params=params, headers=AS_HOST).raise_for_status().json())
            if not found[-1].get("next_cursor"):
                break
            params["cursor"] = found[-1]["next_cursor"]
        return found

    def every_list():
        filters = itertools.product((None, ada), (None, table), (None, "finished", "active"))
        lists = [pages(player=player, reference=each, status=status) for player, each, status in filters]
        return [*lists, pages(player=ada, on_turn=True)]

    before = every_list()
    of_ada = [finished[6], running, *finished[3::-1]]
    assert [each for page in pages(player=ada) for each in ids(page["games"])] == [each.id for each in of_ada]
    site.evict(*finished[::2])
    assert every_list() == before
    site.evict(*finished)
    assert every_list() == before


def test_odd_filters_and_cursors_reach_no_database_error(site):
    for params in (
        {"player": "a\0b"},
        {"reference": "\0"},
        {"player": "nobody", "cursor": "f" * 14 + "3" * 34},
    ):
        assert site.http.get("/v1/games", params=params, headers=AS_HOST).json()["games"] == []
    assert site.results("f" * 14) == ([], "f" * 14)
    unstorable = {"ruleset": "duel", "players": ADA_AND_BEN, "reference": "a\0b"}
    assert site.http.post("/v1/games", json=unstorable, headers=AS_HOST).status_code == 422


def test_a_game_stays_in_redis_for_a_while_and_is_in_the_archive_at_once(site):
    match = site.finished()
    eventually(lambda: site.is_in_archive(match))
    site.wait_until_archived(match)
    leaves_at = site.run(*EVICTIONS.due_at(match.id))
    assert (
        float(leaves_at)
        == round(datetime.fromisoformat(match.game["updated_at"]).timestamp() * 1000) + 600_000
    )
    assert site.is_in_redis(match)


def test_only_a_game_with_a_result_and_an_owner_is_kept_for_ever(site):
    hosted, strangers = site.finished(), Match(site.http)
    ada = Guest(site.http)
    adas = ada.create({"name": "Ben"})
    cancelled = Match(site.http, players=[{"name": "Ada"}, {"invite": True}], headers=AS_HOST)
    for match in (strangers, adas, cancelled):
        match.move("resign", seat=0)
    running = Match(site.http, headers=AS_HOST)
    site.evict(hosted, strangers, adas, cancelled)

    assert hosted.refresh()["expires_at"] == adas.refresh()["expires_at"] == "9999-01-01T00:00:00Z"
    assert [days_kept(each) for each in (strangers, cancelled, running)] == [30] * 3

    ended_at = datetime.fromisoformat(adas.game["updated_at"])
    ada.ask("DELETE", "/v1/me").raise_for_status()
    site.evict(adas)
    assert datetime.fromisoformat(adas.refresh()["expires_at"]) == ended_at + timedelta(days=30)

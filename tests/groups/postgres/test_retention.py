"""Retention and `dicehall purge`, for games in Redis and in the archive."""

import time
from datetime import datetime

import pytest

from dicehall_service.games.storage.queues import EXPIRY
from harness.processes import dicehall, eventually
from tests.support.archives import Site, days_kept, ids, output_of, refusal_of
from tests.support.playing import AS_HOST, Guest, Match, problem_of

SECOND = 1 / 86_400  # in days
FOREVER = "9999-01-01T00:00:00Z"


def each_kind(site):
    """A host's, a stranger's and a cancelled game, which are all in the archive."""
    hosted, strangers = site.finished(), Match(site.http)
    cancelled = Match(site.http, players=[{"name": "Ada"}, {"invite": True}], headers=AS_HOST)
    for match in (strangers, cancelled):
        match.move("resign", seat=0)
    site.evict(hosted, strangers, cancelled)
    return hosted, strangers, cancelled


def restart_and_apply(site, **retention):
    noted = site.database.sql("SELECT retention FROM archive")
    site.restart(**retention)
    eventually(lambda: site.database.sql("SELECT retention FROM archive") != noted)


def wait_until_expiry(match):
    time.sleep(max(0, datetime.fromisoformat(match.game["expires_at"]).timestamp() + 0.05 - time.time()))


def test_a_longer_retention_applies_to_all_and_a_shorter_one_from_the_next_change(new_database):
    with Site(new_database(), retention_days=2) as site:
        matches = hosted, strangers, _ = each_kind(site)
        assert list(map(days_kept, matches)) == [2, 2, 2]

        restart_and_apply(site, retention_days=3, finished_retention_days=400)
        assert list(map(days_kept, matches)) == [400, 400, 3]

        restart_and_apply(site)
        assert hosted.refresh()["expires_at"] == FOREVER
        assert list(map(days_kept, matches[1:])) == [400, 30]

        restart_and_apply(site, finished_retention_days="forever")
        assert strangers.refresh()["expires_at"] == FOREVER

        restart_and_apply(site, retention_days=1)
        site.http.post("/v1/erasures", json={"player": "u1"}, headers=AS_HOST).raise_for_status()
        strangers.move("rematch", seat=0)
        site.evict(hosted, strangers)
        assert hosted.refresh()["expires_at"] == FOREVER
        assert list(map(days_kept, matches[1:])) == [1, 30]


def test_an_expired_game_leaves_both_stores_and_all_lists_but_waits_for_the_archive(new_database):
    with Site(new_database(), finished_retention_days=5 * SECOND) as site:
        archived, in_both = site.finished(), site.finished()
        site.evict(archived)
        wait_until_expiry(in_both)
        problem_of(site.http.get(archived.path), 404, "game_not_found")
        eventually(lambda: not site.database.sql("SELECT id FROM games UNION SELECT game_id FROM seats"))
        assert not site.is_in_redis(in_both)
        assert site.results()[0] == site.http.get("/v1/games", headers=AS_HOST).json()["games"] == []

        with site.database.away():
            late = site.finished()
            due_at = site.run(*EXPIRY.due_at(late.id))
            wait_until_expiry(late)
            eventually(lambda: site.run(*EXPIRY.due_at(late.id)) != due_at, what="its job has taken it")
            time.sleep(0.5)
            assert late.game == late.refresh()
        eventually(lambda: site.http.get(late.path).status_code == 404)


def test_a_raise_saves_an_archived_game_that_expired_while_the_service_was_stopped(new_database):
    with Site(new_database(), finished_retention_days=4 * SECOND) as site:
        match = site.finished()
        site.evict(match)
        site.service.stop()
        wait_until_expiry(match)
        restart_and_apply(site, finished_retention_days=7)
        assert days_kept(match) == 7


def test_purge_counts_and_deletes_only_with_yes(new_database):
    with Site(new_database()) as site:
        ada, ben = Guest(site.http, "Ada"), Guest(site.http, "Ben")
        adas = ada.against(ben)
        adas.move("resign", seat=0)
        voted, erased = site.finished(), site.finished(["leaver", "u2"])
        old = [*each_kind(site), site.finished(), Match(site.http, headers=AS_HOST), adas, erased]
        site.evict(adas, voted, erased)
        limit = time.time()
        time.sleep(15)  # longer than the command takes to start
        voted.move("rematch", seat=0)
        site.http.post("/v1/erasures", json={"player": "leaver"}, headers=AS_HOST).raise_for_status()
        new = site.finished()
        site.evict(new)

        def purge(*more):
            return output_of(site.command("purge", "--older-than", (time.time() - limit) * SECOND, *more))

        assert purge().startswith("6 finished and 1 unfinished games have not changed")
        assert {site.http.get(each.path).status_code for each in old} == {200}

        assert purge("--yes").startswith("Deleted 6 finished and 1 unfinished games")
        assert {site.http.get(each.path).status_code for each in old} == {404}
        assert ids(site.http.get("/v1/games", headers=AS_HOST).json()["games"]) == [new.id, voted.id]
        assert len(site.database.sql("SELECT id FROM games")) == 2
        eventually(lambda: ada.games() == ada.get("/v1/me/history")["games"] == [])

        with site.database.away():
            assert "the archive failed" in refusal_of(site.command("purge", "--older-than", 0, "--yes"))
        assert site.is_in_redis(voted)


@pytest.mark.parametrize("days", ["-1", "nan", "soon"])
def test_purge_needs_a_number_of_days(days, tmp_path):
    assert "--older-than" in refusal_of(dicehall("purge", f"--older-than={days}", "--yes", data_dir=tmp_path))

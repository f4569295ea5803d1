"""What is in SQLite's files after a deletion, and what happens when their disk is full."""

import os
import random
import re
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

import pytest

from harness.processes import dicehall, eventually
from tests.support.archives import Site, SqliteDatabase, ids
from tests.support.playing import AS_HOST, Guest, Match


def all_bytes(database):
    """Of the file and its journal, and whatever in them can be decompressed, even in part."""
    raw = b"".join(path.read_bytes() for path in database.path.parent.glob("archive.sqlite*"))
    found = [raw]
    for start in re.finditer(b"\x78\x9c", raw):
        stream = zlib.decompressobj()
        with suppress(zlib.error):
            found += (
                stream.decompress(raw[at : at + 32]) for at in range(start.start(), start.end() + 4096, 32)
            )
    return b"".join(found)


def traces(database, words):
    content = all_bytes(database)
    return [each for each in words if each.encode() in content]


@pytest.mark.timeout(600)
def test_nothing_is_left_of_what_was_deleted_or_erased(tmp_path):
    chance = random.Random(1)

    def word(length=16):
        return chance.randbytes(length).hex()

    with Site(SqliteDatabase(tmp_path), archive_after_seconds=0) as site:
        # Long references fill the pages soon, so that many are split, and later merged.
        people = [{"name": word(8), "reference": word(chance.randint(8, 60))} for _ in range(150)]
        matches = {}
        for _ in range(600):
            reference = word(chance.randint(8, 60))
            matches[reference] = Match(
                site.http, players=chance.sample(people, 2), headers=AS_HOST, reference=reference
            )
            matches[reference].move("resign", seat=0)
        ada, ben = Guest(site.http, word(8)), Guest(site.http, word(8))
        for _ in range(10):
            ada.against(ben).move("resign", seat=0)
        site.wait_until_all_is_archived()
        deleted, erased = chance.sample(sorted(matches), 400), people[:100]
        gone = [ada.id, ada.name, *deleted, *(matches[each].id for each in deleted)]
        gone += [value for person in erased for value in person.values()]
        assert len(traces(site.database, gone)) > 0.95 * len(gone)

        for reference in deleted:
            site.http.delete(matches[reference].path, headers=AS_HOST).raise_for_status()
        for person in erased:
            site.http.post(
                "/v1/erasures", json={"player": person["reference"]}, headers=AS_HOST
            ).raise_for_status()
        ada.ask("DELETE", "/v1/me").raise_for_status()

        eventually(lambda: site.database.sql("SELECT removals FROM archive") == [["0"]], 90)
        eventually(lambda: not traces(site.database, gone), 10)
        assert traces(site.database, [ben.id, ben.name]) == [ben.id, ben.name]


def test_a_long_reader_holds_up_no_deletion_and_only_delays_the_scrubbing(tmp_path):
    with Site(SqliteDatabase(tmp_path)) as site:
        match = site.finished(["soon-forgotten", "u2"])
        site.evict(match)
        with closing(sqlite3.connect(site.database.path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT id FROM games").fetchall()
            site.http.delete(match.path, headers=AS_HOST).raise_for_status()
            site.evict(site.finished())
            assert not site.is_in_archive(match)
            assert traces(site.database, ["soon-forgotten"])
        eventually(lambda: not traces(site.database, ["soon-forgotten"]))
        assert "The archive failed" not in site.service.log()
        assert {each.stat().st_mode & 0o777 for each in tmp_path.iterdir()} == {0o600}


class SiteOnSmallDisk(Site):
    """The archive lies on a tmpfs that only the service sees."""

    def instance(self, **settings):
        instance = super().instance(**settings)
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        script = f'mount -t tmpfs -o size=4m none "{self.database.path.parent}" && exec "$@"'
        instance.command = ["unshare", *as_root, "--mount", "sh", "-c", script, "sh", *instance.command]
        return instance


def test_a_full_disk_loses_nothing_and_the_log_says_what_to_do(tmp_path):
    with SiteOnSmallDisk(SqliteDatabase(tmp_path), archive_after_seconds=0) as site:
        archived, doomed = site.finished(), site.finished()
        site.evict(archived, doomed)
        ballast = Path(f"/proc/{site.service.pid}/root{tmp_path}/ballast")
        with suppress(OSError):
            ballast.write_bytes(bytes(5 << 20))

        waiting = [site.finished() for _ in range(20)]
        eventually(lambda: "Make room on its disk" in site.service.log())
        assert site.http.delete(doomed.path, headers=AS_HOST).status_code == 204
        assert site.http.get(doomed.path).status_code == 404
        assert site.http.get("/readyz").status_code == 200
        assert archived.game == archived.refresh()
        assert all(map(site.is_in_redis, waiting))

        ballast.unlink()
        site.evict(*waiting)
        site.wait_until_all_is_archived()
        assert all(each.game == each.refresh() for each in waiting)
        assert sorted(ids(site.results()[0])) == sorted(each.id for each in [archived, *waiting])


def test_check_finds_a_damaged_archive_in_the_data_folder(tmp_path):
    (tmp_path / "archive.sqlite").write_bytes(b"no database" * 100)
    ended = dicehall("check", data_dir=tmp_path)
    assert (ended.returncode, "failed  archive" in ended.stdout) == (1, True)

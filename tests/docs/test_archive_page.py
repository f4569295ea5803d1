"""docs/archive.md against a service that has an archive."""

import re
import sqlite3
from contextlib import closing

from dicehall_service.games.archive.jobs import TOMBSTONE_MS
from dicehall_service.settings import DAY_MS, VARIABLES
from harness.processes import Service, dicehall, eventually
from tests.docs.pages import ROOT, block_with, names_in, rows, text_of
from tests.support.archives import output_of
from tests.support.playing import API_KEYS, AS_HOST, Match, client_for

PAGE = ROOT / "docs/archive.md"


def test_its_settings_and_numbers_are_the_services():
    assert set(re.findall(r"DICEHALL_[A-Z_]+", text_of(PAGE))) <= set(VARIABLES)
    [kept] = [row[2] for row in rows(PAGE, "Personal data") if row[0].startswith("a note")]
    assert kept == f"{TOMBSTONE_MS // DAY_MS} days"


def test_the_embedded_archive_has_the_view_and_the_examples_run():
    with Service(api_keys=API_KEYS) as service, client_for(service) as http:
        players = [{"name": "Ada", "reference": "u1"}, {"name": "Ben", "reference": "u2"}]
        for loser in (0, 1, 0):
            match = Match(http, players=players, headers=AS_HOST)
            match.move("resign", seat=loser)
        assert f"`{match.game['expires_at']}`" in text_of(PAGE)
        eventually(lambda: len(http.get("/v1/results", headers=AS_HOST).json()["games"]) == 3)

        with closing(sqlite3.connect(service.data_dir / "archive.sqlite")) as database:
            assert database.execute(block_with(PAGE, "game_results", "sql")).fetchall() == [
                ("u2", 2),
                ("u1", 1),
            ]
            columns = [each[0] for each in database.execute("SELECT * FROM game_results").description]
        assert sorted(columns) == sorted(
            names_in(*(row[0] for row in rows(PAGE, "Reading results with SQL")))
        )

        typed, shown, *_ = block_with(PAGE, "purge", "console").splitlines()
        printed = output_of(dicehall(*typed.split()[2:], data_dir=service.data_dir))
        assert re.sub(r"\d+", "N", printed.strip()) == re.sub(r"\d+", "N", shown)

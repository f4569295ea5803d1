"""`dicehall backup` and `dicehall restore`."""

import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from harness.forking import DICEHALL
from harness.processes import Service, dicehall, embedded_servers, eventually, free_port, service_environment
from tests.support.archives import QUICK, SqliteDatabase, output_of, refusal_of
from tests.support.playing import API_KEYS, AS_HOST, Match, client_for


@contextmanager
def serving(folder, **settings):
    settings = {"api_keys": API_KEYS, "archive_after_seconds": 0, **settings}
    with Service(command=QUICK, data_dir=folder, **settings) as service, client_for(service) as http:
        yield http
        assert '"level":"error"' not in service.log()


def finished(http):
    match = Match(http, headers=AS_HOST)
    match.move("resign", seat=0)
    return match


def wait_for_archive(http, *matches):
    wanted = {each.id for each in matches}
    eventually(
        lambda: wanted <= {each["id"] for each in http.get("/v1/results", headers=AS_HOST).json()["games"]}
    )


def statuses(folder, matches, **settings):
    with serving(folder, **settings) as http:
        return [http.get(each.path).json()["status"] for each in matches]


def data_in(folder):
    files = [*folder.glob("appendonlydir/*"), folder / "archive.sqlite"]
    return {file.name: file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """A folder and its backup. Since then one game has ended, one was deleted, and a new one has finished."""
    folder, file = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("backups") / "monday"
    with serving(folder) as http:
        old, deleted, ended = finished(http), finished(http), Match(http, headers=AS_HOST)
        wait_for_archive(http, old, deleted)
        output_of(dicehall("backup", file, data_dir=folder))
        ended.move("resign", seat=0)
        http.delete(deleted.path, headers=AS_HOST).raise_for_status()
        new = finished(http)
        wait_for_archive(http, ended, new)
    return SimpleNamespace(folder=folder, file=file, matches=(old, deleted, ended, new))


AS_AT_THE_BACKUP, AS_AT_THE_END = (
    ["finished", "finished", "active", 404],
    ["finished", 404, "finished", "finished"],
)


@pytest.fixture
def folder(history, tmp_path):
    return shutil.copytree(history.folder, tmp_path / "data")


def test_a_newer_archive_is_kept_and_puts_redis_right(history, folder):
    assert "--replace-archive" in output_of(dicehall("restore", history.file, data_dir=folder))
    assert statuses(folder, history.matches) == AS_AT_THE_END


def test_on_request_the_archive_goes_back_too_and_what_is_replaced_is_kept(history, folder):
    before = data_in(folder)
    said = output_of(dicehall("restore", history.file, "--replace-archive", data_dir=folder))
    [replaced] = folder.glob("replaced-*")
    assert str(replaced) in said
    assert data_in(replaced) == before
    assert statuses(folder, history.matches) == AS_AT_THE_BACKUP
    assert statuses(replaced, history.matches) == AS_AT_THE_END


@pytest.mark.parametrize("fault", ["damaged", "foreign"])
def test_an_archive_that_is_no_witness_is_replaced(history, folder, fault):
    if fault == "foreign":
        SqliteDatabase(folder).sql("UPDATE archive SET id = 'another'")
    else:
        os.truncate(folder / "archive.sqlite", 20_000)
    assert "archive" in refusal_of(dicehall("backup", folder.parent / "useless", data_dir=folder))
    assert list(folder.parent.iterdir()) == [folder]

    output_of(dicehall("restore", history.file, data_dir=folder))
    assert statuses(folder, history.matches) == AS_AT_THE_BACKUP


def test_a_bad_file_is_refused_and_nothing_changes(history, folder, tmp_path):
    whole, before = history.file.read_bytes(), data_in(folder)

    def with_part(name, change):
        with zipfile.ZipFile(history.file) as old, zipfile.ZipFile(tmp_path / "changed", "w") as new:
            for each in old.namelist():
                new.writestr(each, change(old.read(each)) if each == name else old.read(each))
        return (tmp_path / "changed").read_bytes()

    def with_later_tables(content):
        (tmp_path / "archive.sqlite").write_bytes(content)
        SqliteDatabase(tmp_path).sql("UPDATE alembic_version SET version_num = '999'")
        return (tmp_path / "archive.sqlite").read_bytes()

    middle = len(whole) // 2
    for content, cause in (
        (b"REDIS0011", "not written by `dicehall backup`"),
        (whole[:-30], "damaged"),
        (whole[:middle] + bytes(8) + whole[middle + 8 :], "damaged"),
        (with_part("dicehall-backup.json", lambda _: b"{}"), "not written by `dicehall backup`"),
        (
            with_part("dicehall-backup.json", lambda old: old.replace(b'"format":', b'"format":9')),
            "later release",
        ),
        (with_part("redis.rdb", lambda old: old[:5] + b"9999" + old[9:]), "newer Redis"),
        (with_part("archive.sqlite", lambda old: old[:20_000]), "damaged"),
        (with_part("archive.sqlite", with_later_tables), "later release"),
    ):
        (tmp_path / "bad").write_bytes(content)
        assert cause in refusal_of(
            dicehall("restore", tmp_path / "bad", "--replace-archive", data_dir=folder)
        )
    assert "No such file" in refusal_of(dicehall("restore", tmp_path / "missing", data_dir=folder))
    assert data_in(folder) == before
    assert [each.name for each in folder.iterdir() if each.is_dir()] == ["appendonlydir"]


def test_a_restore_that_is_cut_short_keeps_the_service_from_starting_empty(history, folder):
    ends_after_one_move = (
        "import os, runpy, shutil; move = shutil.move; shutil.move = lambda *paths: (move(*paths), os._exit(9)); "
        "runpy.run_module('dicehall_service', run_name='__main__')"
    )
    command = [sys.executable, "-c", ends_after_one_move, "restore", history.file]
    assert subprocess.run(command, env=service_environment(data_dir=folder), check=False).returncode == 9
    assert "run `dicehall restore` again" in refusal_of(dicehall("serve", data_dir=folder, port=free_port()))

    output_of(dicehall("restore", history.file, data_dir=folder))
    assert statuses(folder, history.matches) == AS_AT_THE_END


def test_a_restore_stops_the_redis_that_a_killed_service_has_left(history, folder):
    with Service(data_dir=folder) as service:
        service.kill()
        assert embedded_servers(service)
        output_of(dicehall("restore", history.file, "--replace-archive", data_dir=folder))
    assert statuses(folder, history.matches) == AS_AT_THE_BACKUP


def test_a_stopped_service_is_backed_up_and_no_file_is_overwritten(history, folder, tmp_path):
    file = tmp_path / "tuesday"
    output_of(dicehall("backup", file, data_dir=folder))
    content = file.read_bytes()
    assert "exists" in refusal_of(dicehall("backup", file, data_dir=folder))
    assert "No such file" in refusal_of(dicehall("backup", tmp_path / "missing" / "file", data_dir=folder))
    assert "nothing to back up" in refusal_of(dicehall("backup", tmp_path / "other", data_dir=tmp_path))
    assert "embedded" in refusal_of(dicehall("backup", tmp_path / "other", redis_url="redis://127.0.0.1:1"))
    assert (file.read_bytes(), set(tmp_path.iterdir())) == (content, {folder, file})
    assert not (folder / "dump.rdb").exists()

    output_of(dicehall("restore", file, data_dir=tmp_path / "new"))
    assert statuses(tmp_path / "new", history.matches) == AS_AT_THE_END


def test_a_full_disk_leaves_no_part_of_a_backup(folder, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    script = f'mount -t tmpfs -o size=16k none "{disk}" && "$@" "{disk}/file"; ls -A "{disk}"'
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    command = ["unshare", *as_root, "--mount", "sh", "-c", script, "sh", *DICEHALL, "backup"]
    ended = subprocess.run(
        command, env=service_environment(data_dir=folder), capture_output=True, text=True, check=True
    )
    assert (ended.stdout, "disk is full" in ended.stderr) == ("", True), ended


def test_no_game_falls_between_the_two_parts_while_games_move_to_the_archive(tmp_path):
    with serving(tmp_path / "data") as http, ThreadPoolExecutor() as threads:
        matches = [finished(http) for _ in range(20)]
        backup = threads.submit(dicehall, "backup", tmp_path / "file", data_dir=tmp_path / "data")
        while not backup.done():
            matches.append(finished(http))
        output_of(backup.result())
    output_of(dicehall("restore", tmp_path / "file", data_dir=tmp_path / "new"))

    found = statuses(tmp_path / "new", matches)

    # Redis's copy has every game up to some moment. Any game after that is there only if the archive's copy has it.
    with zipfile.ZipFile(tmp_path / "file") as file:
        snapshot = file.read("redis.rdb")
    last_in_redis = max(place for place, each in enumerate(matches) if each.id.encode() in snapshot)
    assert last_in_redis >= 20
    assert set(found[:last_in_redis]) == {"finished"}


def test_an_archive_that_is_named_is_backed_up_only_if_it_is_a_file(new_database, tmp_path):
    settings = {"database_url": new_database().url}
    with serving(tmp_path / "data", **settings) as http:
        match = Match(http, headers=AS_HOST)
        wait_for_archive(http, old := finished(http))
        said = output_of(dicehall("backup", tmp_path / "file", data_dir=tmp_path / "data", **settings))
    is_file = settings["database_url"].startswith("sqlite")
    with zipfile.ZipFile(tmp_path / "file") as file:
        assert ("archive.sqlite" in file.namelist(), "pg_dump" in said) == (is_file, not is_file)

    output_of(
        dicehall("restore", tmp_path / "file", "--replace-archive", data_dir=tmp_path / "new", **settings)
    )
    assert statuses(tmp_path / "new", [match, old], **settings) == ["active", "finished"]

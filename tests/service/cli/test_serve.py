"""A start that fails says why in one line."""

import socket

import pytest

from harness.processes import dicehall, free_port


def fails_with_one_line(*options, environment=None, **settings):
    ended = dicehall("serve", *options, environment=environment, **{"port": free_port(), **settings})
    lines = [line for line in (ended.stdout + ended.stderr).splitlines() if "Fetching" not in line]
    assert ended.returncode in (1, 2)
    assert len(lines) == 1, lines
    return lines[0]


@pytest.mark.parametrize(
    ("options", "settings", "named"),
    [
        (["--port", "eighty"], {}, "--port"),
        (["--prot", "80"], {}, "--prot"),
        ([], {"workers": "0"}, "DICEHALL_WORKERS"),
        ([], {"retention_days": "nan"}, "DICEHALL_RETENTION_DAYS"),
        ([], {"open_creation": "maybe"}, "DICEHALL_OPEN_CREATION"),
        ([], {"api_keys": "hunter2"}, "DICEHALL_API_KEYS"),
        ([], {"api_keys": "a:hunter2,b:hunter2"}, "DICEHALL_API_KEYS"),
        ([], {"api_keys": ","}, "DICEHALL_API_KEYS"),
        ([], {"cors_origins": "app.example"}, "DICEHALL_CORS_ORIGINS"),
        ([], {"trusted_proxies": "10.0.0.0/99"}, "DICEHALL_TRUSTED_PROXIES"),
        ([], {"webhook_url": "http://127.0.0.1/"}, "DICEHALL_WEBHOOK_SECRET"),
        ([], {"webhook_url": "http://127.0.0.1/", "webhook_secret": "hunter2"}, "DICEHALL_WEBHOOK_SECRET"),
        ([], {"api_keys_file": "/nowhere/hunter2"}, "DICEHALL_API_KEYS_FILE"),
        (["--redis-url", "http://:hunter2@127.0.0.1"], {}, "Redis URL"),
        (["--data-dir", "/dev/null/games"], {}, "data folder"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it(options, settings, named):
    line = fails_with_one_line(*options, **settings)
    assert named in line
    assert "hunter2" not in line


@pytest.mark.parametrize("setting", ["port", "metrics_port"])
def test_a_port_in_use_is_one_line(redis_server, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = fails_with_one_line(redis_url=redis_server.url, **{setting: port})
    assert f"port {port}: Address already in use" in line


def test_an_unreachable_redis_is_one_line():
    line = fails_with_one_line("--redis-url", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "cannot reach Redis" in line
    assert "hunter2" not in line


def test_a_redis_that_cannot_be_fetched_is_one_line_with_the_ways_out(tmp_path):
    (tmp_path / "rattler.py").write_text("raise OSError('no network')")
    bare = {
        "PATH": str(tmp_path),
        "HOME": str(tmp_path),
        "XDG_CACHE_HOME": str(tmp_path),
        "PYTHONPATH": str(tmp_path),
    }
    line = fails_with_one_line(environment=bare, data_dir=tmp_path / "data")
    assert all(words in line for words in ("no network", "redis-server", "--redis-url"))


def test_bad_push_credentials_are_one_line_with_several_workers_too(redis_server, tmp_path):
    (tmp_path / "fcm.json").write_text("{}")
    line = fails_with_one_line(
        redis_url=redis_server.url, workers=2, fcm_credentials_file=tmp_path / "fcm.json"
    )
    assert "DICEHALL_FCM_CREDENTIALS_FILE" in line

"""`dicehall check`."""

import subprocess
import sys

from dicehall_service.platform.redis.connection import ANSWER_SECONDS
from harness.processes import RedisServer, dicehall, free_port, service_environment
from tests.faults.support.setups import Pair
from tests.support.playing import API_KEYS
from tests.support.receiver import SECRET, Receiver

WITH_A_SLOW_CHECK = f"""
import runpy, time
from dicehall_service.cli import check
issuers = check.Issuers
check.Issuers = lambda *given: time.sleep({ANSWER_SECONDS + 0.5}) or issuers(*given)
runpy.run_module("dicehall_service", run_name="__main__")
"""


def check(**settings):
    return verdicts_of(dicehall("check", **settings))


def verdicts_of(ended):
    """The exit code, and each line as its verdict, subject and detail."""
    assert ended.stderr == ""
    assert "hunter2" not in ended.stdout
    return ended.returncode, [
        (line[:8].strip(), *line[8:].split(": ", 1)) for line in ended.stdout.splitlines()
    ]


def test_it_passes_with_warnings_and_neither_writes_nor_sends():
    with RedisServer(appendonly="no", requirepass="hunter2") as redis, Receiver() as receiver:
        code, lines = check(
            redis_url=redis.url,
            redis_password="hunter2",
            webhook_url=receiver.url + "?hunter2",
            webhook_secret=SECRET,
            retension_days=3,
        )
        with redis.client() as client:
            assert client.info("persistence")["rdb_changes_since_last_save"] == 0
    assert (code, receiver.paths) == (0, []), lines
    assert [line[:2] for line in lines] == [
        ("warning", "settings"),
        ("warning", "Redis"),
        ("ok", "Redis"),
        ("ok", "webhook address"),
    ]


def test_a_slow_machine_is_not_taken_for_a_slow_redis(redis_server):
    command = [sys.executable, "-c", WITH_A_SLOW_CHECK, "check"]
    environment = service_environment(redis_url=redis_server.url)
    code, lines = verdicts_of(
        subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)
    )
    assert (code, [line[:2] for line in lines]) == (0, [("ok", "Redis")])


def test_each_thing_that_cannot_work_is_a_line():
    with Receiver() as receiver:
        without_tls = receiver.url.replace("http:", "https:")
        code, lines = check(
            redis_url=f"redis://:hunter2@127.0.0.1:{free_port()}",
            api_keys=API_KEYS,
            webhook_url=receiver.url,
            webhook_secret=SECRET,
            webhook_urls=f"quizapp:http://127.0.0.1:{free_port()}/hunter2,chatbot:{without_tls}",
            webhook_secrets=f"quizapp:{SECRET},chatbot:{SECRET}",
        )
    assert code == 1
    assert [(verdict, subject, detail.partition(":")[0]) for verdict, subject, detail in lines] == [
        ("failed", "Redis", "cannot be reached"),
        ("ok", "webhook address", "takes connections, without TLS"),
        ("failed", "webhook address of quizapp", "no connection"),
        ("failed", "webhook address of chatbot", "TLS fails"),
    ]


def test_a_features_objection_is_a_line_and_no_embedded_redis_is_started(tmp_path):
    (tmp_path / "fcm.json").write_text("hunter2")
    code, lines = check(data_dir=tmp_path / "games", fcm_credentials_file=tmp_path / "fcm.json")
    assert (code, [line[:2] for line in lines]) == (1, [("ok", "Redis"), ("failed", "push")])
    assert "DICEHALL_FCM_CREDENTIALS_FILE" in lines[1][2]
    assert not (tmp_path / "games").exists()


def test_a_redis_that_evicts_fails_with_the_remedy():
    with RedisServer(maxmemory="100mb", maxmemory_policy="allkeys-lru") as redis:
        code, [(verdict, subject, detail)] = check(redis_url=redis.url)
    assert (code, verdict, subject) == (1, "failed", "Redis")
    assert "set maxmemory-policy noeviction" in detail


def test_it_writes_nothing_to_a_primary_that_has_a_replica():
    with Pair() as pair:
        assert check(redis_url=pair.primary.url)[0] == 0
        assert pair.primary.ask("DBSIZE") == 0

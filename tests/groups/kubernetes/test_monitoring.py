"""The alert rules and the dashboard's queries, run by promtool.

The image's tests hold the names in them against what the service exports.
"""

import json

import pytest
import yaml

from tests.groups.kubernetes.helm import EVERYTHING, PRODUCTION, ROOT, TOOLS, Failed, render, run

PROMTOOL = TOOLS / "prometheus" / "usr" / "bin" / "promtool"
OWN = 'namespace="games",job="dicehall-metrics"'
CRONJOB = 'cronjob="dicehall-backup"'
ROLL = 'route="/v1/games/{game_id}/roll"'


def counter(name, labels, per_minute):
    return {(f"dicehall_{name}", labels): f"0+{per_minute}x120"}


def histogram(name, labels, bound):
    """All observations lie just below `bound`."""
    series = {}
    for le in ("0.005", "0.01", "1", "2", "20", "30", "+Inf"):
        series |= counter(f"{name}_bucket", f'{labels},le="{le}"', 600 if float(le) >= bound else 0)
    return series


def requests(route, status, per_minute):
    return counter("http_requests_total", f'{route},method="POST",status="{status}"', per_minute)


def cronjob(**rows):
    """As kube-state-metrics shows the backups. Times count from the test's start, and minute 100 is 6000."""
    return {(f"kube_cronjob_{name}", CRONJOB): row for name, row in rows.items()}


# Two good hours, with blemishes that must wake nobody.
HEALTHY = {
    ("up", 'pod="a"'): "1x120",
    ("up", 'pod="b"'): "0x120",
    ("dicehall_open_streams", 'pod="a"'): "40x120",
    ("dicehall_redis_errors_total", 'pod="a"'): "0x97 25x22",
    ("dicehall_redis_unconfirmed_primaries", 'pod="a",reason="no_replica"'): "1x120",
    ("dicehall_redis_unconfirmed_primaries", 'pod="a",reason="replica_lost"'): "0x98 1x1 0x19",
    **requests(ROLL, 200, 6000),
    **requests(ROLL, 409, 600),
    **requests(ROLL, 503, 6),
    **requests('route="/readyz"', 503, 600),
    **requests('route="/v1/games"', 201, 20),
    **histogram("http_request_seconds", ROLL, 0.01),
    **histogram("http_request_seconds", 'route="/v1/games/{game_id}/stream"', 30),
    **histogram("http_request_seconds", 'route="/v1/games/{game_id}/events"', 30),
    **histogram("http_request_seconds", 'route="/v1/games/{game_id}/review"', 30),
    **histogram("redis_seconds", 'pod="a"', 0.01),
    **histogram("work_lag_seconds", 'queue="clocks"', 1),
    **histogram("work_lag_seconds", 'queue="bots"', 2),
    **histogram("work_lag_seconds", 'queue="stats"', 2),
    # Old games are moving to the archive, which was away for a few minutes.
    **histogram("work_lag_seconds", 'queue="archive"', 30),
    **histogram("work_lag_seconds", 'queue="archive_deletions"', 30),
    **histogram("work_lag_seconds", 'queue="evictions"', 30),
    ("dicehall_archive_backlog", 'pod="a"'): "900000-5000x120",
    ("dicehall_archive_errors_total", 'pod="a"'): "0x94 30+30x25",
    ("dicehall_redis_memory_ratio", 'pod="a"'): "0.7x97 0.85x22",
    # A backup is running.
    **cronjob(
        status_last_successful_time="600x120",
        status_last_schedule_time="300x79 4800x40",
        status_active="0x79 1x40",
        next_schedule_time="4800x79 91200x40",
    ),
    **counter("webhooks_total", 'outcome="delivered"', 100),
    **counter("webhooks_total", 'outcome="failed"', 5),
    ("dicehall_webhooks_total", 'outcome="given_up"'): "3x120",
    **counter("moves_total", 'ruleset="duel",action="roll"', 6000),
    **counter("refusals_total", 'code="not_your_turn"', 600),
    **counter("games_created_total", 'ruleset="duel"', 20),
    **counter("games_finished_total", 'ruleset="duel",reason="five_discs"', 20),
    ("dicehall_build_info", 'pod="old",version="1"'): "1x99 _x20",
    ("dicehall_build_info", 'pod="a",version="2"'): "_x90 1x30",
    # A long outage over an hour ago, and a short one that two instances have both recorded.
    ("dicehall_outage_seconds_total", 'pod="a"'): "0x10 300x70 320x38",
    ("dicehall_outage_seconds_total", 'pod="b"'): "0x81 20x38",
    ("dicehall_outages_total", 'pod="a"'): "0x10 1x70 2x38",
    ("dicehall_webhook_backlog", 'pod="a",host="app"'): "8x120",
    ("dicehall_webhook_backlog", 'pod="b",host="app"'): "8x120",
    ("dicehall_webhook_backlog", 'pod="a",host="chat"'): "8x95 500x24",
    **counter("push_messages_total", 'outcome="delivered"', 100),
    **counter("push_messages_total", 'outcome="failed"', 5),
    **counter("push_messages_total", 'outcome="address_dropped"', 150),
    **counter("sessions_opened_total", 'way="guest"', 20),
    **counter("profiles_deleted_total", 'pod="a"', 1),
    **counter("seeks_total", 'outcome="matched"', 20),
    **histogram("seek_seconds", 'pod="a"', 20),
    **counter("rated_games_total", 'ruleset="duel"', 10),
    # One report was closed late, and the next has waited for 23 hours. Both instances see them.
    ("dicehall_open_reports", 'pod="a"'): "2x50 1x69",
    ("dicehall_oldest_open_report_seconds", 'pod="a"'): "90000+60x50 80000+60x69",
    ("dicehall_oldest_open_report_seconds", 'pod="b"'): "90000+60x50 80000+60x69",
}
TROUBLES = {
    "DicehallDown": {("up", 'pod="a"'): "1x90 0x29"},
    "DicehallRedisErrors": counter("redis_errors_total", 'pod="a"', 12),
    "DicehallRedisMemory": {("dicehall_redis_memory_ratio", 'pod="a"'): "0.7x80 0.85x39"},
    "DicehallChangesUnconfirmed": {
        ("dicehall_redis_unconfirmed_primaries", 'pod="a",reason="replica_lost"'): "0x90 1x29"
    },
    "DicehallServerErrors": requests(ROLL, 500, 100),
    "DicehallRefusesNewGames": requests('route="/v1/games"', 503, 20),
    "DicehallSlowRequests": histogram("http_request_seconds", ROLL, 2),
    "DicehallWorkLags": histogram("work_lag_seconds", 'queue="bots"', 30),
    "DicehallOutages": {("dicehall_outage_seconds_total", 'pod="b"'): "0x81 45x38"},
    "DicehallMixedVersions": {("dicehall_build_info", 'pod="a",version="2"'): "1x120"},
    "DicehallArchiveErrors": counter("archive_errors_total", 'pod="a"', 30),
    "DicehallArchiveBacklog": {("dicehall_archive_backlog", 'pod="a"'): "0+20x120"},
    "DicehallBackupFailed": cronjob(status_active="0x79 1x9 0x30"),
    "DicehallBackupMissing": cronjob(next_schedule_time="1200x120"),
    "DicehallWebhooksFail": counter("webhooks_total", 'outcome="failed"', 300),
    "DicehallWebhookBacklog": {("dicehall_webhook_backlog", 'pod="a",host="chat"'): "0x70 40x49"},
    "DicehallWebhooksGivenUp": {("dicehall_webhooks_total", 'outcome="given_up"'): "3x98 4x21"},
    "DicehallPushFails": counter("push_messages_total", 'outcome="failed"', 300),
    "DicehallReportWaits": {("dicehall_oldest_open_report_seconds", 'pod="a"'): "80500+60x120"},
}


@pytest.fixture(scope="module")
def objects():
    return render(EVERYTHING)


def alert_names(objects):
    return [rule["alert"] for rule in objects["PrometheusRule/dicehall"]["spec"]["groups"][0]["rules"]]


def inputs(series, owner=OWN):
    return [
        {"series": f"{name}{{{owner},{labels}}}", "values": row} for (name, labels), row in series.items()
    ]


def evaluate(objects, folder, series, expectations):
    """Run the rules over the series, and compare each query's samples at minute 100."""
    queries = [
        {"expr": query, "eval_time": "100m", "exp_samples": want} for query, want in expectations.items()
    ]
    test = {"interval": "1m", "input_series": series, "promql_expr_test": queries}
    (folder / "rules.yaml").write_text(yaml.safe_dump(objects["PrometheusRule/dicehall"]["spec"]))
    (folder / "test.yaml").write_text(yaml.safe_dump({"rule_files": ["rules.yaml"], "tests": [test]}))
    return run(PROMTOOL, "test", "rules", "test.yaml", cwd=folder)


def firing(*alerts):
    samples = [{"labels": f'{{alertname="{alert}"}}', "value": 1} for alert in alerts]
    return {f'sum by (alertname) (ALERTS{{alertstate="firing",{OWN}}})': samples}


@pytest.mark.parametrize("alert", TROUBLES)
def test_each_trouble_fires_its_alert_and_no_other(objects, tmp_path, alert):
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(HEALTHY | TROUBLES[alert]), firing(alert))


@pytest.mark.parametrize("route", [ROLL, 'route="none"'])
def test_overload_is_noticed_whether_or_not_its_refusals_were_routed(objects, tmp_path, route):
    series = HEALTHY | requests(route, 503, 600)
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(series), firing("DicehallServerErrors"))


def test_a_redis_that_refuses_to_wait_for_its_replicas_is_noticed(objects, tmp_path):
    series = HEALTHY | {("dicehall_redis_unconfirmed_primaries", 'pod="a",reason="wait_refused"'): "1x120"}
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(series), firing("DicehallChangesUnconfirmed"))


def test_an_outage_is_noticed_although_the_instance_that_recorded_it_is_new(objects, tmp_path):
    series = HEALTHY | {("dicehall_outage_seconds_total", 'pod="new"'): "_x95 45x24"}
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(series), firing("DicehallOutages"))


@pytest.mark.parametrize(
    ("series", "alerts"),
    [
        (cronjob(status_last_successful_time="_x120", status_active="0x120"), ["DicehallBackupFailed"]),
        (cronjob(status_last_successful_time="600x89 5400x30", status_active="0x79 1x9 0x30"), []),
        (
            cronjob(
                status_last_successful_time="_x120", status_last_schedule_time="_x120", status_active="0x120"
            ),
            [],
        ),
        (cronjob(next_schedule_time="_x120"), ["DicehallBackupMissing"]),
    ],
    ids=["the first one failed", "it succeeded", "none was due yet", "suspended, gone or not scraped"],
)
def test_the_other_states_of_the_backups(objects, tmp_path, series, alerts):
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(HEALTHY | series), firing(*alerts))


def test_a_release_without_backups_has_no_alerts_about_them():
    left_out = set(TROUBLES) - set(alert_names(render(PRODUCTION)))
    assert left_out == {"DicehallBackupFailed", "DicehallBackupMissing"}


def test_a_healthy_release_is_quiet_whatever_its_neighbour_suffers(objects, tmp_path):
    troubles = {key: row for trouble in TROUBLES.values() for key, row in trouble.items()}
    series = inputs(HEALTHY) + inputs(troubles, OWN.replace("games", "other"))
    assert "SUCCESS" in evaluate(objects, tmp_path, series, firing())


def test_every_alert_is_tested_and_documented(objects):
    assert alert_names(objects) == list(TROUBLES)
    page = (ROOT / "docs" / "kubernetes.md").read_text()
    assert [alert for alert in TROUBLES if f"`{alert}`" not in page] == []


def test_an_alert_can_be_left_out():
    kept = alert_names(render(EVERYTHING, "--set=metrics.alerts.disabled={DicehallDown}"))
    assert set(TROUBLES) - set(kept) == {"DicehallDown"}
    with pytest.raises(Failed, match="no alert DicehallDwon"):
        render(PRODUCTION, "--set=metrics.alerts.disabled={DicehallDwon}")


def test_every_panel_of_the_dashboard_shows_data(objects, tmp_path):
    (text,) = objects["ConfigMap/dicehall-dashboard"]["data"].values()
    text = text.replace("$__rate_interval", "5m")
    for variable in json.loads(text)["templating"]["list"]:
        if "current" in variable:
            text = text.replace(f"${variable['name']}", variable["current"]["value"])
    queries = [target["expr"] for panel in json.loads(text)["panels"] for target in panel["targets"]]
    assert len(queries) > 10
    expectations = {f"group(({query}) >= 0)": [{"labels": "{}", "value": 1}] for query in queries}
    assert "SUCCESS" in evaluate(objects, tmp_path, inputs(HEALTHY), expectations)

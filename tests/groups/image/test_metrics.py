"""Every metric, label and label value in the alerts and the dashboard is one that a running pod exports."""

import contextlib
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from prometheus_client.parser import text_string_to_metric_families

from tests.groups.image.pods import Release
from tests.groups.kubernetes.helm import EVERYTHING
from tests.support.playing import ADA_AND_BEN, API_KEYS, AS_HOST, Match

SECRET = {
    "api-keys": API_KEYS,
    "redis-password": "sesame",
    "webhook-secret": "whsec_c2lnbmluZw==",
    "webhook-url": "http://127.0.0.1:8080/hook",
}
ADDED_BY_PROMETHEUS = {"namespace", "job", "pod"}
NEW_GAME = {"ruleset": "duel", "players": ADA_AND_BEN}


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()


@contextlib.contextmanager
def receiving_webhooks():
    with HTTPServer(("127.0.0.1", 8080), Receiver) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


def queries_in(objects):
    (dashboard,) = map(json.loads, objects["ConfigMap/dicehall-dashboard"]["data"].values())
    return [
        *(rule["expr"] for rule in objects["PrometheusRule/dicehall"]["spec"]["groups"][0]["rules"]),
        *(target["expr"] for panel in dashboard["panels"] for target in panel["targets"]),
        *(variable["query"] for variable in dashboard["templating"]["list"]),
    ]


def scrape(pod):
    families = text_string_to_metric_families(pod.get("metrics", "/metrics").text)
    return [sample for family in families for sample in family.samples]


def fits(labels, label, operator, wanted):
    found = re.fullmatch(wanted if "~" in operator else re.escape(wanted), labels.get(label, ""))
    return label in labels and bool(found) != operator.startswith("!")


def unmatched(queries, samples):
    """The selectors that pick no series with the labels that their query groups by."""
    missing = []
    for query in queries:
        grouped = set(re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query)))) - ADDED_BY_PROMETHEUS
        for name, inside in re.findall(r"(dicehall_\w+)(?:\{(.*?)\})?", query):
            matchers = re.findall(r'(\w+)(=~|!~|!=|=)"(.*?)"', inside)
            matchers = [matcher for matcher in matchers if matcher[0] not in ADDED_BY_PROMETHEUS]
            series = [s.labels for s in samples if s.name == name and grouped <= s.labels.keys()]
            if not any(all(fits(labels, *matcher) for matcher in matchers) for labels in series):
                missing.append(f"{name}{{{inside}}}")
    return missing


def test_the_alerts_and_the_dashboard_name_what_two_workers_export(node, api):
    release = Release(node, EVERYTHING | {"listenAddress": "::"}, {"dicehall": SECRET})
    node.stack.enter_context(receiving_webhooks())
    redis = release.start_ready("StatefulSet/dicehall-redis")
    service = release.start_ready("Deployment/dicehall")

    socket.create_connection(("::1", service.port("http"))).close()
    match = Match(api, headers=AS_HOST)
    match.move("roll")
    assert match.send("roll").status_code == 409
    assert match.send("resign").status_code == 200
    delivered = ("dicehall_webhooks_total", {"outcome": "delivered"})
    service.container.wait_for(
        lambda: any(sample[:2] == delivered and sample.value for sample in scrape(service))
    )
    redis.container.kill()
    assert api.post("/v1/games", json=NEW_GAME).status_code == 503

    queries = queries_in(release.objects)
    assert len(queries) > 20
    service.container.wait_for(
        lambda: any(sample.labels.get("status") == "503" for sample in scrape(service))
    )
    samples = scrape(service)
    assert unmatched(queries, samples) == []
    wrong = [
        "dicehall_move_total",
        'dicehall_webhooks_total{outcome="lost"}',
        "by (verb) (dicehall_moves_total)",
    ]
    assert len(unmatched(wrong, samples)) == len(wrong)
    assert api.get("/metrics").status_code == 404
    assert service.delete() == 0, service.container.log

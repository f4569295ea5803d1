"""What the chart renders, and which values it refuses."""

import json
import re
import tomllib

import pytest
import yaml

from tests.groups.kubernetes.helm import (
    CHART,
    EVERYTHING,
    HELM,
    PRODUCTION,
    ROOT,
    Failed,
    container_of,
    pod_of,
    render,
    render_text,
    run,
)

OUTSIDE = "redis.enabled=false,externalRedis.existingSecret=redis"
each_setup = pytest.mark.parametrize(
    "values", [{}, PRODUCTION, EVERYTHING], ids=["default", "production", "everything"]
)


def workloads(objects):
    return [item for item in objects.values() if item["kind"] in ("Deployment", "StatefulSet", "Pod")]


def selected(objects, labels):
    """The kinds of workload whose pods have these labels."""
    return [
        item["kind"]
        for item in workloads(objects)
        if labels.items() <= pod_of(item)["metadata"]["labels"].items()
    ]


@each_setup
def test_lint(values):
    assert "0 chart(s) failed" in run(HELM, "lint", "--strict", CHART, "--values=-", stdin=json.dumps(values))


def test_the_chart_names_the_version_of_the_project():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert container_of(render()["Deployment/dicehall"])["image"] == f"dicehall:{version}"


def test_a_digest_replaces_the_tag():
    image = {"repository": "registry.example.com/dicehall", "tag": "x", "digest": "sha256:" + "a" * 64}
    rendered = container_of(render({"image": image})["Deployment/dicehall"])["image"]
    assert rendered == f"{image['repository']}@{image['digest']}"


@each_setup
def test_every_pod_is_confined_and_bounded(values):
    for workload in workloads(render(values)):
        pod, container = pod_of(workload)["spec"], container_of(workload)
        assert pod["enableServiceLinks"] is False
        assert pod["automountServiceAccountToken"] is False
        assert container["securityContext"]["readOnlyRootFilesystem"] is True
        assert container["resources"]["requests"]["cpu"]
        assert container["resources"]["limits"]["memory"]
        assert "/" not in container["image"], "only a registry's curated names are safe as defaults"


@pytest.mark.parametrize("values", [PRODUCTION, EVERYTHING], ids=["production", "everything"])
def test_with_existing_secrets_it_renders_the_same_every_time(values):
    assert len({render_text(values) for _ in range(3)}) == 1
    assert not [name for name in render(values) if name.startswith("Secret/")]


def test_each_selector_picks_the_right_pods_and_no_others():
    objects = render(EVERYTHING)

    def spec(name):
        return objects[name]["spec"]

    def peers(policy):
        peers = spec(policy)["ingress"][0]["from"]
        return [kind for peer in peers for kind in selected(objects, peer["podSelector"]["matchLabels"])]

    (spread,) = pod_of(objects["Deployment/dicehall"])["spec"]["topologySpreadConstraints"]
    for labels in (
        spec("Service/dicehall")["selector"],
        spec("Service/dicehall-metrics")["selector"],
        spec("PodDisruptionBudget/dicehall")["selector"]["matchLabels"],
        spec("NetworkPolicy/dicehall")["podSelector"]["matchLabels"],
        spread["labelSelector"]["matchLabels"],
    ):
        assert selected(objects, labels) == ["Deployment"]
    for labels in (
        spec("Service/dicehall-redis")["selector"],
        spec("NetworkPolicy/dicehall-redis")["podSelector"]["matchLabels"],
        spec("NetworkPolicy/dicehall")["egress"][1]["to"][0]["podSelector"]["matchLabels"],
    ):
        assert selected(objects, labels) == ["StatefulSet"]
    assert peers("NetworkPolicy/dicehall-redis") == ["Deployment"]
    assert peers("NetworkPolicy/dicehall") == ["Pod"]

    monitored = spec("ServiceMonitor/dicehall")["selector"]["matchLabels"].items()
    services = [item["metadata"] for item in objects.values() if item["kind"] == "Service"]
    assert [item["name"] for item in services if monitored <= item["labels"].items()] == ["dicehall-metrics"]


def test_the_ways_in_lead_to_the_api_and_suit_streams():
    objects = render(EVERYTHING)
    (port,) = objects["Service/dicehall"]["spec"]["ports"]
    (rule,) = objects["HTTPRoute/dicehall"]["spec"]["rules"]
    assert rule["backendRefs"] == [{"name": "dicehall", "port": port["port"]}]
    assert rule["timeouts"] == {"request": "0s"}
    ingress = objects["Ingress/dicehall"]
    assert ingress["metadata"]["annotations"]["nginx.ingress.kubernetes.io/proxy-buffering"] == "off"
    backends = [rule["http"]["paths"][0]["backend"]["service"] for rule in ingress["spec"]["rules"]]
    assert backends == [{"name": "dicehall", "port": {"name": port["name"]}}] * 2


def test_the_autoscaler_alone_sets_the_replica_count():
    objects = render(PRODUCTION)
    assert "replicas" not in objects["Deployment/dicehall"]["spec"]
    assert objects["HorizontalPodAutoscaler/dicehall"]["spec"]["scaleTargetRef"]["name"] == "dicehall"


@pytest.mark.parametrize(
    ("limit", "expected"), [("1Gi", 644245094), ("500M", 300000000), ("1.5G", 900000000)]
)
def test_maxmemory_follows_the_memory_limit(limit, expected):
    objects = render({"redis": {"resources": {"limits": {"memory": limit}}}})
    arguments = container_of(objects["StatefulSet/dicehall-redis"])["args"]
    assert arguments[arguments.index("--maxmemory") + 1] == str(expected)


def test_long_release_names_that_begin_alike_share_no_object():
    one, other = (render(release="x" * 52 + end) for end in "ab")
    assert not one.keys() & other.keys()


def test_a_platform_may_assign_the_user_ids():
    unset = {"podSecurityContext": dict.fromkeys(["runAsUser", "runAsGroup", "fsGroup"])}
    for workload in workloads(render(unset | {"redis": unset})):
        context = pod_of(workload)["spec"]["securityContext"]
        assert context["runAsNonRoot"] is True
        assert not context.keys() & unset["podSecurityContext"].keys()


def test_it_works_as_a_subchart(tmp_path):
    about = "{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: dicehall, version: '*'}]}"
    (tmp_path / "Chart.yaml").write_text(about)
    (tmp_path / "charts").mkdir()
    run(HELM, "package", CHART, "--destination", tmp_path / "charts")
    objects = render(
        {"global": {"team": "games"}, "dicehall": {"enabled": True}}, release="app", chart=tmp_path
    )
    assert "Deployment/app-dicehall" in objects


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("replicas=3", "replicas"),
        ("rateLimits.creationPerKey=5", "creationPerKey"),
        ("workers=0", "workers"),
        ("retentionDays=0", "retentionDays"),
        ("trustedProxies={nginx}", "trustedProxies"),
        ("corsOrigins={app.example.com}", "corsOrigins"),
        ("log.format=xml", "format"),
        ("redis.maxMemoryPercent=100", "maxMemoryPercent"),
        ("redis.resources.limits.memory=null", "memory"),
        ("redis.image.tag=", "redis.image"),
        ("redis.enabled=false", "externalRedis.existingSecret"),
        ("externalRedis.existingSecret=redis", "redis.enabled=false"),
        ("externalRedis.waitReplicas=1", "no replica"),
        (f"{OUTSIDE},externalRedis.urlKey=", "urlKey"),
        ("webhooks.url=https://example.com/hook", "webhooks.existingSecret"),
        ("webhooks.existingSecret=hook", "webhooks.url"),
        ("webhooks.existingSecret=hook,webhooks.url=https://example.com,webhooks.urlKey=url", "either"),
        ("ingress.enabled=true", "ingress.hosts"),
        ("httpRoute.enabled=true", "parentRefs"),
        ("metrics.enabled=false,metrics.serviceMonitor.enabled=true", "needs metrics.enabled"),
        ("metrics.alerts.enabled=true", "serviceMonitor"),
        ("autoscaling.enabled=true,autoscaling.minReplicas=11", "maxReplicas"),
        ("autoscaling.enabled=true,resources.requests.cpu=null", "requests.cpu"),
    ],
)
def test_bad_values_are_refused_by_name(setting, named):
    with pytest.raises(Failed, match=re.escape(named)):
        render({}, "--set", setting)


def test_the_docs_name_every_value_and_their_examples_render():
    page = (ROOT / "docs" / "kubernetes.md").read_text()
    values = yaml.safe_load((CHART / "values.yaml").read_text())
    assert [name for name in values if not re.search(rf"`{name}[`.]", page)] == []
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        assert render(yaml.safe_load(example)).keys() != render().keys()

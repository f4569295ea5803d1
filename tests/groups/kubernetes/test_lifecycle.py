"""Install, upgrade and roll back on a real API server that enforces Pod Security `restricted`."""

import base64
import contextlib
import re
import shutil

import pytest
import yaml

from tests.groups.kubernetes.cluster import Cluster
from tests.groups.kubernetes.helm import CHART, EVERYTHING, PRODUCTION, ROOT, container_of, render, run
from tests.support.processes import eventually


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


@pytest.fixture(scope="module")
def next_chart(tmp_path_factory):
    """The chart as a later release would ship it."""
    chart = shutil.copytree(CHART, tmp_path_factory.mktemp("next") / "dicehall")
    about = yaml.safe_load((chart / "Chart.yaml").read_text())
    (chart / "Chart.yaml").write_text(yaml.safe_dump(about | {"version": "99.0.0", "appVersion": "99.0.0"}))
    return chart


def pods(cluster, namespace, component):
    selector = f"labelSelector=app.kubernetes.io/component={component}"
    return cluster.get(f"/api/v1/namespaces/{namespace}/pods?{selector}")["items"]


def images(cluster, namespace):
    return [pod["spec"]["containers"][0]["image"] for pod in pods(cluster, namespace, "api")]


def roll_out(cluster, namespace, expected):
    """Report each new pod as ready, as a node would, until the pods run the `expected` images."""
    ready = {"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}
    merge = {"Content-Type": "application/merge-patch+json"}

    def finished():
        present = pods(cluster, namespace, "api")
        for pod in present:
            path = f"/api/v1/namespaces/{namespace}/pods/{pod['metadata']['name']}/status"
            cluster.api.patch(path, json=ready, headers=merge)
        return [pod["spec"]["containers"][0]["image"] for pod in present] == expected

    eventually(finished, 90)


def workload(cluster, namespace, path):
    return cluster.get(f"/apis/apps/v1/namespaces/{namespace}/{path}")


def password(cluster, namespace):
    secret = cluster.get(f"/api/v1/namespaces/{namespace}/secrets/dicehall-redis")
    return base64.b64decode(secret["data"]["redis-password"]).decode()


# The production values leave the count to the autoscaler, which has no metrics here.
@pytest.mark.parametrize(
    ("namespace", "values", "replicas"),
    [("plain", {}, 2), ("production", PRODUCTION, 1), ("everything", EVERYTHING, 3)],
    ids=["default", "production", "everything"],
)
def test_install_upgrade_and_rollback(cluster, next_chart, namespace, values, replicas):
    cluster.restricted_namespace(namespace)
    rendered = render(values)
    first_image = container_of(rendered["Deployment/dicehall"])["image"]

    printed = cluster.helm(namespace, "install", "dicehall", CHART, values=values)
    roll_out(cluster, namespace, [first_image] * replicas)
    installed = workload(cluster, namespace, "deployments/dicehall")["spec"]
    if "StatefulSet/dicehall-redis" in rendered:
        eventually(lambda: pods(cluster, namespace, "redis"))
        cluster.get(f"/api/v1/namespaces/{namespace}/persistentvolumeclaims/data-dicehall-redis-0")
    test_pod = rendered["Pod/dicehall-test"]
    test_pod["metadata"]["namespace"] = namespace
    cluster.create(f"/api/v1/namespaces/{namespace}/pods?dryRun=All&fieldValidation=Strict", test_pod)

    printed += cluster.helm(namespace, "upgrade", "dicehall", next_chart, values=values)
    eventually(lambda: "dicehall:99.0.0" in images(cluster, namespace))
    assert images(cluster, namespace).count(first_image) == replicas, "a pod went before a new one was ready"
    roll_out(cluster, namespace, ["dicehall:99.0.0"] * replicas)

    printed += cluster.helm(namespace, "rollback", "dicehall")
    roll_out(cluster, namespace, [first_image] * replicas)
    assert workload(cluster, namespace, "deployments/dicehall")["spec"] == installed
    assert not re.search("Warning: |PodSecurity|unknown field", printed), printed


def test_the_password_and_the_redis_pod_outlast_upgrade_and_rollback(cluster, next_chart):
    cluster.restricted_namespace("kept")
    cluster.helm("kept", "install", "dicehall", CHART)
    generated = password(cluster, "kept")
    redis = workload(cluster, "kept", "statefulsets/dicehall-redis")["spec"]
    assert len(generated) >= 32
    for step in (["upgrade", "dicehall", next_chart], ["rollback", "dicehall"]):
        cluster.helm("kept", *step)
        assert password(cluster, "kept") == generated
        assert workload(cluster, "kept", "statefulsets/dicehall-redis")["spec"] == redis

    cluster.helm("kept", "uninstall", "dicehall")
    cluster.helm("kept", "install", "dicehall", CHART)
    assert password(cluster, "kept") != generated


def test_a_pod_that_breaks_restricted_is_really_refused(cluster):
    cluster.restricted_namespace("lax")
    values = {"securityContext": {"allowPrivilegeEscalation": True}}
    assert "PodSecurity" in cluster.helm("lax", "install", "dicehall", CHART, values=values)

    def refusals():
        conditions = workload(cluster, "lax", "deployments/dicehall")["status"].get("conditions", [])
        return [condition for condition in conditions if "violates PodSecurity" in condition["message"]]

    eventually(refusals)
    assert pods(cluster, "lax", "api") == []


def test_the_longest_release_name_gives_pods(cluster):
    cluster.restricted_namespace("long")
    cluster.helm("long", "install", "x" * 53, CHART)
    eventually(lambda: pods(cluster, "long", "redis") and pods(cluster, "long", "api"))


def test_the_helm_commands_of_the_docs(cluster):
    """Without `helm test` and `--wait`, which need a node."""
    cluster.restricted_namespace("games")
    page = (ROOT / "docs" / "kubernetes.md").read_text().replace("\\\n", "").replace(" --wait", "")
    commands = re.findall(r"^helm (?!test).*", page, re.MULTILINE)
    environment = cluster.environment | {"IMAGE": "registry.example.com/dicehall"}
    for command in commands:
        run("sh", "-c", command, cwd=ROOT, env=environment)
    history = yaml.safe_load(cluster.helm("games", "history", "dicehall", "--output=yaml"))
    assert len(history) == len(commands) >= 3
    assert history[-1]["description"].startswith("Rollback")

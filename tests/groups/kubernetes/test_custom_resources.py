"""The objects that Kubernetes itself does not know, against models made from their projects' definitions."""

import json
from pathlib import Path

import pytest

from tests.groups.kubernetes.helm import EVERYTHING, Failed, render, run

MODULES = Path(__file__).with_name("node_modules")
PACKAGES = {
    "HTTPRoute": "gateway-api",
    "PrometheusRule": "prometheus-operator",
    "ServiceMonitor": "prometheus-operator",
}


def check(objects, folder):
    """The compiler finds unknown keys, and each model's validate() finds wrong values."""
    lines = []
    for item in objects:
        kind = item["kind"]
        module = f"@kubernetes-models/{PACKAGES[kind]}/{item['apiVersion']}/{kind}"
        fields = json.dumps({"metadata": item["metadata"], "spec": item["spec"]})
        lines += [f'import {{ {kind} }} from "{module}";', f"new {kind}({fields}).validate();"]
    lines.append(f"console.log({len(objects)});")
    (folder / "node_modules").symlink_to(MODULES)
    (folder / "check.mts").write_text("\n".join(lines))
    run(
        MODULES / ".bin" / "tsc",
        "--module",
        "nodenext",
        "--strict",
        "--skipLibCheck",
        "check.mts",
        cwd=folder,
    )
    return int(run("node", "check.mjs", cwd=folder))


def test_they_fit_their_definitions(tmp_path):
    assert check([item for item in render(EVERYTHING).values() if item["kind"] in PACKAGES], tmp_path) == 3


@pytest.mark.parametrize(
    ("timeouts", "named"), [({"requests": "0s"}, "requests"), ({"request": "never"}, "timeouts/request")]
)
def test_a_wrong_key_or_value_is_found(tmp_path, timeouts, named):
    route = render(EVERYTHING)["HTTPRoute/dicehall"]
    route["spec"]["rules"][0]["timeouts"] = timeouts
    with pytest.raises(Failed, match=named):
        check([route], tmp_path)

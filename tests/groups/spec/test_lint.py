"""Redocly's recommended rules, with their warnings as errors."""

import json
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
OPENAPI = HERE.parents[2] / "openapi"


def rules_broken_by(spec):
    linter = HERE / "node_modules/.bin/redocly"
    linted = subprocess.run(
        [linter, "lint", spec, f"--config={OPENAPI / 'redocly.yaml'}", "--format=json"],
        env=os.environ | {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"},
        capture_output=True,
        text=True,
    )
    assert linted.stdout, linted.stderr
    problems = json.loads(linted.stdout)["problems"]
    assert bool(linted.returncode) == bool(problems), linted.stderr
    return [(problem["ruleId"], problem["location"][0]["pointer"]) for problem in problems]


def test_the_spec_breaks_no_rule():
    assert rules_broken_by(OPENAPI / "openapi.json") == []


def test_the_linter_notices_a_wrong_example(tmp_path):
    spec = json.loads((OPENAPI / "openapi.json").read_bytes())
    spec["paths"]["/healthz"]["get"]["responses"]["200"]["content"]["application/json"]["example"] = {}
    (tmp_path / "wrong.json").write_text(json.dumps(spec))
    assert [rule for rule, _ in rules_broken_by(tmp_path / "wrong.json")] == [
        "no-invalid-media-type-examples"
    ]

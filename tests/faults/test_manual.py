"""The operator's pages name what the service has."""

import re
from importlib import import_module

from prometheus_client import REGISTRY

from dicehall_service.settings import VARIABLES
from harness.processes import dicehall
from tests.faults.support.manual import MANUAL
from tests.support.archives import output_of


def test_they_list_every_metric():
    import_module("dicehall_service.platform.telemetry.metrics")
    exported = {
        metric.name + "_total" * (metric.type == "counter")
        for metric in REGISTRY.collect()
        if metric.name.startswith("dicehall_")
    }
    assert set(re.findall(r"^\| `(dicehall_\w+)[`{]", MANUAL, re.MULTILINE)) == exported


def test_their_settings_exist():
    named = set(re.findall(r"DICEHALL_[A-Z_]+", MANUAL))
    assert named
    assert named <= set(VARIABLES)


def test_they_list_every_command_for_an_operator():
    usage = output_of(dicehall("--help"))
    commands = set(re.findall(r"^    ([a-z-]+)\s", usage, re.MULTILINE)) - {"serve", "verify", "review"}
    table = MANUAL.partition("## Commands")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `([a-z-]+)", table, re.MULTILINE)) - {"dicehall"} == commands

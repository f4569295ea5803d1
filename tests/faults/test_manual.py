"""The operator's page names what the service has."""

import re
from importlib import import_module

from prometheus_client import REGISTRY

from dicehall_service.settings import VARIABLES
from tests.faults.manual import PAGE


def test_it_lists_every_metric():
    import_module("dicehall_service.metrics")
    exported = {
        metric.name + "_total" * (metric.type == "counter")
        for metric in REGISTRY.collect()
        if metric.name.startswith("dicehall_")
    }
    assert set(re.findall(r"^\| `(dicehall_\w+)`", PAGE.read_text(), re.MULTILINE)) == exported


def test_its_settings_exist():
    named = set(re.findall(r"DICEHALL_[A-Z_]+", PAGE.read_text()))
    named |= {f"DICEHALL_{name}" for name in re.findall(r"`([A-Z_]+_PER_[A-Z]+)`", PAGE.read_text())}
    assert len(named) > 10
    assert named <= set(VARIABLES)

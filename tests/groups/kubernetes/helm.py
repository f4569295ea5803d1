"""The chart, and Helm as its users call it."""

import os
import subprocess
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[3]
CHART = ROOT / "helm" / "dicehall"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("DICEHALL_TOOLS") or CACHE / "dicehall" / "tools")
HELM = TOOLS / "helm" / "bin" / "helm"

PRODUCTION = yaml.safe_load((CHART / "values-production.yaml").read_text())
EVERYTHING = yaml.safe_load(Path(__file__).with_name("values-everything.yaml").read_text())


class Failed(Exception):
    """A command failed. The message is all that it printed."""


def run(*command, stdin="", **options):
    done = subprocess.run(list(map(str, command)), input=stdin, text=True, capture_output=True, **options)
    if done.returncode:
        raise Failed(done.stdout + done.stderr)
    return done.stdout


def render_text(values=None, *options, release="dicehall", chart=CHART):
    command = [HELM, "template", release, chart, "--namespace=games", "--values=-", *options]
    return run(*command, stdin=yaml.safe_dump(values or {}), env={**os.environ, "KUBECONFIG": os.devnull})


def render(values=None, *options, **where):
    """The objects of a release, by "Kind/name"."""
    documents = filter(None, yaml.safe_load_all(render_text(values, *options, **where)))
    return {f"{document['kind']}/{document['metadata']['name']}": document for document in documents}


def pod_of(workload):
    return workload if workload["kind"] == "Pod" else workload["spec"]["template"]


def container_of(workload):
    (container,) = pod_of(workload)["spec"]["containers"]
    return container

"""A newcomer's machine: a clone of what is committed, an empty home, and only Python and git on PATH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.docs.pages import ROOT

# What it takes to reach the package registries from here.
NETWORK = re.compile(r"(?i).*(_proxy|_ca_bundle|_index_url|_default_index)|ssl_cert_.*|pip_cert")


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a newcomer's") / "dicehall"
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    """The environment. Its home is shared by the tests, so that each thing is downloaded once."""
    programs = tmp_path_factory.mktemp("bin")
    (programs / "python3").symlink_to(Path(sys.executable).resolve())
    (programs / "git").symlink_to(shutil.which("git"))
    kept = {name: value for name, value in os.environ.items() if NETWORK.fullmatch(name)}
    direct = ",".join(filter(None, [kept.get("no_proxy") or kept.get("NO_PROXY"), "127.0.0.1"]))
    return kept | {"HOME": str(tmp_path_factory.mktemp("home")), "PATH": str(programs), "no_proxy": direct}

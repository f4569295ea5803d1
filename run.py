#!/usr/bin/env python3
"""Run Dicehall from a clone, with the locked dependencies. Needs only Python 3.11 or newer.

python3 run.py serve [OPTION...]         run the service
python3 run.py test [PYTEST OPTION...]   run the core tests, which need only Python and git
python3 run.py test-group NAME [...]     install what tests/groups/NAME needs, and run it
python3 run.py lint                      ruff, mypy and the import rules
python3 run.py release [OPTION...]       build all that a release publishes, into dist/
python3 run.py exec COMMAND...           any command, in the project's environment
"""

import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
GROUPS = ROOT / "tests" / "groups"
UV = ROOT / ".tools" / "uv"


def fetch_uv() -> None:
    """Unpack the uv that the lock file names. Some systems' Python has neither pip nor venv."""
    import tomllib

    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    wheels = next(package["wheels"] for package in lock["package"] if package["name"] == "uv")
    system = "macosx" if sys.platform == "darwin" else "musllinux"  # the musl build is static
    fitting = [w for w in wheels if system in w["url"] and w["url"].endswith(f"_{platform.machine()}.whl")]
    if sys.platform not in ("darwin", "linux") or not fitting:
        sys.exit("run.py: this needs Linux or macOS on x86-64 or Arm. On Windows, use WSL.")
    print("Fetching uv, which installs the locked dependencies.", file=sys.stderr)
    try:
        with urllib.request.urlopen(fitting[0]["url"], timeout=120) as reply:
            wheel = reply.read()
    except OSError as error:
        sys.exit(f"run.py: could not fetch uv ({error}). Install it yourself (pip install uv) and try again.")
    if f"sha256:{hashlib.sha256(wheel).hexdigest()}" != fitting[0]["hash"]:
        sys.exit("run.py: the download of uv does not match its hash in uv.lock.")
    UV.parent.mkdir(exist_ok=True)
    partial = UV.with_suffix(f".{os.getpid()}")
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        partial.write_bytes(archive.read(next(n for n in archive.namelist() if n.endswith("/scripts/uv"))))
    partial.chmod(0o755)
    partial.replace(UV)


def prepare(*groups: str) -> None:
    """Install the project and these dependency groups into .venv, and put it first on PATH."""
    if not UV.exists() and not shutil.which("uv"):
        fetch_uv()
    uv = str(UV) if UV.exists() else "uv"
    venv = ROOT / ".venv"
    os.environ.update(VIRTUAL_ENV=str(venv), UV_PROJECT_ENVIRONMENT=str(venv))
    python = [] if venv.exists() else ["--python", sys.executable]
    options = [f"--group={group}" for group in groups]
    call(uv, "sync", "--quiet", "--frozen", "--inexact", *python, *options)
    if groups:  # the tests start the service some hundred times, and each start would compile it again
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = os.pathsep.join([str(venv / "bin"), os.environ["PATH"]])


def call(*command: str) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def become(*command: str) -> NoReturn:
    """Replace this process, so that signals reach the command itself."""
    try:
        os.execvp(command[0], command)
    except OSError as error:
        sys.exit(f"run.py: cannot run {command[0]}: {error.strerror}")


def main(task: str = "", *rest: str) -> None:
    everything = ("test", "lint", "browser", "bootstrap")
    if task == "serve":
        prepare()
        become("dicehall", "serve", *rest)
    elif task == "test":
        prepare("test", "bootstrap")
        os.chdir(ROOT)
        become("pytest", *(rest or ["--numprocesses=4", "--dist=loadfile"]))
    elif task == "test-group":
        names = sorted(script.parent.name for script in GROUPS.glob("*/install"))
        if not rest or rest[0] not in names:
            sys.exit(f"run.py: name one of the test groups: {', '.join(names)}")
        prepare(*everything)
        call("bash", str(GROUPS / rest[0] / "install"))
        call("pytest", str(GROUPS / rest[0]), *rest[1:])
    elif task == "lint":
        prepare("lint")
        call("ruff", "check")
        call("ruff", "format", "--check")
        call("mypy")
        call("mypy", "release")
        call("lint-imports")
    elif task == "release":
        prepare("bootstrap")
        os.environ["PYTHONPATH"] = str(ROOT)
        become("python", "-P", "-m", "release", *rest)
    elif task == "exec" and rest:
        prepare(*everything)
        become(*rest)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit(f"run.py: Dicehall needs Python 3.11 or newer; this is {platform.python_version()}.")
    main(*sys.argv[1:])

"""The images that the tests run: the Dockerfile's, built by buildah, and a stand-in for Redis's."""

import json
import ssl
from dataclasses import dataclass, field
from pathlib import Path

from tests.groups.kubernetes.helm import ROOT, TOOLS, run

BASE = TOOLS / "image-base-trixie"
PATH = "/usr/local/bin:/usr/bin:/bin"


@dataclass
class Image:
    root: Path
    env: dict
    user: str = "0:0"
    entrypoint: list = field(default_factory=list)
    command: list = field(default_factory=list)


def build(storage):
    """The Dockerfile's image and Redis's, by repository."""

    def buildah(*arguments):
        where = [f"--root={storage}/root", f"--runroot={storage}/run", "--storage-driver=vfs"]
        return run("buildah", *where, *arguments, cwd=ROOT).strip()

    base = buildah("from", "scratch")
    buildah("add", base, BASE, "/")
    # The stand-in has no certificate authorities of its own, so it gets this machine's.
    authorities = "/etc/ssl/certs/ca-certificates.crt"
    buildah("add", base, Path(ssl.get_default_verify_paths().cafile or authorities).resolve(), authorities)
    buildah("config", f"--env=PATH={PATH}", f"--env=SSL_CERT_FILE={authorities}", base)
    buildah("commit", base, "base")
    buildah("bud", "--isolation=chroot", "--pull-never", "--build-arg=BASE=base", "--tag=dicehall", ".")

    config = json.loads(buildah("inspect", "--type=image", "dicehall"))["OCIv1"]["config"]
    root = Path(buildah("mount", buildah("from", "--pull-never", "dicehall")))
    env = dict(pair.split("=", 1) for pair in config["Env"])
    buildah("add", base, TOOLS / "image-redis", "/usr/local")
    return {
        "dicehall": Image(root, env, config["User"], config["Entrypoint"], config["Cmd"]),
        "redis": Image(Path(buildah("mount", base)), {"PATH": PATH}),
    }

"""Containers without an engine: an image under bubblewrap, as process 1, read-only, with no capabilities."""

import contextlib
import ctypes
import os
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil

from harness.processes import eventually
from tests.groups.kubernetes.helm import run

CLONE_NEWNET = 0x40000000


@contextlib.contextmanager
def own_network():
    """Give this thread, and all that it starts, a network with only loopback: every port is free in it."""
    libc = ctypes.CDLL(None, use_errno=True)
    with Path("/proc/thread-self/ns/net").open() as before:
        assert libc.unshare(CLONE_NEWNET) == 0, os.strerror(ctypes.get_errno())
        try:
            run("ip", "link", "set", "lo", "up")
            yield
        finally:
            assert libc.setns(before.fileno(), CLONE_NEWNET) == 0, os.strerror(ctypes.get_errno())


class Container:
    def __init__(self, node, image, command, env, user, mounts):
        self.env, self._stop_signal = image.env | env, image.stop_signal
        uid, gid = (user or image.user).split(":")
        self._as_user = [
            "setpriv",
            f"--reuid={uid}",
            f"--regid={gid}",
            "--clear-groups",
            "--bounding-set=-all",
        ]
        self._log = node.new_folder() / "log"
        sandbox = ["bwrap", "--unshare-pid", "--as-pid-1", "--ro-bind", image.root, "/", "--proc", "/proc"]
        sandbox += ["--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm", "--chdir", "/"]
        (image.root / "etc" / "hosts").touch()
        sandbox += ["--ro-bind", node.hosts, "/etc/hosts"]
        for target, source in mounts.items():
            (image.root / target.lstrip("/")).mkdir(parents=True, exist_ok=True)
            sandbox += ["--bind", source, target]
        if image.programs:  # last, or a volume at /tmp would hide tools that were downloaded there
            sandbox += ["--dir", image.programs, "--ro-bind", image.programs, image.programs]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*sandbox, *self._as_user, *command],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        node.stack.callback(self.kill)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def pid(self):
        def first_process():
            assert self.process.poll() is None, self.log
            return psutil.Process(self.process.pid).children()

        return eventually(first_process)[0].pid

    def exec(self, *command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE):
        enter = ["nsenter", f"--target={self.pid}", "--mount", "--pid", "--root", "--wd"]
        streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.PIPE}
        return subprocess.run([*enter, *self._as_user, *command], env=self.env, text=True, **streams)

    def wait_for(self, look):
        """The first true result of `look`, while the container keeps running."""

        def running_and_true():
            assert self.process.poll() is None, self.log
            return look()

        return eventually(running_and_true, 60)

    def wait(self, seconds=60):
        return self.process.wait(seconds)

    def terminate(self, seconds):
        os.kill(self.pid, self._stop_signal)
        return self.wait(seconds)

    def kill(self):
        if self.process.poll() is None:
            with contextlib.suppress(ProcessLookupError, AssertionError, psutil.NoSuchProcess):
                os.kill(self.pid, signal.SIGKILL)
            self.wait()


class Node:
    """Where containers run. They share its loopback, and every name that it is given means 127.0.0.1."""

    def __init__(self, images, folder, stack):
        self.images, self.stack, self._folder = images, stack, folder
        self.hosts = folder / "hosts"
        self.hosts.write_text("127.0.0.1 localhost\n")
        self.hosts.chmod(0o644)

    def add_name(self, name):
        with self.hosts.open("a") as hosts:
            hosts.write(f"127.0.0.1 {name}\n")

    def new_folder(self, mode=0o777, user=0, group=0):
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        os.chown(folder, user, group)
        folder.chmod(mode)
        return folder

    def run(self, reference, command=None, env=None, user=None, mounts=None):
        image = self.images[reference.partition(":")[0]]
        return Container(
            self, image, command or image.entrypoint + image.command, env or {}, user, mounts or {}
        )

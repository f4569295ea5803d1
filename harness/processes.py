"""Real processes for tests and benchmarks: a Redis, and the service."""

import os
import re
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
import redis

from dicehall_service.platform.redis.embedded.binary import find_redis
from harness.forking import DICEHALL, Fork, can_fork


def free_port():
    """A port below the range that the system hands out, so that it stays free while its server restarts."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 22_000
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)):
                return port


def eventually(check, seconds=30, what=None):
    """Poll until `check` returns something true, and return that."""
    began = time.monotonic()
    while not (found := check()):
        waited = time.monotonic() - began
        assert waited < seconds, f"not within {seconds} s: {what or check}"
        time.sleep(min(0.02 + waited / 20, 0.25))  # in a long wait, quick polls would only take the CPU
    return found


class Process:
    """Its output goes to a file, which `log()` reads. It can be stopped and started again."""

    def __init__(self, command, environment=None, folder=None):
        self._scratch = tempfile.TemporaryDirectory(prefix="dicehall-test-")
        self.folder = Path(folder or self._scratch.name)
        self.command, self.environment, self.process = command, environment, None
        self._log = Path(self._scratch.name) / "output.log"
        self._log.touch()  # it may be read before a fork has opened it

    def launch(self):
        with self._log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def start(self):
        self.launch()

        def is_up():
            assert self.process.poll() is None, f"it ended at once:\n{self.log()}"
            return self.answers()

        eventually(is_up, 90, f"{self.command} answers")
        return self

    def answers(self):
        raise NotImplementedError

    @property
    def pid(self):
        return self.process.pid

    def log(self):
        return self._log.read_text(errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """SIGTERM; returns the exit code."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.process and self.process.returncode

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()


class RedisServer(Process):
    """Options are Redis's own, with _ for -. It keeps its port and its data when it is started again."""

    def __init__(self, folder=None, port=None, **options):
        self.port, self.password = port or free_port(), options.get("requirepass")
        options = {"bind": "127.0.0.1", "appendonly": "yes", "appendfsync": "always", "save": "", **options}
        words = [word for name, value in options.items() for word in _option(name, value)]
        super().__init__(
            [find_redis(), "--port", str(self.port), *words], {**os.environ, "LC_ALL": "C"}, folder
        )
        self.url = f"redis://127.0.0.1:{self.port}"

    def client(self):
        return redis.Redis.from_url(self.url, password=self.password, protocol=2, socket_timeout=10)

    def answers(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.RedisError:
            return False

    def dump(self):
        """Every key with all that it holds, as one string of bytes."""
        with self.client() as client:
            read = {
                b"string": lambda key: [client.get(key) or b""],
                b"list": lambda key: client.lrange(key, 0, -1),
                b"hash": lambda key: [part for pair in client.hgetall(key).items() for part in pair],
                b"zset": lambda key: client.zrange(key, 0, -1),
                b"none": lambda key: [],
            }
            return b"\n".join(
                b" ".join([key, *read[client.type(key)](key)]) for key in sorted(client.scan_iter())
            )


def _option(name, value):
    return [f"--{name.replace('_', '-')}", *(str(value).split() or [""])]


def service_environment(**settings):
    """This environment without any setting of its own, and with these."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("DICEHALL_")}
    clean.pop("PYTHONDONTWRITEBYTECODE", None)
    return clean | {f"DICEHALL_{name.upper()}": str(value) for name, value in settings.items()}


class Service(Process):
    """`dicehall serve`, with settings by their names in lower case. The rate limits are off unless asked for.

    With no Redis URL it runs the embedded Redis, on a data folder of its own.
    """

    may_fork = False  # the tests switch it on, since a benchmark must measure a process as users start it

    def __init__(self, redis_url="", command=(*DICEHALL, "serve"), **settings):
        super().__init__(list(command))
        self.port = settings.pop("port", None) or free_port()
        self.data_dir = Path(settings.pop("data_dir", self.folder / "data"))
        settings = {"rate_limits": "off", "port": self.port, "data_dir": self.data_dir, **settings}
        self.environment = service_environment(redis_url=redis_url, **settings)
        self.url = f"http://127.0.0.1:{self.port}"

    def launch(self):
        if self.may_fork and can_fork(self.command, self.environment):
            self.process = Fork(self.command, self.environment, self.folder, self._log, self._log)
        else:
            super().launch()

    def answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
                connection.sendall(b"GET /healthz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")
                return re.match(rb"HTTP/1.1 200", connection.recv(100))
        except OSError:
            return False


def dicehall(*words, environment=None, **settings):
    """Run a command to its end. `environment` has any variables besides the settings."""
    command = [*DICEHALL, *map(str, words)]
    environment = service_environment(**settings) | (environment or {})
    if not (Service.may_fork and can_fork(command, environment)):
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    with tempfile.TemporaryDirectory() as folder:
        stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
        fork = Fork(command, environment, Path.cwd(), stdout, stderr)
        try:
            return subprocess.CompletedProcess(
                command, fork.wait(120), stdout.read_text(), stderr.read_text()
            )
        finally:
            fork.kill()


def embedded_servers(service):
    """The Redis servers that run on its data folder."""
    found = [p for p in psutil.process_iter(["cwd", "name"]) if "-server" in p.info["name"]]
    return [p for p in found if p.info["cwd"] == str(service.data_dir.resolve())]

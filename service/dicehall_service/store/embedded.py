"""The Redis that `dicehall serve` runs for itself when it is given none."""

import fcntl
import hashlib
import os
import socket
import stat
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from dicehall_service.logs import log
from dicehall_service.settings import StartupError
from dicehall_service.store.binary import find_redis

LONGEST_SOCKET_PATH = 100


@contextmanager
def embedded_redis(folder: Path) -> Iterator[str]:
    """Keep a Redis running on the data in `folder`, and give its URL."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        owner = _lock(folder / "serve.lock")
    except OSError as error:
        raise StartupError(f"cannot use the data folder {folder}: {error.strerror}") from None
    if owner is None:
        raise StartupError(
            f"another `dicehall serve` is using the data folder {folder}; "
            "give this one its own --data-dir, or give both a --redis-url"
        )
    with owner:
        server = _Server(folder, find_redis())
        stopping = threading.Event()
        keeper = threading.Thread(target=server.keep_running, args=(stopping,), daemon=True)
        try:
            server.start_unless_running()
            server.wait_until_ready()
            keeper.start()
            yield f"unix://{quote(str(server.socket))}"
        finally:
            stopping.set()
            if keeper.is_alive():
                keeper.join()
            server.stop()


class _Server:
    """Redis inherits a lock, so one that a killed parent left behind is seen, and is used instead of doubled."""

    def __init__(self, folder: Path, program: str) -> None:
        self._folder = folder
        self._program = program
        self._child: subprocess.Popen[bytes] | None = None
        self.socket = _socket_path(folder)

    def start_unless_running(self) -> bool:
        if self._child and self._child.poll() is None:
            return False
        if (lock := _lock(self._folder / "redis.lock")) is None:
            return False
        options = {
            "port": "0",
            "unixsocket": str(self.socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory-policy": "noeviction",
        }
        with lock, (self._folder / "redis.log").open("wb") as output:
            self._child = subprocess.Popen(
                [self._program, *(word for name, value in options.items() for word in (f"--{name}", value))],
                cwd=self._folder,
                env={**os.environ, "LC_ALL": "C"},  # Redis refuses to start in a locale that is not installed
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,  # Ctrl-C must reach it only after the last request is answered
            )
        return True

    def wait_until_ready(self) -> None:
        silent_until = time.monotonic() + 30
        while (answer := self._ask(b"PING")) != b"+PONG":
            if self._child and self._child.poll() is not None:
                last = (self._folder / "redis.log").read_text(errors="replace").strip().rpartition("\n")[2]
                raise StartupError(
                    f"the embedded Redis did not start; see {self._folder / 'redis.log'}: {last}"
                )
            if not answer and time.monotonic() > silent_until:
                raise StartupError(f"the embedded Redis in {self._folder} runs, but does not answer")
            self.start_unless_running()
            time.sleep(0.02)

    def keep_running(self, stopping: threading.Event) -> None:
        while not stopping.wait(0.5):
            try:
                if self.start_unless_running():
                    log.warning("The embedded Redis had ended, and is started again")
            except OSError as error:
                log.error("The embedded Redis cannot be started: %s", error)

    def stop(self) -> None:
        if self._child is None:
            self._ask(b"SHUTDOWN")  # it answers by closing the connection as it ends
            return
        self._child.terminate()
        try:
            self._child.wait(3)
        except subprocess.TimeoutExpired:
            self._child.kill()  # every write is on the disk already
            self._child.wait()

    def _ask(self, command: bytes) -> bytes:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(3)
            connection.connect(str(self.socket))
            connection.sendall(command + b"\r\n")
            return connection.recv(100).strip()
        return b""


def _lock(path: Path) -> IO[bytes] | None:
    file = path.open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file


def _socket_path(folder: Path) -> Path:
    path = folder.resolve() / "redis.sock"
    if len(bytes(path)) <= LONGEST_SOCKET_PATH:
        return path
    name = f"dicehall-{hashlib.sha256(bytes(path)).hexdigest()[:16]}"
    temporary = Path(tempfile.gettempdir())
    private = (temporary if len(bytes(temporary)) < 60 else Path("/tmp")) / name
    private.mkdir(mode=0o700, exist_ok=True)
    status = private.lstat()
    if status.st_uid != os.getuid() or not stat.S_ISDIR(status.st_mode):
        raise StartupError(f"{private} belongs to someone else; remove it, or use a shorter --data-dir")
    return private / "redis.sock"

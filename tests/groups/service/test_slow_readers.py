"""Only a reader that makes no progress is dropped."""

import socket
import time
from contextlib import ExitStack

import pytest

from harness.launcher import serve_with
from harness.processes import Service
from tests.support.playing import Match, client_for
from tests.support.wire import read_to_end

BUNDLE = "/docs/swagger-ui-bundle.js"
COPIES = 6  # more than the system's buffers hold
STALLED_SECONDS = 2


@pytest.fixture(scope="module")
def impatient(redis_server):
    command = serve_with(stalled_reader_seconds=STALLED_SECONDS)
    with Service(redis_server.url, command, requests_per_process=2) as service:
        yield service
        assert '"level":"error"' not in service.log()


def ask_for_bundles(service):
    reader = socket.socket()
    reader.settimeout(30)
    reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    reader.connect(("127.0.0.1", service.port))
    request = f"GET {BUNDLE} HTTP/1.1\r\nhost: x\r\n".encode()
    reader.sendall((request + b"\r\n") * (COPIES - 1) + request + b"connection: close\r\n\r\n")
    reader.recv(1)
    return reader


def test_a_steady_reader_gets_everything_and_a_stalled_one_is_dropped(impatient, http):
    bundle, received = http.get(BUNDLE).content, b""
    with ask_for_bundles(impatient) as steady, ask_for_bundles(impatient) as stalled:
        until = time.monotonic() + 2.5 * STALLED_SECONDS
        while time.monotonic() < until:
            received += steady.recv(1600)
            time.sleep(0.05)
        assert (received + read_to_end(steady)).count(bundle) == COPIES
        assert read_to_end(stalled).count(bundle) < COPIES


def test_a_reply_that_waits_for_its_reader_takes_no_place(impatient):
    with ExitStack() as stack, client_for(impatient) as http:
        for _ in range(4):
            stack.enter_context(ask_for_bundles(impatient))
        Match(http).play(moves=20)

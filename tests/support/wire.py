"""Talking to the service without an HTTP client in between."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def connect(service, request=b""):
    connection = socket.create_connection(("127.0.0.1", service.port), timeout=30)
    connection.sendall(request)
    return connection


def read_to_end(connection):
    received = b""
    try:
        while chunk := connection.recv(65536):
            received += chunk
    except ConnectionResetError:
        pass
    return received


def exchange(service, request):
    """The status and the JSON body of the one reply, on a connection that the service closes."""
    with connect(service, request) as connection:
        head, _, body = read_to_end(connection).partition(b"\r\n\r\n")
    return int(head.split()[1]), json.loads(body)


def at_once(*calls):
    """Run each in a thread of its own, all released together."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


class Stream:
    """A game's server-sent events."""

    def __init__(self, http, path, headers=None, **params):
        self.reply = http.send(
            http.build_request("GET", f"{path}/stream", params=params, headers=headers), stream=True
        )
        self.lines = self.reply.iter_lines()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.reply.close()

    def next(self):
        """The next `Update`, or None once the stream has ended."""
        fields = {}
        for line in self.lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
            elif "data" in fields:
                update = json.loads(fields["data"])
                assert "event" not in fields
                assert fields["id"] == str(update["through"])
                return update
        return None

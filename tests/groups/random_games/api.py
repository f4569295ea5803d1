"""Calling the service. Schemathesis holds each reply to the spec."""

import json
from collections import deque
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

import requests
import schemathesis
import urllib3
from schemathesis import checks

from tests.groups.random_games.borders import Borders
from tests.groups.random_games.conventions import read_reply
from tests.spec.committed import OPERATIONS, closed_schemas, codes_of, own_copy

# Whether a request deserved its answer is judged from the game, which these checks do not know.
REPLY_CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@dataclass
class Reply:
    status: int
    headers: dict
    text: str
    body: dict

    @property
    def code(self):
        return self.body.get("code")

    @property
    def is_replayed(self):
        return self.headers.get("idempotent-replayed") == ["true"]

    def assert_is(self, refusal):
        assert self.code == refusal, f"expected {refusal or 'success'}, got {self.code or 'success'}"


class Api:
    """The instances take turns, so that each keeps meeting the other's changes."""

    def __init__(self, instances, tally):
        spec = own_copy()
        spec["components"]["schemas"] = closed_schemas()
        schema = schemathesis.openapi.from_dict(spec)
        self._operations = {name: schema.find_operation_by_id(name) for name in OPERATIONS}
        self._instances = deque(instance for instance in instances for _ in range(3))
        self._connections = urllib3.PoolManager(retries=False, timeout=60)
        self._last_checked = {}
        self.tally, self.borders = tally, Borders(tally)
        self.latest = deque(maxlen=8)

    def call(self, name, path=None, body=None, query=None, headers=None):
        response = self._send(name, path or {}, body, query, headers)
        text = response.content.decode()
        self.latest.append(
            f"{name} {path} {query} {body} {headers}\n    {response.status_code} {text[:1500]}"
        )
        if text != self._last_checked.get(name):  # a game is often read only to see that it is unchanged
            self._operations[name].Case(path_parameters=path).validate_response(response, checks=REPLY_CHECKS)
            self._last_checked[name] = text or None
        reply = Reply(response.status_code, response.headers, text, read_reply(text))
        self.borders.check(name, path or {}, body, query or {}, headers or {}, reply)
        if reply.status >= 400:
            assert reply.body["status"] == reply.status
            assert reply.code in codes_of(OPERATIONS[name]["responses"][str(reply.status)])
            self.tally.count("refusals", reply.code)
        else:
            self.tally.count("accepted", name)
        return reply

    def expect(self, name, refusal=None, path=None, **request):
        """As `call`, for a request that must be accepted, or be refused with this code."""
        reply = self.call(name, path, **request)
        reply.assert_is(refusal)
        return reply

    @contextmanager
    def only_through(self, instance):
        self._instances, usual = deque([instance]), self._instances
        try:
            yield
        finally:
            self._instances = usual

    def next_instance_sends_push(self):
        return "DICEHALL_FCM_URL" in self._instances[0].environment

    def close(self):
        self._connections.clear()

    def _send(self, name, path, body, query, headers):
        """By urllib3, since schemathesis's own way of sending would take half of the run's time."""
        request, operation = requests.PreparedRequest(), OPERATIONS[name]
        request.method, request.headers = operation["method"], headers or {}
        request.url = f"{self._instances[0].url}{operation['path'].format(**path)}?{urlencode(query or {})}"
        request.body = None if body is None else json.dumps(body).encode()
        self._instances.rotate()
        got = self._connections.request(request.method, request.url, request.body, headers=request.headers)
        got_headers = {header: got.headers.getlist(header) for header in got.headers}
        return schemathesis.Response(got.status, got_headers, got.data, request, elapsed=0, verify=False)

"""A client that retries as the guide says, behind a load balancer that knows nothing of who is up."""

import random
import time
import uuid
from collections import Counter

import httpx

PATIENCE = 120


class Retrying:
    """Sends a request again, with the same idempotency key, after a 503 or a broken connection."""

    def __init__(self, *instances):
        self.urls = [instance.url for instance in instances]
        self.setbacks = Counter()
        self.client = httpx.Client(timeout=60, trust_env=False, verify=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, headers=None, **options):
        headers = {"idempotency-key": str(uuid.uuid4()), **(headers or {})}
        return self.request("POST", path, headers=headers, **options)

    def request(self, method, path, **options):
        until, pause = time.monotonic() + PATIENCE, 0.05
        while True:
            try:
                reply = self.client.request(method, random.choice(self.urls) + path, **options)
                if reply.status_code != 503:
                    return reply
                assert reply.json()["code"] == "unavailable"
                assert "retry-after" in reply.headers
                setback = "unavailable"
            except httpx.TransportError:
                setback = "no reply"
            self.setbacks[setback] += 1
            assert time.monotonic() < until, f"{method} {path}: still {setback} after {PATIENCE} s"
            time.sleep(pause)
            pause = min(2 * pause, 0.4)

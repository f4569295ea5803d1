"""An instance that shuts down takes nothing with it that the others need."""

from concurrent.futures import ThreadPoolExecutor, as_completed

from dicehall_service.platform.limits.waiters import MOST_PER_PROFILE
from harness.processes import RedisServer, Service
from tests.support.playing import Guest, client_for, problem_of


def test_a_profile_whose_polls_it_ends_can_wait_as_often_on_another_at_once():
    with (
        RedisServer(appendonly="no") as redis,
        Service(redis.url) as leaving,
        Service(redis.url) as staying,
        client_for(leaving) as http,
        client_for(staying) as other_http,
        ThreadPoolExecutor(MOST_PER_PROFILE + 1) as threads,
    ):
        ada = Guest(http)
        known = {"if-none-match": ada.ask("GET", "/v1/me/games").headers["etag"]}

        def poll(client, count, seconds):
            path = f"/v1/me/games?wait={seconds}"
            polls = [threads.submit(ada.ask, "GET", path, known, client) for _ in range(count)]
            return (each.result() for each in as_completed(polls))

        replies = poll(http, MOST_PER_PROFILE + 1, 30)
        problem_of(next(replies), 429, "rate_limited")
        assert leaving.stop() == 0
        assert {reply.status_code for reply in replies} == {304}
        assert {reply.status_code for reply in poll(other_http, MOST_PER_PROFILE, 1)} == {304}

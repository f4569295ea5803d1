"""One profile's polls cannot cost the others much."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed

from dicehall_service.accounts import keys
from harness.processes import eventually
from tests.support.commands import commands_sent_to
from tests.support.playing import Guest, client_for, problem_of
from tests.support.seeking import Seeker, new_pool

MOST_WAITING = 20


def reads_in(sent, profile_id):
    return sum(f'"HVALS" "{keys.rows(profile_id)}"' in line for line in sent)


def poll(guest, tag, seconds=1):
    return guest.ask("GET", f"/v1/me/games?wait={seconds}", {"if-none-match": tag})


def test_twenty_polls_may_wait_on_all_instances_together_and_share_their_reads(
    service, other_instance, redis_server
):
    with client_for(service) as http, client_for(other_instance) as other_http:
        ada = Guest(http)
        played = ada.create({"name": "Ben"}, first_seat=0)
        known = {"if-none-match": ada.ask("GET", "/v1/me/games").headers["etag"]}
        with ThreadPoolExecutor(MOST_WAITING + 1) as threads:
            replies = as_completed(
                threads.submit(ada.ask, "GET", "/v1/me/games?wait=30", known, (http, other_http)[number % 2])
                for number in range(MOST_WAITING + 1)
            )
            refused = next(replies).result()
            assert "20" in problem_of(refused, 429, "rate_limited")["detail"]
            assert Guest(http).ask("GET", "/v1/me/games?wait=1", known).status_code == 200

            assert ada.ask("GET", "/v1/me/games", known).status_code == 304
            with commands_sent_to(redis_server) as sent:
                played.move("resign", seat=0)
                assert [each.result().status_code for each in replies] == [200] * MOST_WAITING
            assert 2 <= reads_in(sent, ada.id) <= 6
        eventually(lambda: ada.ask("GET", "/v1/me/games?wait=1", known).status_code == 200)


def test_a_poll_carries_on_from_the_one_before_without_a_read_but_only_once(http, redis_server):
    ada = Guest(http)
    tag = poll(ada, '"old"').headers["etag"]
    for reads in (0, 1):
        with commands_sent_to(redis_server) as sent:
            reply = poll(ada, f"W/{tag}")
        assert (reply.status_code, reply.headers["etag"]) == (304, tag)
        assert reads_in(sent, ada.id) == reads


def test_a_change_between_two_polls_is_not_missed(http):
    ada = Guest(http)
    tag = poll(ada, '"old"').headers["etag"]
    match = ada.create({"name": "Ben"})
    time.sleep(0.2)  # its wake-up comes while no poll waits
    assert [each["id"] for each in poll(ada, tag).json()["games"]] == [match.id]


def test_each_poll_keeps_a_seek_alive(http, redis_server):
    ada = Seeker(http)
    seek = ada.seek(new_pool())
    tag = poll(ada, '"old"').headers["etag"]
    with commands_sent_to(redis_server) as sent:
        assert poll(ada, tag).status_code == 304
    assert reads_in(sent, ada.id) >= 1
    ada.cancel(seek)

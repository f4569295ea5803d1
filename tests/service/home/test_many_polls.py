"""One profile's polls cannot cost the others much."""

from concurrent.futures import ThreadPoolExecutor, as_completed

from dicehall_service.accounts import keys
from harness.processes import eventually
from tests.support.playing import Guest, client_for, problem_of

MOST_WAITING = 20


def test_twenty_polls_may_wait_on_all_instances_together_and_share_their_reads(
    service, other_instance, redis_server
):
    with client_for(service) as http, client_for(other_instance) as other_http:
        ada = Guest(http)
        played = ada.create({"name": "Ben"}, first_seat=0)
        known = {"if-none-match": ada.ask("GET", "/v1/me/games").headers["etag"]}
        with ThreadPoolExecutor(MOST_WAITING + 1) as threads, redis_server.client() as redis:
            replies = as_completed(
                threads.submit(ada.ask, "GET", "/v1/me/games?wait=30", known, (http, other_http)[number % 2])
                for number in range(MOST_WAITING + 1)
            )
            refused = next(replies).result()
            assert "20" in problem_of(refused, 429, "rate_limited")["detail"]
            assert Guest(http).ask("GET", "/v1/me/games?wait=1", known).status_code == 200

            assert ada.ask("GET", "/v1/me/games", known).status_code == 304
            with redis.monitor() as monitor:
                played.move("resign", seat=0)
                assert [each.result().status_code for each in replies] == [200] * MOST_WAITING
                redis.echo("the end")
                reads = 0
                while (command := monitor.next_command()["command"]) != "ECHO the end":
                    reads += command == f"HVALS {keys.rows(ada.id)}"
            assert 2 <= reads <= 6
        eventually(lambda: ada.ask("GET", "/v1/me/games?wait=1", known).status_code == 200)

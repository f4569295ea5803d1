"""What a request costs Redis: a game is loaded once, and its row is written once for a profile."""

import pytest

from dicehall_service.accounts.keys import rows
from dicehall_service.games.storage import keys
from dicehall_service.home.jobs import TO_LIST
from dicehall_service.platform.redis.partitions import partition_of
from dicehall_service.platform.redis.script import NAMES
from harness.processes import eventually
from tests.support.commands import commands_sent_to
from tests.support.playing import AS_HOST, Guest, Match, bearer


def names_of(sent, key):
    """Of the commands that name this key. A script goes by the name of its file."""
    lines = [line.split('"') for line in sent if f'"{key}"' in line]
    return [NAMES[words[3]] if words[1] == "EVALSHA" else words[1] for words in lines]


def end(http, match):
    return http.post(f"{match.path}/end", json={"winners": [0]}, headers=AS_HOST)


def vote(http, match):
    return match.send("rematch", seat=0, http=http)


def hint(http, match):
    return http.get(f"{match.path}/hint", headers=bearer(match.tokens[0]))


@pytest.mark.parametrize(
    ("ask", "where_it_is_new", "where_it_is_cached"),
    [
        (end, ["fetch", "commit"], ["commit"]),
        (vote, ["fetch", "commit"], ["fetch", "commit"]),  # a finished game is not cached
        (hint, ["fetch"], ["fetch"]),
    ],
)
def test_a_request_loads_its_game_at_most_once(
    http, other_http, redis_server, ask, where_it_is_new, where_it_is_cached
):
    def commands_of(instance):
        match = Match(http, first_seat=0, hints=True, headers=AS_HOST)
        match.move("resign" if ask is vote else "roll")
        with commands_sent_to(redis_server) as sent:
            ask(instance, match).raise_for_status()
        return names_of(sent, keys.game(match.id))

    commands_of(other_http)  # from now on Redis has the scripts, and none is sent twice
    assert commands_of(other_http) == where_it_is_new
    assert commands_of(http) == where_it_is_cached


def test_a_creation_and_a_join_each_write_their_row_once_for_a_profile(http, redis_server):
    def row_writes(seat_somebody, guest):
        with commands_sent_to(redis_server) as sent, redis_server.client() as client:
            match = seat_somebody()
            queue = TO_LIST.keys[partition_of(match.id)]
            eventually(lambda: not any(match.id.encode() in entry for entry in client.zrange(queue, 0, -1)))
            assert match.id in [game["id"] for game in guest.games()]
        about_the_game = [line for line in sent if f'"{match.id}"' in line]
        return match, names_of(about_the_game, rows(guest.id))

    ada, ben = Guest(http), Guest(http, "Ben")
    ada.against(ben)  # from now on Redis has the scripts, and none is sent twice
    match, at_creation = row_writes(lambda: ada.create({"invite": True}), ada)
    _, at_join = row_writes(lambda: ben.join(match), ben)
    assert (at_creation, at_join) == (["write_row"], ["write_row"])

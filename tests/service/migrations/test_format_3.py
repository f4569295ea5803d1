"""The migration to format 3, one case at a time. The `upgrade` group runs it on what the real releases store."""

from uuid import uuid4

import pytest
from msgspec.structs import replace

from dicehall_service.accounts.keys import no_shows
from dicehall_service.games.storage import keys
from dicehall_service.games.storage.format import FORMAT, NONCE_BYTES, StartRating, encode, unpack_game
from dicehall_service.games.storage.queues import EXPIRY
from dicehall_service.matchmaking.keys import SEEKS
from dicehall_service.migrations.m003_games import _OldGame, _OldOrigin
from dicehall_service.platform.redis.partitions import key_in, partition_of
from harness.processes import RedisServer, Service, eventually
from tests.support.playing import Match, client_for, problem_of
from tests.support.seeking import MatchedGame, Seeker


@pytest.fixture
def client(redis_server):
    with redis_server.client() as client:
        yield client


def stored_game(client, match):
    return unpack_game(client.get(keys.game(match.id)))


def format_of(client, match):
    return client.get(keys.game(match.id))[NONCE_BYTES]


def store_in_format_2(client, match):
    """As 1.1.0 would have left it, but in no queue. So only a request or a job can meet it."""
    stored = stored_game(client, match)
    game = stored.game if stored.game.terms.no_show == "cancels" else replace(stored.game, have_moved=())
    origin = _OldOrigin(**{name: getattr(stored.origin, name) for name in _OldOrigin.__struct_fields__})
    if stored.origin.kind == "matched":
        game = replace(stored.game, terms=replace(game.terms, no_show="cancels"))
        origin = replace(origin, ratings=(StartRating(1500, 350),) * len(game.players))
    fields = {name: getattr(stored, name) for name in _OldGame.__struct_fields__}
    old = _OldGame(**fields | {"game": game, "origin": origin})
    client.zrem(EXPIRY.keys[partition_of(match.id)], match.id)
    client.set(keys.game(match.id), uuid4().bytes[:NONCE_BYTES] + b"\x02" + encode(old), pxat=old.expires_at)
    client.pexpireat(keys.events(match.id), old.expires_at)


@pytest.mark.parametrize("first_request", ["read", "move", "move where the game is cached"])
def test_a_request_converts_its_game_on_the_spot(http, other_http, client, first_request):
    match = Match(http)
    store_in_format_2(client, match)
    if first_request == "read":
        assert other_http.get(match.path).json() == match.game
    else:
        assert match.move("roll", http=other_http if first_request == "move" else http)["through"] == 2
    assert format_of(client, match) == FORMAT
    # From now on the expiry job removes it, and not Redis.
    assert [client.ttl(key(match.id)) for key in (keys.game, keys.events)] == [-1, -1]
    assert client.zscore(EXPIRY.keys[partition_of(match.id)], match.id)


def test_a_newer_format_is_503_and_is_never_written(http, other_http, client):
    match = Match(http)
    game_key, partition = keys.game(match.id), partition_of(match.id)
    client.setrange(game_key, 0, bytes(NONCE_BYTES) + bytes([FORMAT + 1]))
    newer = client.get(game_key), client.lrange(keys.events(match.id), 0, -1)
    for instance in (http, other_http):
        problem_of(match.send("roll", http=instance), 503, "unavailable")
        problem_of(instance.get(match.path), 503, "unavailable")
    client.zadd(EXPIRY.keys[partition], {match.id: 0})
    eventually(lambda: client.zscore(EXPIRY.keys[partition], match.id) != 0, what="the expiry job takes it")
    problem_of(http.get(match.path), 503, "unavailable")
    assert (client.get(game_key), client.lrange(keys.events(match.id), 0, -1)) == newer
    client.zrem(EXPIRY.keys[partition], match.id)


@pytest.mark.parametrize("has_moved", [True, False])
def test_an_automatic_series_learns_from_its_events_who_has_moved(http, client, has_moved):
    players = [{"name": "Ada"}, {"bot": "easy"}]
    match = Match(http, players=players, first_seat=0, rematch="auto", wins_needed=2, no_show="loses")
    if has_moved:
        match.move("roll")
    store_in_format_2(client, match)
    match.refresh()
    assert stored_game(client, match).game.have_moved == ((0,) if has_moved else ())


def test_a_no_show_that_was_queued_among_the_seeks_is_counted():
    with RedisServer() as redis, redis.client() as client:
        with Service(redis.url) as service, client_for(service) as http:
            match = MatchedGame([Seeker(http), Seeker(http)], {"ruleset": "duel", "turn_seconds": 1})
            counted = no_shows(match.game["players"][match.game["turn"]["seat"]]["profile_id"])
            eventually(lambda: client.exists(counted))
        # As if 1.1.0 had been stopped between the game's end and the count.
        client.delete(counted, key_in(partition_of(match.id), "no_shows"))
        store_in_format_2(client, match)
        seeks, entry = SEEKS.keys[partition_of(match.id)], f"{match.id} no_show"
        client.zadd(seeks, {entry: 0})
        with Service(redis.url) as service:
            assert eventually(lambda: client.zrange(counted, 0, -1), 10) == [match.id.encode()]
            assert client.zscore(seeks, entry) is None
            assert '"level":"error"' not in service.log()

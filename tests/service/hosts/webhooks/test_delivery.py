"""What arrives, and what follows when it does not."""

import threading

from dicehall_service.hosts.webhooks.sender import ANSWER_SECONDS
from dicehall_service.hosts.webhooks.store import OUTBOX, WEBHOOKS
from harness.launcher import serve_with
from harness.processes import RedisServer, Service, eventually, free_port
from tests.support.observing import samples
from tests.support.playing import API_KEYS, AS_HOST, Match, client_for
from tests.support.receiver import SECRET, Receiver


def posting(redis, receiver, **settings):
    command = serve_with(look_for_work_seconds=0.05)
    return Service(redis.url, command, webhook_url=receiver.url, webhook_secret=SECRET, **settings)


def queued(client):
    return [entry.decode() for key in WEBHOOKS.keys.values() for entry in client.zrange(key, 0, -1)]


def test_every_change_of_a_hosts_game_arrives_signed_and_in_order():
    settings = {"api_keys": API_KEYS, "open_creation": "true"}
    with (
        RedisServer(appendonly="no") as redis,
        Receiver() as receiver,
        posting(redis, receiver, **settings) as one,
        posting(redis, receiver, **settings),
        client_for(one) as http,
    ):
        strangers = Match(http)
        players = [{"name": "Ada", "reference": "u1"}, {"name": "Ben"}]
        match = Match(http, players=players, reference="match-17", headers=AS_HOST)
        eventually(lambda: receiver.about(match.id))
        match.play()
        events = match.events()
        eventually(lambda: receiver.events(match.id) == events)
        last = receiver.messages[-1]
        assert last["data"].pop("update")["game"] == match.game
        assert last == {
            "type": "game.updated",
            "timestamp": events[-1]["at"],
            "data": {"host": "quizapp", "reference": "match-17", "player_references": ["u1", ""]},
        }
        assert strangers.id not in str(receiver.attempts)
        with redis.client() as client:
            eventually(lambda: not queued(client))


def test_a_redirect_is_a_failure_and_is_sent_again_under_the_same_id(world, receiver):
    statuses = iter([307, 302, 200])
    receiver.answer = lambda message: next(statuses)
    match = Match(world.http)
    eventually(lambda: receiver.events(match.id) == match.created["events"])
    assert receiver.paths == ["/hook?token=url-secret"] * 3
    assert len({name for name, _ in receiver.attempts}) == 1
    eventually(lambda: not world.redis.keys("*:webhooks*"))


def test_a_stuck_receiver_holds_up_no_move_and_its_backlog_is_one_entry_a_game(world, receiver):
    freed = threading.Event()
    receiver.answer = lambda message: freed.wait(60) and 200
    match = Match(world.http)
    eventually(lambda: receiver.attempts)
    match.play(moves=40)
    assert not receiver.messages
    assert queued(world.redis) == [match.id]
    freed.set()
    eventually(lambda: receiver.events(match.id)[-1:] == match.events()[-1:])


def test_a_game_that_comes_due_while_it_is_posted_is_not_posted_twice_at_once(world, receiver):
    freed = threading.Event()
    receiver.answer = lambda message: freed.wait(60) and 200
    match = Match(world.http)
    eventually(lambda: receiver.attempts)
    match.move("roll")
    queue, held_until = WEBHOOKS.keys[match.id[:2]], world.redis.hget(OUTBOX.progress_key(match.id), "until")
    world.redis.zadd(queue, {match.id: 0})
    eventually(lambda: world.redis.zscore(queue, match.id) == int(held_until), 5, "it waits for the hold")
    assert len(receiver.attempts) == 1
    freed.set()
    eventually(lambda: receiver.events(match.id) == match.events(), 10)
    eventually(lambda: not queued(world.redis))


def test_an_instance_that_has_outlived_its_hold_does_not_set_the_progress_back(world, receiver):
    freed = threading.Event()
    receiver.answer = lambda message: (len(receiver.attempts) > 1 or freed.wait(60)) and 200
    match = Match(world.http)
    eventually(lambda: receiver.attempts)
    through, progress = match.move("roll")["through"], OUTBOX.progress_key(match.id)
    world.redis.hset(progress, "until", 0)
    world.redis.zadd(WEBHOOKS.keys[match.id[:2]], {match.id: 0})
    eventually(lambda: not queued(world.redis))
    freed.set()
    eventually(lambda: len(receiver.messages) == 2)
    match.move("resign")
    eventually(lambda: len(receiver.messages) > 2)
    assert receiver.messages[2]["data"]["update"]["after"] == through


def test_giving_up_is_logged_and_counted_and_later_changes_are_posted_and_noted_at_a_shutdown():
    port, is_stopping = free_port(), threading.Event()
    with (
        RedisServer(appendonly="no") as redis,
        Receiver() as receiver,
        posting(redis, receiver, webhook_retry_hours=0.0001, metrics_port=port) as service,
        client_for(service) as http,
        redis.client() as client,
    ):
        receiver.answer = lambda message: 500
        match = Match(http)
        [line] = eventually(lambda: [line for line in service.log().splitlines() if "given up" in line])
        assert match.id in line
        assert samples(port)["dicehall_webhooks_total", "given_up"] == 1

        failed, receiver.answer = len(receiver.attempts), lambda message: is_stopping.wait(60) and 200
        update = match.move("roll")
        eventually(lambda: len(receiver.attempts) > failed)
        threading.Timer(1, is_stopping.set).start()
        service.stop()
        assert [message["data"]["update"] for message in receiver.messages] == [update]
        assert not queued(client)


def test_a_receiver_has_the_time_that_standard_webhooks_asks_for_and_the_hold_outlasts_it():
    assert 15 <= ANSWER_SECONDS <= 30
    assert OUTBOX.hold_ms > ANSWER_SECONDS * 1000

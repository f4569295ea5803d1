"""Each host's messages reach that host's receiver, whichever instances run and whatever the other receivers do."""

import socket
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from dicehall_service.hosts.webhooks.jobs import AT_ONCE
from dicehall_service.hosts.webhooks.sender import ANSWER_SECONDS
from dicehall_service.hosts.webhooks.store import PARKED, WEBHOOKS
from dicehall_service.platform.redis.partitions import partition_of
from harness.launcher import serve_with
from harness.processes import RedisServer, Service, eventually, free_port
from tests.support.observing import samples
from tests.support.playing import Match, client_for
from tests.support.receiver import SECRET, Receiver, secret_of

QUICK = serve_with(look_for_work_seconds=0.1, recheck_seconds=0.3)


def keys_of(*hosts):
    return ",".join(f"{host}:{host}-key-0123456789" for host in hosts)


def by(host):
    return {"x-api-key": f"{host}-key-0123456789"}


def hosts_heard_by(receiver):
    return {message["data"].get("host") for _, message in receiver.attempts}


def is_in(redis, queue, match):
    with redis.client() as client:
        return client.zscore(queue.keys[partition_of(match.id)], match.id) is not None


@pytest.fixture(scope="module")
def redis():
    with RedisServer(appendonly="no") as server:
        yield server


@pytest.fixture(scope="module")
def fleet(redis):
    """An instance with an address for most hosts and a shared one for `plain`, and an instance that has none."""
    with ExitStack() as stack:
        receivers = {
            host: stack.enter_context(Receiver(secret_of(host))) for host in ("quiz", "chat", "slow")
        }
        shared = stack.enter_context(Receiver())
        hanging = stack.enter_context(socket.create_server(("127.0.0.1", 0), backlog=512))
        urls = {host: receiver.url for host, receiver in receivers.items()}
        urls["dead"] = f"http://127.0.0.1:{free_port()}/"
        urls["hanging"] = f"http://127.0.0.1:{hanging.getsockname()[1]}/"
        keys, metrics_port = keys_of("plain", *urls), free_port()
        service = Service(
            redis.url,
            serve_with(recheck_seconds=0.3),
            api_keys=keys,
            profiles="open",
            metrics_port=metrics_port,
            webhook_url=shared.url,
            webhook_secret=f"{secret_of('next')},{SECRET}",
            webhook_urls=", ".join(f"{host}:{url}" for host, url in urls.items()),
            webhook_secrets=",".join(
                [*(f"{host}:{secret_of(host)}" for host in urls), f"quiz:{secret_of('old')}"]
            ),
        )
        stack.enter_context(service)
        bare = stack.enter_context(Service(redis.url, api_keys=keys))
        yield SimpleNamespace(
            http=stack.enter_context(client_for(service)),
            bare=stack.enter_context(client_for(bare)),
            backlog=lambda host: samples(metrics_port).get(("dicehall_webhook_backlog", host)),
            shared=shared,
            **receivers,
        )
        assert '"level":"error"' not in service.log()


@pytest.fixture(scope="module")
def other_install(redis):
    """On the same Redis, with only a shared address. It has `quiz`'s key, but not yet its address."""
    with (
        Receiver(secret_of("other")) as receiver,
        Service(
            redis.url,
            QUICK,
            api_keys=keys_of("stranger", "quiz"),
            webhook_url=receiver.url,
            webhook_secret=receiver.secret,
        ) as service,
        client_for(service) as http,
    ):
        yield http, receiver


def test_each_host_has_its_address_and_is_signed_for_with_each_of_its_secrets(fleet):
    for host, receiver, signatures in (
        ("quiz", fleet.quiz, 2),
        ("chat", fleet.chat, 1),
        ("plain", fleet.shared, 2),
    ):
        match = Match(fleet.http, headers=by(host))
        match.play(moves=5)
        eventually(lambda: receiver.events(match.id) == match.events())  # noqa: B023
        assert (hosts_heard_by(receiver), receiver.refused) == ({host}, [])
        assert len(receiver.headers[-1]["webhook-signature"].split()) == signatures
    fleet.quiz.secret = secret_of("old")
    match = Match(fleet.http, headers=by("quiz"))
    eventually(lambda: fleet.quiz.about(match.id))
    fleet.quiz.secret = secret_of("quiz")


@pytest.mark.parametrize("host", ["quiz", "plain"])
def test_whether_a_game_is_posted_is_settled_at_its_creation(fleet, redis, host):
    receiver = fleet.quiz if host == "quiz" else fleet.shared
    unposted, posted = (Match(http, headers=by(host)) for http in (fleet.bare, fleet.http))
    eventually(lambda: receiver.about(posted.id))
    unposted.move("resign", http=fleet.http)
    posted.move("resign", http=fleet.bare)
    eventually(lambda: receiver.events(posted.id) == posted.events())
    assert not receiver.about(unposted.id)
    assert not is_in(redis, WEBHOOKS, unposted)


@pytest.mark.parametrize("stuck", ["dead", "hanging"])
def test_200_stuck_games_delay_no_other_host_and_leave_nothing_once_deleted(fleet, redis, stuck):
    games = [Match(fleet.http, headers=by(stuck)) for _ in range(200)]
    eventually(lambda: (fleet.backlog(stuck) or 0) >= (200 if stuck == "dead" else 200 - AT_ONCE))
    for host, receiver in (("chat", fleet.chat), ("plain", fleet.shared)) * 2:
        match = Match(fleet.http, headers=by(host))
        # Behind the hanging receiver's games, it would wait for several such timeouts.
        eventually(lambda: receiver.about(match.id), ANSWER_SECONDS)  # noqa: B023
    assert fleet.backlog("chat") == 0
    for match in games:
        assert fleet.bare.delete(match.path, headers=by(stuck)).status_code == 204
    held = redis.dump()
    assert not any(match.id.encode() in held for match in games)
    eventually(lambda: fleet.backlog(stuck) == 0)


def test_what_had_to_wait_for_a_slow_receiver_follows_as_soon_as_it_answers(fleet):
    freed = threading.Event()
    fleet.slow.answer = lambda message: freed.wait(30) and 200
    games = [Match(fleet.http, headers=by("slow")) for _ in range(AT_ONCE + 30)]
    eventually(lambda: (fleet.backlog("slow"), len(fleet.slow.attempts)) == (30, AT_ONCE))
    games[-1].move("resign")
    freed.set()
    eventually(lambda: all(fleet.slow.about(match.id) for match in games), 10)
    eventually(lambda: fleet.slow.events(games[-1].id) == games[-1].events())
    eventually(lambda: fleet.backlog("slow") == 0)


def test_two_installs_on_one_redis_each_post_only_their_own_hosts_messages(fleet, other_install):
    http, receiver = other_install
    sides = [
        (http, "stranger", receiver),
        (fleet.http, "plain", fleet.shared),
        (fleet.http, "quiz", fleet.quiz),
    ]
    games = [(Match(each, headers=by(host)), its) for _ in range(10) for each, host, its in sides]
    for match, _ in games:
        match.move("resign")
    expected = [(match.id, its, match.events()) for match, its in games]
    eventually(lambda: all(its.events(game_id) == events for game_id, its, events in expected), 10)
    assert [hosts_heard_by(each) for _, _, each in sides] == [{"stranger"}, {"plain"}, {"quiz"}]


def test_a_message_for_a_host_that_no_instance_knows_waits_and_goes_when_its_game_expires():
    def unknown():
        return samples(metrics_port).get(("dicehall_webhook_backlog", "(unknown)"))

    with RedisServer(appendonly="no") as redis, Receiver() as receiver:
        settings = {"webhook_url": receiver.url, "webhook_secret": SECRET, "retention_days": 3 / 86_400}
        blind, metrics_port = serve_with(look_for_work_seconds=3600), free_port()
        with (
            Service(redis.url, blind, api_keys=keys_of("gone"), **settings) as creator,
            Service(redis.url, QUICK, api_keys=keys_of("plain"), metrics_port=metrics_port, **settings),
            client_for(creator) as http,
        ):
            match = Match(http, headers=by("gone"))
            eventually(lambda: is_in(redis, PARKED, match) and unknown() == 1)
            eventually(lambda: unknown() == 0)
        assert not receiver.attempts
        assert match.id.encode() not in redis.dump()

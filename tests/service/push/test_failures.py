"""FCM's errors, a slow FCM, and a service account that does not work."""

import asyncio
import json
import threading
import time

import pytest

from dicehall_service.errors import StartupError
from dicehall_service.push.fcm import open_fcm
from dicehall_service.push.jobs import OUTBOX
from dicehall_service.push.sender import MOST_TRIES
from dicehall_service.settings import Settings
from dicehall_service.settings.timings import Timings
from dicehall_service.wiring import Wiring
from harness.fcm import Fcm, error, give_address
from harness.processes import eventually
from tests.service.push.players import let_win, other_device

MALFORMED_TOKEN = "The registration token is not a valid FCM registration token"


def test_each_answer_drops_the_address_or_gives_up_or_is_tried_again(world):
    # What FCM answers first; how often it is then asked in all, whether the message arrives, and the address stays.
    dropped, given_up, repeated = (1, False, False), (1, False, True), (2, True, True)
    cases = [
        (error(404, "UNREGISTERED"), dropped),
        (error(400, "INVALID_ARGUMENT", words=MALFORMED_TOKEN), dropped),
        (error(400, field="message.fid"), dropped),
        (error(400, "INVALID_ARGUMENT"), given_up),
        (error(400, "INVALID_ARGUMENT", apple="PayloadTooLarge"), given_up),
        (error(400, "INVALID_ARGUMENT", apple="TopicDisallowed"), given_up),
        (error(400, "INVALID_ARGUMENT", "message.token"), dropped),
        (error(400, "INVALID_ARGUMENT", "message.data[0].value"), given_up),
        (error(400, field="message.android.ttl"), given_up),
        (error(404), given_up),
        (error(403, "SENDER_ID_MISMATCH"), given_up),
        (error(401, "THIRD_PARTY_AUTH_ERROR"), given_up),
        (error(302)._replace(headers={"location": "/elsewhere"}), given_up),
        (error(500, "INTERNAL"), repeated),
        (error(503, "UNAVAILABLE", retry_after="soon"), repeated),
        (error(502)._replace(body="Bad Gateway"), repeated),
    ]
    players, before = [world.player("Ada") for _ in cases], world.outcomes()
    for player, (answer, _) in zip(players, cases, strict=True):
        world.fcm.answers[player.address].append(answer)
    world.settle(*map(let_win, players))
    stored, log = world.server.dump(), world.log()
    for player, (answer, expected) in zip(players, cases, strict=True):
        tries, arrived = len(world.fcm.times_tried(player.address)), bool(world.fcm.to(player.address))
        assert (tries, arrived, player.address.encode() in stored) == expected, answer
        assert player.address not in log
    assert "status 403 SENDER_ID_MISMATCH" in log
    assert "status 400 INVALID_ARGUMENT TopicDisallowed" in log
    assert "A push address is dropped" in log
    assert not [each for each in (*world.fcm.access_tokens, "PRIVATE KEY") if each in log]
    counted = {outcome: count - before[outcome] for outcome, count in world.outcomes().items()}
    assert (counted["address_dropped"], counted["given_up"], counted["failed"]) == (4, 9, 12)
    assert counted["delivered"] >= 3  # an earlier test's game may have added one


def test_pauses_double_and_follow_retry_after_and_a_retry_is_only_for_who_lacks_it(world, ada):
    asked, failing = (give_address(other_device(ada)) for _ in range(2))
    over_quota = world.player("Ben")
    world.fcm.answers[asked].append(error(429, "QUOTA_EXCEEDED", retry_after=1))
    world.fcm.answers[failing] += [error(503, "UNAVAILABLE")] * (MOST_TRIES + 1)
    world.fcm.answers[over_quota.address].append(error(429, "QUOTA_EXCEEDED"))
    waiting = let_win(over_quota)
    world.settle(let_win(ada))

    assert [len(world.fcm.to(each)) for each in (ada.address, asked, failing)] == [1, 1, 0]
    first, second = world.fcm.times_tried(asked)
    assert second - first >= 0.99
    times = world.fcm.times_tried(failing)
    assert len(times) == MOST_TRIES
    assert times[-1] - times[-2] >= world.first_pause * 2 ** (MOST_TRIES - 2) - 0.01
    [tried_at] = world.fcm.times_tried(over_quota.address)
    assert world.due_at(waiting) / 1000 - time.time() + time.monotonic() - tried_at == pytest.approx(
        60, abs=2
    )


def test_a_retry_is_not_sent_once_its_cause_is_gone(world, ada, ben):
    matches = []

    def roll_and_fail():
        eventually(lambda: matches)[0].move("roll")
        return error(503)

    world.fcm.answers[ada.address].append(roll_and_fail)
    matches.append(ada.against(ben, first_seat=0))
    world.settle(*matches)
    assert (len(world.fcm.times_tried(ada.address)), world.kinds(ada)) == (1, [[]])


def test_a_change_while_fcm_is_slow_doubles_no_message_and_loses_none(world, ada):
    answered = threading.Event()
    world.fcm.answers[ada.address].append(lambda: answered.wait(30) and None)
    match = let_win(ada)
    eventually(lambda: world.fcm.times_tried(ada.address))
    for _ in range(2):  # each vote makes the game due, for either instance
        match.move("rematch", seat=1)
        time.sleep(world.delay + 0.15)
        world.http.delete(f"{match.path}/rematch", headers={"authorization": f"Bearer {match.tokens[1]}"})
    match.move("rematch", seat=1)
    hold = OUTBOX.progress_key(match.id)
    held_until = world.redis.hget(hold, "until")
    eventually(lambda: world.redis.hget(hold, "until") > held_until, 5, "the hold is renewed")
    assert len(world.fcm.times_tried(ada.address)) == 1
    answered.set()
    world.settle(match)
    assert world.kinds(ada) == [["game_over", "rematch_offered"]]


def test_a_game_that_another_instance_holds_is_left_alone_until_that_runs_out(world, ada):
    match = ada.create({"name": "Ben"}, first_seat=1)
    began, held_until = time.monotonic(), round(time.time() * 1000) + 1000
    hold = {"holder": "another", "until": held_until}
    world.redis.hset(OUTBOX.progress_key(match.id), mapping=hold)
    match.move("resign", seat=1)
    world.settle(match)
    [sent_at] = world.fcm.times_tried(ada.address)
    assert sent_at - began >= 0.99


def test_an_access_token_is_kept_until_it_is_refused(world, ada):
    grants = world.fcm.grants
    world.settle(*(let_win(ada) for _ in range(6)))
    assert world.fcm.grants - grants <= 2
    world.fcm.access_tokens.clear()
    world.settle(let_win(ada))
    assert len(world.fcm.to(ada.address)) == 7


def test_the_check_passes_only_an_account_that_may_send_and_sends_nothing():
    async def check(times):
        client = open_fcm(fcm.settings["fcm_credentials_file"], fcm.url, Timings.push_first_pause_seconds)
        findings = [await client.check() for _ in range(times)]
        await client.close()
        return findings[-1][0]

    with Fcm() as fcm:
        assert asyncio.run(check(1)).can_work
        fcm.may_send = False
        finding = asyncio.run(check(1))
        assert not finding.can_work
        assert "PERMISSION_DENIED" in finding.detail and "cloudmessaging.messages.create" in finding.detail
        fcm.gives_tokens = False
        finding = asyncio.run(check(5))
        assert (finding.can_work, "invalid_grant" in finding.detail) == (False, True)
        assert (fcm.grants, len(fcm.validated), fcm.attempts) == (3, 2, [])


def test_a_bad_credentials_file_stops_the_start_with_its_cause(tmp_path, world):
    file = tmp_path / "account.json"
    with Fcm() as fcm:
        settings = Settings(redis_url=world.server.url, fcm_credentials_file=file, fcm_url=fcm.url)
        for text, words in [
            (None, "No such file"),
            ("", "in JSON"),
            (json.dumps({"project_info": {}}), "`project_id`"),
            (json.dumps(fcm.account | {"private_key": fcm.account["private_key"][:-200]}), "private_key"),
            (json.dumps(fcm.account | {"token_uri": "ftp://127.0.0.1/token"}), "token_uri"),
        ]:
            if text is not None:
                file.write_text(text)
            with pytest.raises(StartupError, match=f"^DICEHALL_FCM_CREDENTIALS_FILE .*{words}") as raised:
                Wiring(settings, Timings())
            assert "MII" not in str(raised.value)
        file.write_text(json.dumps(fcm.account, indent=2), encoding="utf-8-sig", newline="\r\n")
        assert Wiring(settings, Timings()).dependencies["push_addresses"]

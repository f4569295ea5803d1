"""Whose an address is, and how it goes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.fcm import give_address
from tests.service.push.players import let_win, other_device
from tests.support.playing import Guest, problem_of


def lookups(world):
    return set(world.redis.scan_iter("*:lookup:*", count=10_000))


def test_each_device_is_told_until_its_address_or_its_session_goes(world, ada):
    devices = kept, dropped, ended, changed = [ada, *(other_device(ada) for _ in range(3))]
    for device in devices[1:]:
        device.address = give_address(device)
    give_address(kept, address=kept.address)
    world.settle(let_win(ada))
    assert world.kinds(*devices) == [["game_over"]] * 4

    assert [dropped.ask("DELETE", "/v1/me/push").status_code for _ in range(2)] == [204, 204]
    ended.ask("DELETE", "/v1/me/session")
    new_address = give_address(changed)
    world.settle(let_win(ada))
    assert [len(each) for each in world.kinds(*devices)] == [2, 1, 1, 1]
    assert world.fcm.kinds(new_address) == ["game_over"]
    stored = world.server.dump()
    assert [each.address.encode() in stored for each in devices] == [True, False, False, False]


def test_an_address_belongs_to_the_session_that_gave_it_last(world, ada):
    ben = Guest(world.other_http, "Ben")
    give_address(other_device(ada), address=ada.address)
    give_address(ben, address=ada.address)
    assert world.server.dump().count(ada.address.encode()) == 1
    adas, bens = let_win(ada), let_win(ben)
    world.settle(adas, bens)
    assert [each["data"]["game_id"] for each in world.fcm.to(ada.address)] == [bens.id]

    ada.ask("DELETE", "/v1/me")
    world.settle(let_win(ben))
    assert len(world.fcm.to(ada.address)) == 2


def test_of_sessions_that_give_an_address_at_once_one_has_it(world):
    guests = [Guest(http) for http in (world.http, world.other_http) * 3]
    with ThreadPoolExecutor(len(guests)) as threads:
        list(threads.map(lambda guest: give_address(guest, address="contested"), guests))
    world.settle(*map(let_win, guests))
    assert world.fcm.kinds("contested") == ["game_over"]


def test_a_deleted_profile_leaves_no_address_and_no_id(world, ben):
    zora = Guest(world.http, "Zora")
    devices = [zora, other_device(zora), other_device(zora)]
    before = lookups(world)
    addresses = [give_address(each) for each in devices * 2]
    assert len(lookups(world) - before) == 3
    devices[1].ask("DELETE", "/v1/me/session")
    told = let_win(zora)
    world.settle(told)
    queued = zora.against(ben, first_seat=0, turn_seconds=86_400)

    assert zora.ask("DELETE", "/v1/me", http=world.http_without_push).status_code == 204

    stored = world.server.dump()
    assert not [each for each in (zora.id, *addresses) if each.encode() in stored]
    assert lookups(world) <= before
    world.settle(queued)
    assert world.fcm.to(ben.address)[-1]["notification"]["body"] == "Your game with Player 1 is over."


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"token": None}, "/token"),
        ({"fid": "other"}, "/fid"),
        ({"token": ""}, "/token"),
        ({"token": "two words"}, "/token"),
        ({"token": "x" * 1025}, "/token"),
        ({"provider": "apns"}, "/provider"),
        ({"language": "fr"}, "/language"),
    ],
)
def test_a_bad_address_is_refused_and_the_old_one_stays(world, ada, change, pointer):
    body = {
        name: value
        for name, value in ({"provider": "fcm", "token": "x"} | change).items()
        if value is not None
    }
    problem = problem_of(ada.ask("PUT", "/v1/me/push", json=body), 422, "invalid_request")
    assert problem["errors"][0]["pointer"] == pointer
    assert ada.address in str(world.redis.hvals(f"dicehall:{{{ada.id[:2]}}}:profile:{ada.id}"))


def test_an_instance_without_credentials_takes_no_address_but_drops_one(world, ada):
    http, body = world.http_without_push, {"provider": "fcm", "token": "x"}
    problem_of(ada.ask("PUT", "/v1/me/push", json=body, http=http), 409, "push_not_configured")
    problem_of(http.put("/v1/me/push", json=body), 401, "unauthenticated")
    assert ada.ask("DELETE", "/v1/me/push", http=http).status_code == 204
    assert ada.address.encode() not in world.server.dump()

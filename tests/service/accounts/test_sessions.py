"""Guests, their sessions, and moving to another device."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from harness.launcher import serve_with
from harness.processes import Service
from tests.support.playing import API_KEYS, DUEL, Guest, bearer, client_for, problem_of


def new_code(guest, **headers):
    reply = guest.ask("POST", "/v1/me/transfer-codes", headers)
    assert reply.status_code == 201, reply.text
    return reply.json()["transfer_code"]


def redeem(http, code, **headers):
    return http.post("/v1/sessions", json={"transfer_code": code}, headers=headers)


def other_device(guest):
    return bearer(redeem(guest.http, new_code(guest)).json()["token"])


def test_a_guest_takes_one_request_and_works_on_any_instance(http, other_http):
    reply = http.post("/v1/profiles", json={"name": "Ada"})
    profile, token = reply.json()["profile"], reply.json()["token"]
    assert (reply.status_code, reply.headers["cache-control"]) == (201, "no-store")
    empty = {"ratings": [], "blocked": [], "stats": [], "challenges": "opponents", "identities": []}
    assert profile == {"id": profile["id"], "name": "Ada", "signed_in": False, **empty}
    assert other_http.get("/v1/me", headers=bearer(token)).json() == profile
    assert other_http.get(reply.headers["location"]).json() == {
        "id": profile["id"],
        "name": "Ada",
        "ratings": [],
    }


def test_a_repeat_gets_the_same_guest_until_its_session_ends(http, other_http):
    key = {"idempotency-key": str(uuid4())}
    with ThreadPoolExecutor(4) as threads:
        replies = list(
            threads.map(
                lambda each: each.post("/v1/profiles", json={"name": "Ada"}, headers=key),
                [http, other_http] * 2,
            )
        )
    assert len({reply.text for reply in replies}) == 1
    assert sorted("idempotent-replayed" in reply.headers for reply in replies) == [False, True, True, True]
    problem_of(http.post("/v1/profiles", json={"name": "Ben"}, headers=key), 422, "idempotency_key_reused")
    problem_of(
        http.post("/v1/profiles", json={"name": "Ben"}, headers={"idempotency-key": "1"}),
        422,
        "invalid_request",
    )
    http.delete("/v1/me/session", headers=bearer(replies[0].json()["token"]))
    problem_of(http.post("/v1/profiles", json={"name": "Ada"}, headers=key), 401, "unauthenticated")


@pytest.mark.parametrize(
    "name", [" ", "\u200b", "A\u202eda", "A\u2067da", "A\nda", "A\u2028da", "A\x85da", "", "a" * 41]
)
def test_a_name_that_misleads_is_refused(http, name):
    for reply in (
        http.post("/v1/profiles", json={"name": name}),
        Guest(http).ask("PATCH", "/v1/me", json={"name": name}),
    ):
        assert problem_of(reply, 422, "invalid_request")["errors"][0]["pointer"] == "/name"


@pytest.mark.parametrize("name", ["❤️", "👩‍👩‍👧", "می\u200cخواهم", "Zoe\u0308", "<b>{x}", " Ada "])
def test_any_other_name_stays_as_it_was_sent(http, name):
    assert Guest(http, name).get("/v1/me")["name"] == name


def test_a_new_name_is_for_new_games_only(http):
    ada = Guest(http)
    old = ada.create({"name": "Ben"})
    assert ada.ask("PATCH", "/v1/me", json={"name": "Ida"}).json()["name"] == "Ida"
    assert [each["players"][0]["name"] for each in (old.refresh(), ada.create({"name": "Ben"}).game)] == [
        "Ada",
        "Ida",
    ]


def test_a_transfer_code_works_once_however_it_is_typed(http, other_http):
    ada = Guest(http)
    voided, code = new_code(ada), new_code(ada)
    problem_of(redeem(other_http, voided), 401, "unauthenticated")
    key = {"idempotency-key": str(uuid4())}
    typed = " " + code.lower().replace("-", " – ").replace("0", "o").replace("1", "l") + "\n"
    first = redeem(other_http, typed, **key)
    assert (first.status_code, first.json()["profile"]["id"]) == (201, ada.id)
    assert first.json()["token"] != ada.token
    problem_of(redeem(http, code), 401, "unauthenticated")
    assert redeem(http, code, **key).json() == first.json()
    assert ada.get("/v1/me")["id"] == ada.id


def test_the_repeat_of_a_request_for_a_code_voids_nothing(http):
    ada, key = Guest(http), {"idempotency-key": str(uuid4())}
    first, second = new_code(ada, **key), new_code(ada)
    assert new_code(ada, **key) == first
    problem_of(redeem(http, first), 401, "unauthenticated")
    assert redeem(http, second).status_code == 201


def test_a_code_that_two_devices_race_for_works_once(http, other_http):
    ada = Guest(http)
    with ThreadPoolExecutor(2) as threads:
        for _ in range(10):
            replies = threads.map(redeem, [http, other_http], [new_code(ada)] * 2)
            assert sorted(reply.status_code for reply in replies) == [201, 401]


def test_codes_expire_and_wrong_ones_and_guests_are_counted(redis_server):
    limits = {
        "rate_limits": "on",
        "failed_auth_per_address": 2,
        "creations_per_address": 1,
        "trusted_proxies": "127.0.0.1",
    }
    with (
        Service(redis_server.url, serve_with(transfer_code_seconds=0.2), **limits) as service,
        client_for(service, headers={"x-forwarded-for": "192.0.2.77"}) as http,
    ):
        code = new_code(Guest(http))
        problem_of(http.post("/v1/profiles", json={"name": "Ben"}), 429, "rate_limited")
        time.sleep(0.25)
        assert [redeem(http, each).status_code for each in (code, "WRONG", "WRONG")] == [401, 401, 429]


def test_signing_out_ends_one_session_or_all_others(http, other_http):
    ada = Guest(http)
    match, tablet, lost = ada.create({"name": "Ben"}, first_seat=0), other_device(ada), other_device(ada)
    assert http.delete("/v1/me/session", headers=tablet).status_code == 204
    assert [other_http.get("/v1/me", headers=each).status_code for each in (tablet, lost)] == [401, 200]
    thiefs_code = http.post("/v1/me/transfer-codes", headers=lost).json()["transfer_code"]
    assert ada.ask("DELETE", "/v1/me/other-sessions").status_code == 204
    problem_of(other_http.post(f"{match.path}/roll", headers=lost), 401, "unauthenticated")
    problem_of(redeem(http, thiefs_code), 401, "unauthenticated")
    match.move("roll")


def test_the_twenty_first_session_ends_the_least_recently_used(http):
    ada = Guest(http)
    devices = [other_device(ada) for _ in range(19)]
    http.get("/v1/me", headers=devices[0])
    devices.append(other_device(ada))
    assert [
        number for number, each in enumerate(devices) if http.get("/v1/me", headers=each).status_code != 200
    ] == [1]


def test_a_request_for_a_session_names_one_way_in(http):
    for body in ({}, {"transfer_code": "x", "id_token": "y"}, {"transfer_code": "x", "name": "Ada"}):
        problem_of(http.post("/v1/sessions", json=body), 422, "invalid_request")


def test_no_secret_is_logged_or_stored(http, service, redis_server):
    ada = Guest(http)
    used, waiting = new_code(ada), None
    second = redeem(http, used, **{"idempotency-key": str(uuid4())}).json()["token"]
    waiting = new_code(ada)
    seen = redis_server.dump() + service.log().encode()
    assert ada.id.encode() in seen
    for secret in (
        ada.token[-43:],
        second[-43:],
        used,
        waiting,
        used.replace("-", ""),
        waiting.replace("-", ""),
    ):
        assert secret.encode() not in seen


def test_with_keys_and_no_new_setting_no_stranger_gets_in(redis_server, http):
    ada = Guest(http)
    with Service(redis_server.url, api_keys=API_KEYS) as upgraded, client_for(upgraded) as closed:
        problem_of(closed.post("/v1/profiles", json={"name": "Eve"}), 403, "forbidden")
        problem_of(redeem(closed, new_code(ada)), 403, "forbidden")
        problem_of(closed.get("/v1/me"), 403, "forbidden")
        problem_of(closed.post("/v1/games", json=DUEL), 401, "unauthenticated")
        problem_of(closed.post("/v1/games", json=DUEL, headers=ada.headers), 403, "forbidden")


def test_where_only_the_signed_in_are_welcome_a_profile_still_creates_games(redis_server, http):
    ada = Guest(http)
    with (
        Service(redis_server.url, api_keys=API_KEYS, profiles="signed_in") as service,
        client_for(service) as strict,
    ):
        problem_of(strict.post("/v1/profiles", json={"name": "Eve"}), 403, "forbidden")
        problem_of(strict.post("/v1/games", json=DUEL), 401, "unauthenticated")
        assert strict.post("/v1/games", json=DUEL, headers=ada.headers).status_code == 201

"""Signing in with an ID token, over HTTP. test_issuer_keys.py has the fetching of keys."""

import base64
import hashlib
import hmac
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from dicehall_service.accounts import keys
from dicehall_service.accounts.store import GUEST_IDLE_MS, PROFILES
from dicehall_service.platform.redis.partitions import partition_of
from harness.processes import RedisServer, Service, eventually
from tests.support.issuer import AUDIENCE, DISCOVERY, Issuer, SigningKey
from tests.support.playing import Guest, bearer, client_for, problem_of


@pytest.fixture(scope="module")
def world(redis_server):
    """Two instances that list three issuers, of which `slow` does not answer. Nobody lists `stranger`."""
    with Issuer() as issuer, Issuer() as second, Issuer() as slow, Issuer() as stranger:
        slow.awake.clear()
        issuer.keys.append(SigningKey("RS256"))
        clients = f"{issuer.setting}, {issuer.url} web-client, {second.setting}, {slow.setting}"
        settings = {"oidc_clients": clients, "log_level": "debug", "requests_per_process": 16}
        with (
            Service(redis_server.url, **settings) as one,
            Service(redis_server.url, profiles="signed_in", **settings) as other,
            client_for(one) as http,
            client_for(other) as other_http,
        ):
            yield SimpleNamespace(**locals())
            assert '"level":"error"' not in one.log() + other.log()


def ask(http, id_token, headers=None, **fields):
    return http.post("/v1/sessions", json={"id_token": id_token, **fields}, headers=headers)


def sign_in(http, id_token, headers=None, **fields):
    """The profile's id, and the new session's header."""
    reply = ask(http, id_token, headers, **fields)
    assert reply.status_code == 201, reply.text
    assert reply.json()["profile"]["signed_in"]
    return reply.json()["profile"]["id"], bearer(reply.json()["token"])


def by_hand(header, payload, secret=None):
    """A token that no library would make."""
    parts = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in (header, payload)]
    signed = b".".join(base64.urlsafe_b64encode(each).rstrip(b"=") for each in parts)
    signature = hmac.digest(secret, signed, "sha256") if secret else b""
    return (signed + b"." + base64.urlsafe_b64encode(signature).rstrip(b"=")).decode()


def test_an_issuer_and_a_subject_always_give_the_same_profile(world):
    token = world.issuer.token
    first, session = sign_in(world.http, token("ada"), name="Ada")
    assert sign_in(world.other_http, token("ada", aud="web-client"), name="Eve")[0] == first
    assert sign_in(world.http, token("ada", aud=["another", AUDIENCE], key=world.issuer.keys[0]))[0] == first
    assert world.other_http.get("/v1/me", headers=session).json()["name"] == "Ada"
    others = [sign_in(world.http, each)[0] for each in (token("Ada"), world.second.token("ada"))]
    assert len({first, *others}) == 3
    assert world.http.get(f"/v1/profiles/{others[0]}").json()["name"] == "Player"


def test_a_bad_token_is_refused_and_sends_the_service_nowhere(world):
    issuer, stranger, now = world.issuer, world.stranger, int(time.time())
    own, foreign = issuer.keys[-1], stranger.keys[-1]
    public_pem = own.private.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    head, _, signature = issuer.token().split(".")
    addresses = {"jku": f"{stranger.url}/keys", "x5u": f"{stranger.url}/chain", "jwk": foreign.jwk}
    bad = {
        "signed with one of": [
            by_hand({"alg": "none"}, issuer.claims()),
            by_hand({"alg": ["RS256"]}, issuer.claims()),
            by_hand({"alg": "HS256", "kid": own.id}, issuer.claims(), public_pem),
            jwt.encode(issuer.claims(), "a secret that the app shares with its issuer"),
        ],
        "not signed with a key": [
            issuer.token(key=foreign),
            issuer.token(key=foreign, header={"kid": own.id}),
            issuer.token(key=foreign, header={"kid": issuer.keys[0].id}),
            issuer.token(key=foreign, header={"kid": None}),
            issuer.token(key=foreign, header={"kid": f"{stranger.url}/keys"}),
            issuer.token(key=foreign, header=addresses),
            issuer.token(key=world.second.keys[-1]),
            by_hand({"alg": "RS256", "kid": own.id}, issuer.claims()),
            f"{head}.{issuer.token().split('.')[1]}.{signature}",
        ],
        "expired": [issuer.token(exp=now - 1), issuer.token(exp=now - 86_400)],
        "`aud`": [issuer.token(aud="another"), world.second.token(aud="web-client"), issuer.token(aud=[7])],
        "`iss`": [
            stranger.token(),
            *(issuer.token(iss=each) for each in (stranger.url, f"{issuer.url}/", None, [issuer.url])),
        ],
        "`typ`": [
            *(issuer.token(header={"typ": each}) for each in ("at+jwt", "logout+jwt")),
            *(issuer.token(typ=each, azp=AUDIENCE) for each in ("Bearer", "DPoP", "Refresh", "Logout", [])),
        ],
        "`token_use`": [issuer.token(token_use="access")],
        "`azpacr`": [issuer.token(azp="another", azpacr="0", scp="read")],
        "`events`": [issuer.token(events={"http://schemas.openid.net/event/backchannel-logout": {}})],
        "`azp`": [issuer.token(aud=["another", AUDIENCE], azp=each) for each in ("another", "", [AUDIENCE])],
        "not valid": [
            *(issuer.token(**{claim: None}) for claim in ("exp", "aud", "sub")),
            *(issuer.token(sub=each) for each in ("", 7)),
            *(issuer.token(exp=each) for each in ("soon", float("inf"), [])),
            issuer.token(nbf=now + 600),
        ],
        "not an ID token": [
            "ya29.an-access-token",
            "..",
            "ä.ö.ü",
            by_hand({"alg": "RS256"}, []),
            by_hand({"alg": "RS256"}, b"[" * 10_000),
            by_hand({"alg": "RS256", "kid": {}}, issuer.claims()),
            by_hand({"alg": "RS256", "crit": ["\ud800"]}, issuer.claims()),
        ],
    }
    for words, tokens in bad.items():
        for token in tokens:
            assert words in problem_of(ask(world.http, token), 401, "unauthenticated")["detail"], token
    assert stranger.paths == []
    assert issuer.paths.count(DISCOVERY) <= 4  # by two instances, which each pause for ten seconds


@pytest.mark.parametrize(
    "claims",
    [
        pytest.param({"typ": "ID", "azp": AUDIENCE}, id="Keycloak"),
        pytest.param({"token_use": "id"}, id="Cognito"),
        pytest.param({"aud": "web-client", "azp": "android-client"}, id="Google on Android"),
        pytest.param({"aud": ["another", AUDIENCE], "azp": AUDIENCE}, id="several audiences"),
        pytest.param({"firebase": {"sign_in_provider": "password"}}, id="Firebase"),
        pytest.param({"is_anonymous": False}, id="Supabase"),
        pytest.param({"firebase": "anonymous"}, id="another claim of that name"),
    ],
)
def test_each_providers_id_token_signs_in(world, claims):
    sign_in(world.other_http, world.issuer.token(**claims))


def test_a_token_with_a_nonce_needs_it_or_the_text_that_it_is_the_hash_of(world):
    token, hashed = world.issuer.token, hashlib.sha256("größe".encode()).hexdigest()
    for in_token, sent in [("größe", "größe"), (hashed, "größe"), (hashed.upper(), "größe"), (None, "größe")]:
        sign_in(world.http, token(nonce=in_token), nonce=sent)
    for in_token, sent in [
        ("größe", {}),
        ("", {}),
        ("größe", {"nonce": hashed}),
        (hashed, {"nonce": "other"}),
    ]:
        reply = ask(world.http, token(nonce=in_token), **sent)
        assert "`nonce`" in problem_of(reply, 401, "unauthenticated")["detail"]


def test_an_issuers_clock_may_be_a_little_ahead(world):
    soon = int(time.time()) + 30
    sign_in(world.http, world.issuer.token(iat=soon, nbf=soon))


def test_first_sign_ins_at_once_on_two_instances_give_one_profile(world):
    for guests in range(12):
        token = world.issuer.token()
        headers = [Guest(world.http).headers if each < guests % 4 else None for each in range(4)]
        with ThreadPoolExecutor(4) as threads:
            found = list(threads.map(sign_in, [world.http, world.other_http] * 2, [token] * 4, headers))
        [profile_id] = {each for each, _ in found}
        assert {world.http.get("/v1/me", headers=each).json()["id"] for _, each in found} == {profile_id}
        assert sign_in(world.http, token)[0] == profile_id


def test_one_guest_who_signs_in_as_two_at_once_becomes_only_one_of_them(world):
    for _ in range(5):
        guest, tokens = Guest(world.http), [world.issuer.token(), world.issuer.token()]
        with ThreadPoolExecutor(2) as threads:
            found = threads.map(sign_in, [world.http, world.other_http], tokens, [guest.headers] * 2)
        ids = [profile_id for profile_id, _ in found]
        assert ids.count(guest.id) == 1
        assert [sign_in(world.http, token)[0] for token in tokens] == ids


def test_a_guest_becomes_the_signed_in_profile_with_its_games(world):
    guest, token = Guest(world.http, "Ada"), world.issuer.token()
    match = guest.create({"name": "Ben"}, first_seat=0)
    assert sign_in(world.other_http, token, guest.headers, name="Eve")[0] == guest.id
    assert (guest.get("/v1/me")["signed_in"], guest.get("/v1/me")["name"]) == (True, "Ada")

    profile_id, new_phone = sign_in(world.http, token)
    assert profile_id == guest.id
    assert [each["id"] for each in world.http.get("/v1/me/games", headers=new_phone).json()["games"]] == [
        match.id
    ]
    assert world.http.post(f"{match.path}/roll", headers=new_phone).status_code == 200

    later_guest = Guest(world.http)
    assert sign_in(world.http, token, later_guest.headers)[0] == guest.id
    assert not later_guest.get("/v1/me")["signed_in"]
    assert sign_in(world.http, world.issuer.token(), guest.headers)[0] != guest.id
    assert sign_in(world.http, token)[0] == guest.id


def as_anonymous(http, id_token, headers=None):
    reply = ask(http, id_token, headers)
    assert reply.status_code == 201, reply.text
    assert reply.json()["profile"]["signed_in"] is False
    return reply.json()["profile"]["id"], bearer(reply.json()["token"])


@pytest.mark.parametrize(
    "anonymous",
    [{"firebase": {"identities": {}, "sign_in_provider": "anonymous"}}, {"is_anonymous": True}],
    ids=["Firebase", "Supabase"],
)
def test_an_anonymous_user_is_a_guest_until_the_issuer_vouches_for_them(world, anonymous):
    subject = uuid4().hex
    token = world.issuer.token(subject, **anonymous)
    assert "anonymous" in problem_of(ask(world.other_http, token), 403, "forbidden")["detail"]
    profile_id, session = as_anonymous(world.http, token)
    assert as_anonymous(world.http, token)[0] == profile_id
    assert world.http.get("/v1/me", headers=session).json()["signed_in"] is False
    problem_of(ask(world.other_http, token), 403, "forbidden")

    assert sign_in(world.other_http, world.issuer.token(subject))[0] == profile_id
    assert world.http.get("/v1/me", headers=session).json()["signed_in"] is True
    assert sign_in(world.http, token)[0] == profile_id  # the earlier token takes nothing back


def test_an_anonymous_user_takes_over_only_a_plain_guest(world):
    guest, token = Guest(world.http), partial(world.issuer.token, is_anonymous=True)
    assert as_anonymous(world.http, token(), guest.headers)[0] == guest.id
    assert as_anonymous(world.http, token(), guest.headers)[0] != guest.id
    signed_in, session = sign_in(world.http, world.issuer.token())
    assert as_anonymous(world.http, token(), session)[0] != signed_in


def test_an_anonymous_guest_who_signs_in_elsewhere_keeps_the_profile_by_both_ways(world, redis_server):
    before = lookups_in(redis_server)
    subject, elsewhere = uuid4().hex, world.second.token()
    anonymous = world.issuer.token(subject, is_anonymous=True)
    profile_id, session = as_anonymous(world.http, anonymous)
    assert sign_in(world.http, elsewhere, session)[0] == profile_id
    for token in (anonymous, world.issuer.token(subject), elsewhere):
        assert sign_in(world.http, token)[0] == profile_id
    assert world.http.delete("/v1/me", headers=session).status_code == 204
    assert lookups_in(redis_server) <= before


def test_an_anonymous_guest_goes_as_any_guest_does(world, redis_server):
    before = lookups_in(redis_server)
    profile_id, session = as_anonymous(world.http, world.issuer.token(is_anonymous=True))
    [lookup] = lookups_in(redis_server) - before
    with redis_server.client() as redis:
        redis.hincrby(keys.profile(profile_id), "seen", -(GUEST_IDLE_MS + 1000) * 1000)
        redis.zadd(PROFILES.keys[partition_of(profile_id)], {profile_id: 0})
        eventually(lambda: not redis.exists(keys.profile(profile_id)) and not redis.exists(lookup))
    problem_of(world.http.get("/v1/me", headers=session), 401, "unauthenticated")


def test_only_a_sign_in_that_makes_a_profile_counts_against_the_address(world):
    token = world.issuer.token
    settings = {"oidc_clients": world.issuer.setting, "rate_limits": "on", "creations_per_address": 3}
    with RedisServer() as redis, Service(redis.url, **settings) as service, client_for(service) as http:
        guest = Guest(http)
        ada, session = sign_in(http, token("ada"))
        assert [sign_in(http, token("ada"))[0] for _ in range(3)] == [ada] * 3
        as_anonymous(http, token(is_anonymous=True))

        before = lookups_in(redis)
        for reply in (
            ask(http, token()),
            ask(http, token(is_anonymous=True)),
            ask(http, token(), session),
            http.post("/v1/profiles", json={"name": "Eve"}),
        ):
            problem_of(reply, 429, "rate_limited")
        assert lookups_in(redis) == before

        assert sign_in(http, token("ada"))[0] == ada
        assert sign_in(http, token(), guest.headers)[0] == guest.id
        assert http.delete("/v1/me", headers=session).status_code == 204
        problem_of(ask(http, token("ada")), 429, "rate_limited")


def test_a_repeat_gets_the_same_session(world):
    token, key = world.issuer.token(), {"idempotency-key": str(uuid4())}
    first, again = ask(world.http, token, key), ask(world.other_http, token, key)
    assert (again.status_code, again.text, again.headers["idempotent-replayed"]) == (201, first.text, "true")
    problem_of(ask(world.http, token, key, name="Eve"), 422, "idempotency_key_reused")


def lookups_in(redis_server):
    with redis_server.client() as redis:
        return set(redis.scan_iter("*:lookup:*", count=10_000))


def test_a_deleted_profile_leaves_nothing_and_the_next_sign_in_gives_a_new_one(world, redis_server):
    subject, name, before = uuid4().hex, f"Zora {uuid4().hex[:8]}", lookups_in(redis_server)
    token = world.issuer.token(subject, email="zora@mail.example", given_name="Zorana")
    profile_id, session = sign_in(world.http, token, name=name)
    [lookup] = lookups_in(redis_server) - before
    ask(world.http, token + "x")
    stored, logs = redis_server.dump(), world.one.log()
    for secret in (*token.split(".")[1:], subject, "zora@", "Zorana", session["authorization"][-43:]):
        assert secret.encode() not in stored
        assert secret not in logs

    assert world.other_http.delete("/v1/me", headers=session).status_code == 204

    stored = redis_server.dump()
    assert not [each for each in (profile_id.encode(), name.encode(), lookup) if each in stored]
    assert sign_in(world.http, token)[0] != profile_id


def test_a_deleted_profiles_id_never_comes_back(world, redis_server):
    """Not by a sign-in that had found it just before the deletion, and not by the repeat of a guest's request."""
    token, before = world.issuer.token(), lookups_in(redis_server)
    profile_id, session = sign_in(world.http, token)
    [lookup] = lookups_in(redis_server) - before
    with redis_server.client() as redis:
        found_before = redis.get(lookup)
        world.http.delete("/v1/me", headers=session)
        redis.set(lookup, found_before)
    assert sign_in(world.http, token)[0] != profile_id

    request = {"json": {"name": "Zora"}, "headers": {"idempotency-key": str(uuid4())}}
    guest = world.http.post("/v1/profiles", **request).json()
    world.http.delete("/v1/me", headers=bearer(guest["token"]))
    problem_of(world.http.post("/v1/profiles", **request), 401, "unauthenticated")


def test_an_issuer_that_hangs_takes_no_place_from_moves_or_from_other_issuers(world):
    match = Guest(world.http).create({"name": "Ben"})
    with ThreadPoolExecutor(24) as threads:
        sign_in(world.http, world.issuer.token())
        asked = []
        for _ in range(24):  # more than the process has places
            asked.append(threads.submit(ask, world.http, world.slow.token()))
            eventually(lambda: sum(not each.done() for each in asked) <= 8)
        eventually(lambda: sum(each.done() for each in asked) >= 20)
        assert len(match.play(5)) == 5
        sign_in(world.http, world.issuer.token())
        assert sum(not each.done() for each in asked) == 4
        world.slow.status = 500
        world.slow.awake.set()
    assert all("issuer" in problem_of(each.result(), 503, "unavailable")["detail"] for each in asked)
    assert world.slow.paths == [DISCOVERY]


def test_a_service_that_lists_no_issuer_says_so(world, http):
    reply = ask(http, world.stranger.token())
    assert "DICEHALL_OIDC_CLIENTS" in problem_of(reply, 401, "unauthenticated")["detail"]
    assert world.stranger.paths == []

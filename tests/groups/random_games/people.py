"""Profiles as the fuzzer knows them, and what they try outside a game. Each step says what must come of it."""

import random
import uuid
from dataclasses import dataclass, field

from tests.groups.random_games import admin, draws
from tests.groups.random_games.borders import PUBLIC, REALMS, other_than
from tests.support.playing import AS_ADMIN, bearer

NO_NAMES = [" ", "\u200b", "Ada\u202e", "A\u2028B", "A\nB", "", "x" * 41]
OFFENSIVE_NAME = "Arschloch"


@dataclass(eq=False)
class Person:
    id: str
    name: str
    tokens: list  # its sessions. The first is the one with which it plays
    host: dict  # one of `REALMS`
    reference: str | None = None  # its host's
    subjects: dict = field(default_factory=dict)  # by issuer
    challenges: str = "opponents"
    ban: dict | None = None
    blocked: list = field(default_factory=list)
    lost_names: list = field(default_factory=list)
    is_deleted: bool = False

    @property
    def token(self):
        return self.tokens[0]

    @property
    def headers(self):
        return bearer(self.token)


class People:
    def __init__(self, api, issuers):
        self.api, self.issuers = api, issuers
        self.dead_tokens = [f"session_{'0' * 50}_{'A' * 43}"]
        # These sit in no game.
        self.outsider = self.new(random.Random(0))
        self._outsiders_of_hosts = [self.new(random.Random(0), host) for host in REALMS if host]

    def outsider_to(self, host):
        """A user of another host."""
        return next(each for each in self._outsiders_of_hosts if each.host == other_than(host))

    def new_reference(self):
        return f"host's user {uuid.uuid4()}"

    def new(self, chance, host=PUBLIC, reference=None):
        name, reference = chance.choice(draws.NAMES), (reference or self.new_reference()) if host else None
        if host:
            made = self.open_session("createSession", {"player": reference, "name": name}, chance, host)
        else:
            made = self.open_session("createProfile", {"name": name}, chance)
        person = Person(made["profile"]["id"], name, [], host, reference)
        self.add_session(person, made, is_first=True)
        assert made["profile"] == self.own_view(person)
        return person

    def add_session(self, person, opened, is_first=False):
        assert (opened["profile"]["id"], opened["created"]) == (person.id, is_first)
        person.tokens.append(opened["token"])
        self.api.borders.note(person.host, person.id, opened["token"])

    def open_session(self, operation, body, chance, headers=None):
        request = {"body": body, "headers": draws.some_key(chance) | (headers or {})}
        reply = self.api.expect(operation, **request)
        if "Idempotency-Key" in request["headers"]:
            again = self.api.expect(operation, **request)
            assert (again.body, again.is_replayed, reply.is_replayed) == (reply.body, True, False)
        return reply.body

    def own_view(self, person):
        shown = {"id": person.id, "name": person.name, "ratings": []}
        shown |= {"signed_in": bool(person.subjects or person.host), "blocked": person.blocked, "stats": []}
        shown |= {"challenges": person.challenges, "identities": sorted(each.url for each in person.subjects)}
        return shown | ({"hosted": True} if person.host else {}) | ({"ban": person.ban} if person.ban else {})

    def check(self, person, chance):
        """For a profile that has finished no game."""
        path = {"profile_id": person.id}
        if chance.random() < 0.7:
            own = self.api.expect("getMe", headers=bearer(chance.choice(person.tokens))).body
        else:
            own = self.api.expect("inspectProfile", path=path, headers=AS_ADMIN).body["profile"]
        assert own | {"identities": sorted(own["identities"])} == self.own_view(person)
        public = self.api.expect("getProfile", path=path).body
        assert public == {"id": person.id, "name": person.name, "ratings": []}

    def take_challenges(self, person, setting):
        person.challenges = setting
        changed = self.api.expect("updateMe", body={"challenges": setting}, headers=person.headers).body
        assert (changed["challenges"], changed["name"]) == (setting, person.name)

    def sign_in(self, person, caller, chance):
        """With the session of `caller`, which becomes the identity's profile if that has none."""
        issuer = chance.choice(list(person.subjects) or self.issuers)
        subject = person.subjects.setdefault(issuer, uuid.uuid4().hex)
        nonce = chance.choice([{}, {"nonce": "once"}])
        body = {"id_token": issuer.token(subject, **nonce), "name": "Only for a new one", **nonce}
        self.add_session(person, self.open_session("createSession", body, chance, caller.headers))

    def come_back(self, gone, chance):
        """The profile that a deleted one's identity gets. It is a new one, but for a ban."""
        issuer, subject = chance.choice(list(gone.subjects.items()))
        body = {"id_token": issuer.token(subject), "name": OFFENSIVE_NAME}
        made = self.open_session("createSession", body, chance)
        person = Person(made["profile"]["id"], "Player", [], PUBLIC, subjects={issuer: subject}, ban=gone.ban)
        self.add_session(person, made, is_first=True)
        assert (made["profile"], person.id == gone.id) == (self.own_view(person), False)
        return person

    def delete(self, person, chance):
        """By itself, by its host or by an admin."""
        exported = self.api.expect("exportMe", headers=person.headers)
        assert exported.body["profile"]["id"] == person.id
        assert not any(token in exported.text for token in person.tokens), "a secret was exported"
        if chance.random() < 0.25:
            admin.act(self.api, "deleteProfile", {"profile_id": person.id})
        elif person.host:
            self.api.expect("deleteMe", "forbidden", headers=person.headers)
            self.api.expect("erasePlayer", body={"player": person.reference}, headers=person.host)
        else:
            self.api.expect("deleteMe", headers=person.headers)
        person.is_deleted = True
        self.note_dead(person.tokens)
        self.api.expect("getProfile", "profile_not_found", path={"profile_id": person.id})

    def note_dead(self, tokens):
        self.dead_tokens += tokens
        for token in tokens:
            self.api.expect("getMe", "unauthenticated", headers=bearer(token))

    def live_a_little(self, chance, host):
        """Three new profiles change their names, devices and blocks, until one after the other is deleted."""
        group = [self.new(chance, host) for _ in range(3)]
        steps = [transfer, transfer, sign_out, block, block, give_push_address, lose_the_name]
        steps += [get_a_name, try_an_identity] if host else [rename, sign_in, change_identities]
        while group:
            for step in chance.sample(steps, 5):
                person = chance.choice(group)
                step(self, person, group, chance)
                self.check(person, chance)
            self.delete(gone := group.pop(), chance)
            for person in group:
                person.blocked = [each for each in person.blocked if each != gone.id]
                self.api.expect(
                    "blockProfile", "profile_not_found", {"profile_id": gone.id}, headers=person.headers
                )
            if gone.subjects:
                self.come_back(gone, chance)


def rename(people, person, group, chance):
    people.api.expect(
        "updateMe", "invalid_request", body={"name": chance.choice(NO_NAMES)}, headers=person.headers
    )
    people.api.expect("updateMe", "name_refused", body={"name": OFFENSIVE_NAME}, headers=person.headers)
    name = chance.choice(draws.NAMES)
    refusal = "name_refused" if name in person.lost_names else None
    people.api.expect("updateMe", refusal, body={"name": name}, headers=person.headers)
    person.name = person.name if refusal else name


def get_a_name(people, person, group, chance):
    """From its host, whose names are not filtered. One that an admin has taken away does not come back."""
    people.api.expect("updateMe", "forbidden", body={"name": "Ada"}, headers=person.headers)
    name = chance.choice([*draws.NAMES, OFFENSIVE_NAME, *person.lost_names * 4])
    body = {"player": person.reference, "name": name}
    people.add_session(person, people.open_session("createSession", body, chance, person.host))
    person.name = person.name if name in person.lost_names else name


def lose_the_name(people, person, group, chance):
    old = admin.reset_name(people.api, person)
    if old != person.name:
        person.lost_names.append(old)
        refusal = "forbidden" if person.host else "name_refused"
        people.api.expect("updateMe", refusal, body={"name": old}, headers=person.headers)


def transfer(people, person, group, chance):
    voided, code = (
        people.api.expect("makeTransferCode", headers=person.headers | draws.some_key(chance)).body[
            "transfer_code"
        ]
        for _ in range(2)
    )
    typed = chance.choice([code, code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')} "])
    people.api.expect("createSession", "unauthenticated", body={"transfer_code": voided})
    opened = people.open_session("createSession", {"transfer_code": typed}, chance)
    people.add_session(person, opened)
    people.api.expect("createSession", "unauthenticated", body={"transfer_code": code})


def sign_in(people, person, group, chance):
    """A guest's token goes with the first sign-in. Later, another profile's token changes nothing."""
    caller, issuer = chance.choice(group) if person.subjects else person, chance.choice(people.issuers)
    spoilt = chance.choice([{"aud": "another app"}, {"exp": 1}, {"iss": f"{issuer.url}/x"}, {"nonce": "n"}])
    refused = {"id_token": issuer.token(person.subjects.get(issuer), **spoilt)}
    people.api.expect("createSession", "unauthenticated", body=refused, headers=caller.headers)
    people.sign_in(person, caller, chance)
    people.api.tally.count("also", "sign_ins")


def change_identities(people, person, group, chance):
    """It ends with one identity, which may be another than it had."""
    api = people.api
    transfer(people, person, group, chance)
    stale = bearer(person.tokens[-1])
    people.sign_in(person, person, chance)
    fresh, [had] = bearer(person.tokens[-1]), person.subjects
    [other] = [each for each in people.issuers if each is not had]

    def add(issuer, subject, refusal, headers=fresh):
        api.expect("addIdentity", refusal, body={"id_token": issuer.token(subject)}, headers=headers)

    def remove(issuer, refusal, headers=fresh):
        api.expect("removeIdentity", refusal, query={"issuer": issuer.url}, headers=headers)

    taken, free = uuid.uuid4().hex, uuid.uuid4().hex
    people.open_session("createSession", {"id_token": other.token(taken)}, chance)
    add(other, free, "sign_in_again", stale)
    add(other, taken, "identity_taken")
    add(had, free, "too_many_identities")
    remove(had, "last_identity")
    add(other, free, None)
    person.subjects[other] = free
    people.check(person, chance)
    removed = chance.choice([had, other])
    remove(removed, "sign_in_again", stale)
    remove(removed, None)
    body = {"id_token": removed.token(person.subjects.pop(removed))}
    assert people.open_session("createSession", body, chance)["created"]
    people.sign_in(person, person, chance)


def try_an_identity(people, person, group, chance):
    """A host's user has none."""
    body = {"id_token": chance.choice(people.issuers).token()}
    for name in ("addIdentity", "createSession"):
        people.api.expect(name, "forbidden", body=body, headers=person.headers)


def sign_out(people, person, group, chance):
    if len(person.tokens) == 1:
        transfer(people, person, group, chance)
    token = chance.choice(person.tokens)
    operation = chance.choice(["endSession", "endOtherSessions"])
    people.api.expect(operation, headers=bearer(token))
    ended = [each for each in person.tokens if (each == token) == (operation == "endSession")]
    person.tokens = [each for each in person.tokens if each not in ended]
    people.note_dead(ended)


def block(people, person, group, chance):
    other = chance.choice(group)
    request = {"path": {"profile_id": other.id}, "headers": person.headers}
    if chance.random() < 0.3:
        people.api.expect("unblockProfile", **request)
        person.blocked = [each for each in person.blocked if each != other.id]
        return
    people.api.expect("blockProfile", "invalid_request" if other is person else None, **request)
    if other is not person and other.id not in person.blocked:
        person.blocked.append(other.id)


def give_push_address(people, person, group, chance):
    """Few addresses, so that sessions take them from each other."""
    api = people.api
    body = {"provider": "fcm", chance.choice(["token", "fid"]): f"address-{chance.randrange(3)}"}
    body |= chance.choice([{}, {"language": "de"}, {"language": "en"}])
    refusal = None if api.next_instance_sends_push() else "push_not_configured"
    api.expect("setPushAddress", refusal, body=body, headers=person.headers)
    if chance.random() < 0.3:
        api.expect("dropPushAddress", headers=person.headers)

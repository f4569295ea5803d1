"""The things that players, hosts and strangers try at a table. Each says beforehand what must come of it."""

from tests.fuzz import draws, oracle
from tests.support.playing import AS_HOST, AS_OTHER_HOST, bearer


def _as_seat(table, seat):
    """The headers and the fields with which a request rightly acts for a seat."""
    keyring = table.keyring
    if seat not in keyring.tokens or (keyring.host and table.chance.random() < 0.3):
        return keyring.host, {"seat": seat}
    return bearer(keyring.tokens[seat]), table.chance.choice([{}, {}, {"seat": None}, {"seat": seat}])


def _some_seat(table):
    """One that the fuzzer can act for; mostly the one on turn."""
    if "turn" in table.game and table.chance.random() < 0.85:
        return table.game["turn"]["seat"]
    return table.chance.choice(table.people if table.keyring.host else sorted(table.keyring.tokens))


def move(table, seat, action, body, refusal=None, headers=None):
    game, chance = table.game, table.chance
    if headers is None:
        headers, fields = _as_seat(table, seat)
        body = fields | body
    parsed = oracle.as_parsed(action, body)
    if parsed is None:
        refusal = refusal or "invalid_request"
    elif not refusal and "authorization" not in headers:
        seat = parsed.get("seat")
        refusal = None if seat in table.people else "invalid_request"
    elif not refusal and parsed.get("seat", seat) != seat:
        refusal = "invalid_request"
    if not refusal:
        refusal = oracle.first_refusal(game, seat, action, parsed)
        assert oracle.is_allowed(game, seat, action, parsed) == (not refusal), f"`legal` is wrong: {action}"
    request = {"body": body, "headers": draws.some_key(table.chance) | headers}
    reply = table.change(oracle.OPERATION_OF[action], refusal, **request)
    if not refusal:
        oracle.check_that_it_tells(reply.body["events"][0], game, seat, action, parsed)
        table.tally.count("also", "moves_by_token" if "authorization" in headers else "moves_by_host")
    elif refusal == "stale_version" and action != "resign" and chance.random() < 0.5:
        # A refused request has not used up its idempotency key.
        move(table, seat, action, body | {"expected_version": game["version"]}, None, request["headers"])


def play_on(table):
    if table.game["status"] == "active":
        action, body = draws.legal_move(table.game, table.chance)
        version = table.chance.choice([{}, {"expected_version": table.game["version"]}])
        move(table, table.game["turn"]["seat"], action, body | version)


def try_any_move(table):
    action, body = draws.wild_move(table.game, table.chance)
    if table.chance.random() < 0.15:
        body["expected_version"] = table.game["version"] + table.chance.choice([-1, 0, 1])
    move(table, _some_seat(table), action, body)


def try_generated_move(table, bodies):
    action = table.chance.choice([action for action in bodies if action != "resign"])
    move(table, _some_seat(table), action, table.chance.choice(bodies[action]))


def try_as_a_stranger(table):
    """A move that would be fine, from someone who may not make it."""
    game, chance, seat = table.game, table.chance, _some_seat(table)
    action, body = draws.legal_move(game, chance) if "turn" in game else ("resign", {})
    no_tokens = [*table.keyring.retired, *table.keyring.invites.values(), f"seat{seat}_guessed"]
    headers, refusal = chance.choice(
        [
            ({}, "unauthenticated"),
            (bearer(chance.choice(no_tokens)), "unauthenticated"),
            (_as_seat(table, seat)[0] | {"x-api-key": "wrong"}, "unauthenticated"),
            (AS_OTHER_HOST if table.keyring.host else AS_HOST, "forbidden"),
        ]
    )
    move(table, seat, action, body | {"seat": seat}, refusal, headers)


def resign(table):
    chance, seats = table.chance, table.people if table.keyring.host else sorted(table.keyring.tokens)
    seat = chance.choice(seats)
    move(table, seat, "resign", {"expected_version": table.game["version"] - 1})
    move(table, seat, "resign", {})
    table.wait_for_the_bots()
    move(table, seat, "resign", {})


def join(table):
    keyring, game, name = table.keyring, table.game, table.chance.choice(draws.NAMES)
    if not keyring.invites or "previous_game_id" in game:
        body = {"invite": table.chance.choice(keyring.secrets()), "name": name}
        table.ask("joinGame", "unauthenticated", body=body)
        return
    seat, invite = table.chance.choice(sorted(keyring.invites.items()))
    refusal = "unauthenticated" if seat in keyring.tokens else None
    if game.get("result", {}).get("reason") == "cancelled":
        refusal = "game_over"
    reply = table.change(
        "joinGame", refusal, body={"invite": invite, "name": name}, headers=draws.some_key(table.chance)
    )
    if not refusal:
        assert reply.body["seat"] == seat
        assert table.game["players"][seat] == {"seat": seat, "status": "playing", "name": name}
        keyring.take(reply.body)
        assert (table.game["status"] == "active") == (len(keyring.tokens) == len(table.people))


def replace_token(table):
    keyring, seat = table.keyring, table.chance.randrange(len(table.game["players"]))
    if table.is_hurried:
        return  # a timeout could make the fuzzer drop the reply, and with it the token
    refusal = "forbidden" if not keyring.host else None if seat in table.people else "invalid_request"
    request = {"path": {"seat": seat}, "headers": AS_HOST | draws.some_key(table.chance)}
    reply = table.ask("replaceToken", refusal, **request)
    if not refusal:
        assert reply.body.keys() == {"seat", "token" if seat in keyring.tokens else "invite"}
        keyring.take(reply.body)
        table.keep_receipt("replaceToken", request, reply)
        table.assert_unchanged()


def repeat(table):
    if not table.receipts:
        return
    receipt, retired = table.chance.choice(table.receipts), table.keyring.retired
    name, request = receipt.name, receipt.request
    shown = [request["headers"].get("authorization", "").removeprefix("Bearer ")]
    if {*shown, request.get("body", {}).get("invite")} & set(retired):
        table.ask(name, "unauthenticated", **request)
    elif name in oracle.OPERATION_OF.values() and table.chance.random() < 0.3:
        other = request["body"] | {"expected_version": table.game["version"] + 1}
        table.ask(name, "idempotency_key_reused", **request | {"body": other})
    else:
        reply = table.ask(name, **request)
        assert (reply.status, reply.is_replayed) == (receipt.reply.status, True), "a repeat was taken as new"
        now = {"game": table.game} if "game" in reply.body else {}
        assert reply.body == _without(receipt.reply.body, retired) | now
        table.assert_unchanged()
        table.tally.count("also", "repeats")


def _without(body, retired):
    kept = {name: value for name, value in body.items() if value not in retired}
    return kept | ({"seats": [_without(each, retired) for each in body["seats"]]} if "seats" in body else {})


def take_a_hint(table):
    game, seat = table.game, _some_seat(table)
    headers, fields = _as_seat(table, seat)
    refusal = oracle.first_refusal(game, seat, "roll", {})
    if not game["options"]["hints"]:
        refusal = "forbidden"
    elif refusal not in ("game_not_started", "game_over", "not_your_turn"):
        refusal = None
    query = {name: value for name, value in fields.items() if value is not None}
    hint = table.ask("getHint", refusal, query=query, headers=headers).body
    if refusal:
        return
    assert (hint["version"], hint["seat"]) == (game["version"], seat)
    assert all(
        0 <= odds["chance"] <= 1 and odds["target"] in oracle.targets_of(game)
        for odds in hint.get("odds", ())
    )
    moves = [(each["action"], each["body"]) for each in hint["moves"]]
    for action, body in moves:
        if game["fairness"]["dice_mode"] == "table":
            body |= draws.dice_fields(game, action, body, "table", table.chance)
        assert oracle.is_allowed(game, seat, action, body), f"the hint {action} {body} is not legal"
    move(table, seat, *moves[0], headers=headers)


def read(table):
    game, chance = table.game, table.chance
    [tag] = table.ask("getGame").headers["etag"]
    assert table.ask("getGame", headers={"If-None-Match": chance.choice([tag, f"W/{tag}"])}).status == 304
    after, limit = chance.randint(0, game["version"] + 1), chance.randint(1, 5)
    update = table.ask("listEvents", query={"after": after, "limit": limit}).body
    assert update["events"] == [event for event in table.events if after < event["version"] <= after + limit]
    assert (update["game"], "reset" in update) == (game, after > game["version"])
    if game["status"] != "finished":
        table.ask("getRecord", "game_not_over")
    if table.keyring.host:
        query = {"player": table.order["players"][0]["reference"], "status": game["status"]}
        listed = {
            each["id"]: each for each in table.ask("listGames", query=query, headers=AS_HOST).body["games"]
        }
        players = [game["players"][0] | {"reference": query["player"]}, *game["players"][1:]]
        assert listed[game["id"]] == game | {"reference": table.order["reference"], "players": players}
        assert table.ask("listGames", query=query, headers=AS_OTHER_HOST).body == {"games": []}


def vote(table, seat=None):
    game, seat = table.game, _some_seat(table) if seat is None else seat
    headers, body = _as_seat(table, seat)
    if game["status"] != "finished" or game["result"]["reason"] == "cancelled":
        table.ask(
            "voteRematch", "game_over" if "result" in game else "game_not_over", body=body, headers=headers
        )
    elif seat in game.get("rematch_votes", ()):
        update = table.ask("voteRematch", body=body, headers=headers).body
        assert (update["game"], update["events"]) == (game, [])
    else:
        table.change("voteRematch", body=body, headers=headers | draws.some_key(table.chance))
        votes = sorted([*game.get("rematch_votes", ()), seat])
        assert (table.game["rematch_votes"], "next_game_id" in table.game) == (votes, votes == table.people)


def delete(table):
    table.ask("deleteGame", "forbidden", headers=AS_OTHER_HOST)
    if not table.keyring.host:
        return
    call, path = table.api.call, {"game_id": table.game["id"]}
    assert call("deleteGame", path, headers=AS_HOST).status == 204
    for name in ("getGame", "listEvents", "getRecord", "deleteGame"):
        assert call(name, path, headers=AS_HOST).code == "game_not_found"
    for receipt in table.receipts[:3]:
        own = {} if receipt.name == "createGame" else {"path": path | receipt.request.get("path", {})}
        assert call(receipt.name, **receipt.request | own).code == "game_not_found"
    query = {"player": table.order["players"][0]["reference"]}
    listed = call("listGames", query=query, headers=AS_HOST).body["games"]
    assert table.game["id"] not in [game["id"] for game in listed]

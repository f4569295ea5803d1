"""The steps round the play: taking and leaving seats, rematches, a host's decisions, erasure, and a profile's lists."""

from harness.processes import eventually
from tests.groups.random_games import draws, oracle
from tests.groups.random_games.borders import PUBLIC, REALMS
from tests.groups.random_games.people import OFFENSIVE_NAME
from tests.support.playing import bearer

MOST_REOPENINGS, MOST_WITHDRAWALS, LAST_FINISHED = 10, 3, 20


def join(table, seat=None):
    keyring, game, chance = table.keyring, table.game, table.chance
    name = chance.choice(draws.NAMES)
    if not keyring.invites or "previous_game_id" in game:
        table.ask(
            "joinGame",
            "unauthenticated",
            body={"invite": chance.choice([*keyring.secrets(), "invite1_guessed"]), "name": name},
        )
        return
    seat = chance.choice(sorted(keyring.invites)) if seat is None else seat
    refusal = "unauthenticated" if seat in keyring.tokens else "game_over" if "result" in game else None
    if game.get("result", {}).get("reason") == "cancelled":
        refusal = "game_over"
    body, headers, person = {"invite": keyring.invites[seat], "name": name}, draws.some_key(chance), None
    if not refusal and chance.random() < 0.4:
        _try_to_join_wrongly(table, body)
    if not refusal and chance.random() < 0.4:
        seated = next(iter(keyring.persons.values()), None)
        person = table.profiles.new(chance, seated.host if seated else chance.choice([PUBLIC, keyring.host]))
        body, name = chance.choice([body, {"invite": body["invite"]}]), person.name
        headers |= person.headers
    is_nameless = seat not in keyring.references and not (person and person.host)
    if not refusal and keyring.host and is_nameless and chance.random() < 0.4:
        keyring.references[seat] = body["reference"] = f"host's guest {chance.random()}"
        headers |= keyring.host
    reply = table.change("joinGame", refusal, body=body, headers=headers)
    if refusal:
        return
    shown = {"seat": seat, "status": "playing", "name": name} | ({"profile_id": person.id} if person else {})
    assert (reply.body["seat"], table.game["players"][seat]) == (seat, shown)
    assert ("token" in reply.body) == (person is None)
    keyring.take(reply.body, person)
    assert (table.game["status"] == "active") == (len(keyring.tokens) == len(table.people))


def _try_to_join_wrongly(table, body):
    chance, seated = table.chance, list(table.keyring.persons.values())
    table.ask("joinGame", "invalid_request", body=body | {"reference": "not a host's"})
    table.ask(
        "joinGame", "forbidden", body=body | {"reference": "another host's"}, headers=table.keyring.other_host
    )
    offensive = body | {"name": OFFENSIVE_NAME}
    table.ask("joinGame", "name_refused", body=offensive, headers=table.profiles.outsider.headers)
    table.ask(
        "joinGame", "unauthenticated", body=body, headers=bearer(chance.choice(table.profiles.dead_tokens))
    )
    if seated:
        table.ask("joinGame", "already_seated", body=body, headers=chance.choice(seated).headers)
        alien = table.profiles.new(chance, chance.choice([each for each in REALMS if each != seated[0].host]))
        table.ask("joinGame", "forbidden", body=body, headers=alien.headers)
        foe = table.profiles.new(chance, seated[0].host)
        blocker, blocked = chance.sample([foe, chance.choice(seated)], 2)
        table.api.expect("blockProfile", path={"profile_id": blocked.id}, headers=blocker.headers)
        table.ask("joinGame", "forbidden", body=body, headers=foe.headers)


def leave(table, seat=None):
    keyring, seat = table.keyring, table.chance.choice(table.actors) if seat is None else seat
    headers, body = table.as_seat(seat)
    is_guest = seat in keyring.invites and seat in keyring.tokens and table.game["status"] == "waiting"
    refusal = None if is_guest and table.count("seat_reopened", seat) < MOST_REOPENINGS else "cannot_leave"
    table.change("leaveGame", refusal, body=body, headers=headers | draws.some_key(table.chance))
    if refusal:
        return
    assert table.game["players"][seat] == {"seat": seat, "status": "invited"}
    if keyring.references.get(seat) != table.order["players"][seat].get("reference"):
        keyring.references.pop(seat, None)
    _unseat(table, seat)


def come_and_go(table):
    """One guest, once more than is allowed."""
    open_seats = [player["seat"] for player in table.game["players"] if player["status"] == "invited"]
    if len(open_seats) > 1:
        while open_seats[0] not in table.keyring.tokens:
            join(table, open_seats[0])
            leave(table, open_seats[0])
        table.tally.count("also", "last_reopening")


def _unseat(table, seat):
    token, person = table.keyring.unseat(seat)
    if token:
        table.ask("resign", "unauthenticated", body={}, headers=bearer(token))
    if person and not person.is_deleted:
        assert summary_for(table, person) is None


def vote(table, seat=None):
    game, seat = table.game, table.some_seat() if seat is None else seat
    headers, body = table.as_seat(seat)
    if refusal := table.refusal_of_a_vote():
        table.ask("voteRematch", refusal, body=body, headers=headers)
    elif seat in game.get("rematch_votes", ()):
        update = table.ask("voteRematch", body=body, headers=headers).body
        assert (update["game"], update["events"]) == (game, [])
    else:
        table.change("voteRematch", body=body, headers=headers | draws.some_key(table.chance))
        votes = sorted([*game.get("rematch_votes", ()), seat])
        assert (table.game["rematch_votes"], "next_game_id" in table.game) == (votes, votes == table.people)


def vote_while_blocked(table):
    """A block refuses every vote, and hides an earlier one, until it is lifted."""
    persons, chance = table.keyring.persons, table.chance
    if len(persons) < 2 or table.refusal_of_a_vote() or table.game.get("rematch_votes"):
        return
    if chance.random() < 0.7:
        vote(table, chance.choice(table.people))
    blocker, blocked = chance.sample(list(persons.values()), 2)
    request = {"path": {"profile_id": blocked.id}, "headers": blocker.headers}
    table.api.expect("blockProfile", **request)
    for seat in table.people:
        headers, body = table.as_seat(seat)
        table.ask("voteRematch", "forbidden", body=body, headers=headers)
    for seat in persons:
        read_own_lists(table, seat, votes_count=False)
    table.api.expect("unblockProfile", **request)
    for seat in persons:
        read_own_lists(table, seat)
    table.tally.count("also", *["hidden_votes"] * ("rematch_votes" in table.game))


def withdraw(table, seat=None):
    game, seat = table.game, table.some_seat() if seat is None else seat
    headers, fields = table.as_seat(seat)
    request = {"headers": headers, "query": {name: each for name, each in fields.items() if each is not None}}
    if "next_game_id" in game:
        table.ask("withdrawRematch", "rematch_started", **request)
    elif seat not in game.get("rematch_votes", ()):
        update = table.ask("withdrawRematch", **request).body
        assert (update["game"], update["events"]) == (game, [])
    elif table.count("rematch_withdrawn", seat) == MOST_WITHDRAWALS:
        table.ask("withdrawRematch", "too_many_changes", **request)
    else:
        table.change("withdrawRematch", **request)
        assert table.game.get("rematch_votes", []) == [each for each in game["rematch_votes"] if each != seat]


def decline(table):
    """A rematch. Nobody is challenged at a table that takes this step."""
    game, seat = table.game, table.some_seat()
    headers, body = table.as_seat(seat)
    refusal = "nothing_to_decline" if table.refusal_of_a_vote() or "next_game_id" in game else None
    reply = table.change("declineGame", refusal, body=body, headers=headers | draws.some_key(table.chance))
    if not refusal:
        assert [(each["type"], each["seat"]) for each in reply.body["events"]] == [("rematch_declined", seat)]
        assert "rematch_votes" not in table.game
        vote(table)
        read_own_lists(table)


def waver(table):
    seat = table.some_seat()
    for _ in range(MOST_WITHDRAWALS + 1):
        vote(table, seat)
        withdraw(table, seat)


def end(table):
    game, chance = table.game, table.chance
    winners = chance.sample(range(len(game["players"]) + 1), chance.choice([0, 1, 1, 1, 2]))
    winners = [min(seat, 3) for seat in winners]
    in_the_game = {player["seat"] for player in game["players"] if player["status"] != "left"}
    refusal = "game_over" if "result" in game else None if in_the_game >= set(winners) else "invalid_request"
    table.ask("endGame", "forbidden", body={"winners": winners}, headers=table.keyring.other_host)
    headers = table.host_or_admin() | draws.some_key(chance)
    table.change("endGame", refusal, body={"winners": winners}, headers=headers)
    if not refusal:
        result = {"winners": sorted(set(winners)), "reason": "host_decision" if winners else "cancelled"}
        assert table.game["result"] == result
        table.check_log("endGame", headers)


def erase(table, seat=None):
    """By the host, or by deleting a profile."""
    keyring, chance, before = table.keyring, table.chance, table.game
    deletable = [seat for seat, person in keyring.persons.items() if person is not table.regular]
    if table.has_a_short_clock or not (seats := [*keyring.references, *deletable, *deletable]):
        return
    seat = chance.choice(seats) if seat is None else seat
    dates = _dates_of_finished_games(table)
    person = keyring.persons[seat] if seat in deletable else None
    if person and (person.host or seat not in keyring.references or chance.random() < 0.5):
        table.profiles.delete(person, chance)
        table.tally.count("also", "deleted_players")
    else:
        _erase_as_host(table, keyring.references[seat])
    reference = keyring.references.pop(seat, None)
    table.catch_up()
    table.wait_for_the_bots()
    assert table.count("player_erased", seat) == 1
    player, was = table.game["players"][seat], before["players"][seat]
    assert (player["erased"], player["status"]) == (True, was["status"] if "result" in before else "left")
    if before["status"] != "active":
        assert table.game["result"] == before.get("result", {"winners": [], "reason": "cancelled"})
    for game_id in keyring.games:
        assert table.api.expect("getGame", path={"game_id": game_id}).body["players"][seat]["erased"]
    assert dates.items() <= _dates_of_finished_games(table).items(), "an erasure has changed a game's dates"
    table.tally.count("also", *["erasures_in_finished_games"] * bool(dates))
    if reference:
        assert table.ask("listGames", query={"player": reference}, headers=keyring.host).body == {"games": []}
    if seat in keyring.invites:
        keyring.retired.append(keyring.invites.pop(seat))
    _unseat(table, seat)


def _dates_of_finished_games(table):
    games = [table.api.expect("getGame", path={"game_id": each}).body for each in table.keyring.games]
    return {game["id"]: (game["updated_at"], game["expires_at"]) for game in games if "result" in game}


def _erase_as_host(table, reference):
    def erased(headers):
        return table.api.expect("erasePlayer", body={"player": reference}, headers=headers).body["games"]

    as_host = table.keyring.host | draws.some_key(table.chance)
    assert (erased(table.keyring.other_host), erased(as_host)) == (0, len(table.keyring.games))
    assert erased(as_host) == (len(table.keyring.games) if "Idempotency-Key" in as_host else 0)


def summary_for(table, person):
    home = table.ask("listMyGames", headers=person.headers)
    order = [(each["needs_you"], each["updated_at"]) for each in map(oracle.with_times, home.body["games"])]
    assert order == sorted(order, reverse=True)
    # An older game stays listed while it waits for a rematch vote.
    done_with = [
        each for each in home.body["games"] if each["status"] == "finished" and not each["needs_you"]
    ]
    assert len(done_with) <= LAST_FINISHED
    return next((each for each in home.body["games"] if each["id"] == table.game["id"]), None)


def read_own_lists(table, seat=None, votes_count=True):
    if not table.keyring.persons:
        return
    seat = table.chance.choice(sorted(table.keyring.persons)) if seat is None else seat
    person = table.keyring.persons[seat]
    states = oracle.states_of_this_turn(table.game, table.events)

    def current_summary():
        row = summary_for(table, person)
        is_current = row and states.get(row["version"]) == row["updated_at"]
        return is_current and not oracle.awaits_its_ratings(row) and row

    # Only a request's reply promises that its change is listed. Ratings come later in any case.
    is_promised = table.answered_version == table.game["version"] and "rated" not in table.game["options"]
    summary = eventually(current_summary, 0 if is_promised else 30, "the home screen is up to date")
    shown = {name: summary[name] for name in ("version", "updated_at")}
    assert summary == oracle.summary_of(table.game | shown, seat, votes_count)
    if "result" in table.game:
        latest = oracle.summary_of(table.game, seat, votes_count)
        eventually(lambda: latest in _history(table, person, 5), what="the game is in the history")


def _history(table, person, pages):
    query = {"limit": table.chance.randint(1, 3)}
    for _ in range(pages):
        page = table.ask("listHistory", query=query, headers=person.headers).body
        assert all(each["status"] == "finished" for each in page["games"])
        yield from page["games"]
        if "next_cursor" not in page:
            return
        query = query | {"cursor": page["next_cursor"]}


def review(table):
    found = table.ask("getReview").body
    first_events = {event["version"]: event for event in reversed(table.events)}
    moves = [
        (version, each["seat"])
        for version, each in first_events.items()
        if each["type"] in oracle.MOVE_EVENTS
    ]
    assert [(move["version"], move["seat"]) for move in found["moves"]] == sorted(moves)
    assert all(move["given_away"] >= 0 and 0 <= move["win_chance"] <= 1 for move in found["moves"])
    for player in found["players"]:
        own = [move for move in found["moves"] if move["seat"] == player["seat"]]
        assert all(
            abs(player[name] - sum(move[name] for move in own)) < 0.01 for name in ("luck", "given_away")
        )

"""Lost connections and replies, refusals, and unusual places to be served from."""

import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from harness.processes import Service, eventually
from tests.faults.support.setups import frozen
from tests.groups.browser.support.visitor import HOME_NETWORK_HOST
from tests.support.playing import API_KEYS, AS_HOST, Guest, Match, client_for

LOST = "No connection. Trying again…"


def test_a_move_made_without_a_connection_arrives_when_it_is_back(visit, new_instance, http):
    with new_instance() as instance, client_for(instance) as its_http:
        match = Match(its_http, dice_mode="seeded", seed="example")
        ada, ben = visit(None).sit_at(match, [0]), visit(None).sit_at(match, [1])
        match.http = http
        instance.kill()
        for visitor in (ada, ben):
            visitor.expect_failed_requests()
            expect(visitor.page.get_by_role("alert")).to_have_text(LOST)
        ben.button("Roll").click()
        with ada.page.expect_response("**/stream*", timeout=120_000):
            instance.start()
        for visitor in (ada, ben):
            expect(visitor.log().get_by_text("Ben rolls")).to_have_text(["Ben rolls 2, 1, 2, 4, 6."])
            expect(visitor.page.get_by_role("alert")).to_have_count(0)
        match.refresh()
        match.move("reroll", {"positions": [1, 3]})
        expect(ada.button("Die 2: 5")).to_be_visible()


def test_the_clock_shows_the_time_that_an_outage_gives_back(visit):
    with Service() as alone, client_for(alone) as http:
        match = Match(http, turn_seconds=600)
        both, before = visit(None).sit_at(match), match.game["turn"]["deadline"]
        with frozen(alone):
            time.sleep(5)
        eventually(lambda: match.refresh()["turn"]["deadline"] > before)
        deadline = datetime.fromisoformat(match.game["turn"]["deadline"]).timestamp()

        def clock_is_right():
            minutes, seconds = map(int, re.findall(r"\d+", both.page.get_by_role("timer").text_content()))
            return abs(60 * minutes + seconds - (deadline - time.time())) < 1.5

        eventually(clock_is_right)
        both.page.goto("about:blank")


def lose_first_reply(visitor, pattern):
    """The service acts, but the browser hears nothing. Returns the requests as they are made."""
    sent = []

    def lose(route):
        sent.append(route.request)
        if len(sent) > 1:
            return route.continue_()
        route.fetch()
        return route.abort()

    visitor.expect_failed_requests()
    visitor.page.route(pattern, lose)
    return sent


def test_a_move_whose_reply_is_lost_is_made_once(visit, http):
    match = Match(http, first_seat=0)
    match.move("roll")
    ada = visit(None).sit_at(match, [0])
    sent = lose_first_reply(ada, "**/reroll")
    ada.button("Roll").click()
    expect(ada.button("Roll again 1 left")).to_be_enabled()
    assert [request.post_data_json["expected_version"] for request in sent] == [2, 2]
    assert sent[1].response().headers["idempotent-replayed"] == "true"
    assert match.refresh()["version"] == 3
    expect(ada.log().get_by_text("Ada rolls")).to_have_count(2)


@pytest.mark.parametrize("profiles", ["on", "off"])
def test_a_seat_is_not_lost_with_the_reply_to_join_and_a_reload(visit, request, profiles):
    http = request.getfixturevalue("http" if profiles == "on" else "http_without_profiles")
    match = Match(http, players=[{"name": "Ada"}, {"invite": True}], first_seat=1)
    ben = visit(None)
    ben.expect_failed_requests()
    ben.open_invite(match)
    ben.page.route("**/join", lambda route: (route.fetch(), route.abort()))
    ben.button("Join").click()
    expect(ben.page.get_by_role("alert")).to_have_text(LOST)
    address = ben.page.url
    ben.page.goto("about:blank")
    ben.page.unroute_all(behavior="ignoreErrors")
    ben.page.goto(address)
    ben.button("Roll").click()
    expect(ben.button("Roll again 2 left")).to_be_enabled()


def test_a_failed_read_in_the_background_is_tried_again_and_the_board_stays(visit, http):
    match = Match(http, first_seat=1)
    ada = visit(None).sit_at(match, [0])
    ada.expect_failed_requests()
    for status in (500, 403):  # the service's own, and a proxy's
        ada.page.route("**/events*", lambda route, _, status=status: route.fulfill(status=status))
        ada.page.evaluate("dispatchEvent(new Event('offline'))")  # it makes the table look at once
        expect(ada.page.get_by_role("alert")).to_have_text("The service has a problem. Trying again…")
        expect(ada.heading("Ben is on turn")).to_be_visible()
        ada.page.unroute_all(behavior="ignoreErrors")
        expect(ada.page.get_by_role("alert")).to_have_count(0)
    match.move("roll")
    expect(ada.log()).to_contain_text("Ben rolls")

    ada.page.route("**/events*", lambda route: route.fulfill(status=500), times=1)
    ada.page.reload()
    ada.button("Try again").click()
    ada.wait_for(match.game)


def test_a_search_outlasts_a_failed_read(visit, http):
    ada, terms = Guest(http), {"ruleset": "duel", "turn_seconds": 4321}
    seek, visitor = ada.ask("POST", "/v1/seeks", json=terms).json(), visit(None)
    visitor.expect_failed_requests()
    visitor.page.route("**/seeks/*?wait=*", lambda route: route.fulfill(status=500), times=1)
    with visitor.page.expect_response(lambda reply: reply.status == 500):
        visitor.sign_in(ada, f"seek={seek['id']}")
    assert Guest(http, "Ben").ask("POST", "/v1/seeks", json=terms).json()["game_id"] == visitor.game_id()


def test_a_move_on_an_outdated_picture_is_not_made(visit, http):
    match = Match(http, first_seat=0)
    match.move("roll")
    ada = visit(None)
    ada.page.route("**/stream*", lambda route: None)  # it hangs, as in a tunnel
    ada.context.add_init_script("setInterval = () => 0")  # and the next routine check is not due
    ada.sit_at(match, [0])
    ada.expect_failed_requests()
    match.move("reroll", {"positions": [0]})
    ada.button("Roll").click()
    expect(ada.page.get_by_role("alert")).to_contain_text("The game had moved on")
    expect(ada.button("Roll again 1 left")).to_be_enabled()
    assert match.refresh()["version"] == 3


def test_a_game_that_went_back_to_a_backup_replaces_what_is_shown(visit, http, redis_server):
    match = Match(http, dice_mode="seeded", seed="example")
    match.move("roll")
    with redis_server.client() as redis:
        backup = {key: redis.dump(key) for key in redis.scan_iter(f"*{match.id}*")}
        match.move("reroll", {"positions": [1, 3]})
        ben = visit(None).sit_at(match, [1])
        for key, value in backup.items():
            redis.restore(key, 600_000, value, replace=True)
    ben.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ben.button("Die 2: 1")).to_be_visible()
    expect(ben.button("Roll again 2 left")).to_be_enabled()
    expect(ben.log().get_by_text("Ben rolls")).to_have_count(1)


def test_where_creation_is_closed_the_table_says_so_and_invites_still_work(visit, new_instance):
    with new_instance(api_keys=API_KEYS) as closed, client_for(closed) as http:
        ben = visit(closed.url)
        ben.expect_failed_requests()
        ben.button("Play").click()
        expect(ben.page.get_by_role("alert")).to_contain_text("only its own apps start games")

        match = Match(http, players=[{"name": "Ada"}, {"invite": True}], headers=AS_HOST, first_seat=1)
        ben.page.goto(f"{closed.url}/#game={match.id}&invite={match.invites[1]}")
        ben.button("Join").click()
        expect(ben.button("Roll")).to_be_enabled()

        assert http.delete(match.path, headers=AS_HOST).status_code == 204
        expect(ben.page.get_by_role("alert")).to_contain_text("There is no such game")
        ben.page.reload()
        ben.page.get_by_role("link", name="New game").click()
        expect(ben.button("Play")).to_be_visible()
        expect(ben.heading("Your games")).to_have_count(0)


def test_a_limit_is_told_as_one_and_not_as_a_lost_connection(visit, new_instance):
    with new_instance(profiles="off", rate_limits="on", creations_per_address=1) as limited:
        ada = visit(limited.url)
        ada.expect_failed_requests()
        ada.start()
        ada.go_home()
        ada.button("Play").click()
        expect(ada.page.get_by_role("alert")).to_have_text(
            re.compile(r"Too many requests. Please try again in \d+")
        )
        ada.page.route(
            "**/rulesets", lambda route: route.fulfill(status=429, headers={"retry-after": "1"}), times=1
        )
        ada.page.reload()
        expect(ada.page.get_by_role("alert")).to_have_text("Too many requests. Waiting a moment…")
        expect(ada.button("Play")).to_be_visible()


def test_on_a_home_network_without_https_or_storage(visit, service):
    ada = visit(None, pace=None)
    ada.context.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error() } })")
    ada.page.goto(f"http://{HOME_NETWORK_HOST}:{service.port}")
    assert not ada.page.evaluate("isSecureContext")
    ada.start(against=["Invite"])
    ada.button("Copy").click()
    expect(ada.button("Copied")).to_be_visible()
    ada.button("Cancel the game").click()
    expect(ada.page.locator(".verdict")).to_contain_text("The game was cancelled.")


def test_under_a_path_prefix(visit, service):
    ada, strays = visit(None), []
    prefixed = f"{service.url}/games/dice/"

    def strip_prefix(route):
        if not route.request.url.startswith(prefixed):
            strays.append(route.request.url)
        route.continue_(url=route.request.url.replace(prefixed, f"{service.url}/"))

    ada.page.route("**/*", strip_prefix)
    ada.page.goto(prefixed)
    ada.start("kingdom", against=["Invite"])
    assert ada.page.get_by_label("Invite for").input_value().startswith(f"{prefixed}#game=")
    ada.button("Cancel the game").click()
    expect(ada.heading("Nobody wins")).to_be_visible()
    assert strays == []

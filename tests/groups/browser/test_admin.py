"""The admins' console."""

import re

import pytest
from playwright.sync_api import expect

from harness.processes import RedisServer, Service, eventually
from tests.groups.browser.support.layout import FIND_FLAWS
from tests.groups.browser.support.visitor import DESKTOP, PHONE
from tests.support.playing import (
    ADMIN_KEY,
    ADMIN_KEYS,
    API_KEYS,
    AS_ADMIN,
    HOST_KEY,
    Guest,
    Match,
    problem_of,
)
from tests.support.seeking import MatchedGame, Seeker

MARKUP = "<img src=x>&amp;$&"
RATED = {"ruleset": "duel", "turn_seconds": 86_400}


@pytest.fixture(scope="module")
def redis_server():
    """Its own, since the console lists everybody's reports."""
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def service(redis_server, host_origin):
    settings = {"api_keys": API_KEYS, "admin_keys": ADMIN_KEYS, "table_frame_ancestors": host_origin}
    with Service(redis_server.url, open_creation="true", profiles="open", **settings) as instance:
        yield instance
        assert '"level":"error"' not in instance.log()


@pytest.fixture(autouse=True)
def no_open_reports(http):
    while left := reports(http):
        for each in left:
            assert http.post(f"/v1/admin/reports/{each['id']}/close", json={}, headers=AS_ADMIN).is_success


@pytest.fixture
def console(visit, service):
    """Signs an admin in, at a place."""

    def console(place="", url=service.url, **options):
        admin = visit(f"{url}/admin#{place}", **options)
        sign_in(admin, ADMIN_KEY)
        expect(admin.button("Sign out")).to_be_visible()
        return admin

    return console


def sign_in(admin, key):
    admin.page.get_by_label("Admin's key").fill(key)
    admin.button("Sign in").click()


def reports(http, **filters):
    return http.get("/v1/admin/reports", params=filters, headers=AS_ADMIN).json()["reports"]


def report(reporter, about, reason="name", **more):
    reply = reporter.ask("POST", "/v1/reports", json={"profile_id": about.id, "reason": reason, **more})
    assert reply.status_code == 201, reply.text


def rated_win(http, name):
    """A new profile that has won a rated game and is reported for it, with the loser and the game."""
    winner, loser = Seeker(http, name), Seeker(http, "Loser")
    match = MatchedGame([winner, loser], RATED)
    first = match.game["turn"]["seat"]
    while match.game["turn"]["seat"] == first:
        match.play(moves=1)
    match.move("roll")
    match.resign(loser)
    winner.rating(games=1)
    eventually(lambda: [game["status"] for game in winner.games()] == ["finished"])
    report(loser, winner, "cheating", game_id=match.id, text=f"{MARKUP} " + "W" * 80)
    return winner, loser, match


def confirm(admin, success):
    admin.button("Yes").click()
    expect(admin.page.locator("main > .success")).to_have_text(success)


def test_only_an_admins_key_opens_it_and_only_for_that_tab(visit, service):
    admin = visit(f"{service.url}/admin/#list=log", locale="de")
    admin.expect_failed_requests()
    for key, words in (("x" * 40, "no admin's key"), (HOST_KEY, "a host's key"), ("ключ", "no admin's key")):
        sign_in(admin, key)
        expect(admin.page.get_by_role("alert")).to_contain_text(words)
    assert admin.page.evaluate("sessionStorage.length") == 0
    sign_in(admin, f" {ADMIN_KEY} ")
    expect(admin.heading("Admins' actions")).to_be_visible()
    admin.page.reload()
    expect(admin.heading("Admins' actions")).to_be_visible()
    expect(admin.page.locator("html")).to_have_attribute("lang", "en")
    assert ADMIN_KEY not in f"{admin.page.url} {admin.context.storage_state()}"

    other_tab = admin.context.new_page()
    other_tab.goto(admin.page.url)
    expect(other_tab.get_by_label("Admin's key")).to_be_visible()
    admin.button("Sign out").click()
    expect(admin.page.get_by_label("Admin's key")).to_be_empty()
    assert admin.page.evaluate("sessionStorage.length") == 0

    admin.page.evaluate("sessionStorage['dicehall.adminKey'] = 'one that has been replaced'")
    admin.page.reload()
    expect(admin.page.get_by_role("alert")).to_contain_text("no longer accepts")
    assert admin.page.evaluate("sessionStorage.length") == 0


def test_a_report_is_worked_through_and_the_log_tells_of_it(console, http):
    cheat, loser, match = rated_win(http, MARKUP)
    report(Guest(http), cheat)
    report(cheat, loser, "stalling")
    admin = console()
    page = admin.page
    expect(page.locator(".rows b")).to_have_text([MARKUP, MARKUP, "Loser"])
    expect(page.locator("blockquote")).to_contain_text(MARKUP)
    admin.link(MARKUP).first.click()
    expect(admin.heading(MARKUP)).to_be_visible()
    expect(admin.rows("Open reports").locator(".tag")).to_have_text(["Cheating", "Name"])
    expect(page.get_by_text(f"Duel rating {cheat.rating(1)['rating']}")).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)

    for label, screen in (("Watch", "main.game"), ("Review", "main.review")):
        with admin.context.expect_page() as opened:
            admin.link(label).click()
        opened.value.locator(screen).wait_for()
        assert opened.value.evaluate("sessionStorage['dicehall.adminKey']") is None
        opened.value.close()

    admin.button("Void").click()
    confirm(admin, "The game is voided.")
    assert match.refresh()["result"]["voided"]
    expect(admin.button("Void")).to_have_count(0)

    admin.button("Reset name").click()
    confirm(admin, "The name is reset.")
    neutral = cheat.get("/v1/me")["name"]
    assert neutral != MARKUP
    expect(admin.heading(neutral)).to_be_visible()

    admin.button("Close report").first.click()
    page.get_by_label("Note").fill(MARKUP)
    confirm(admin, "The report is closed.")
    expect(admin.rows("Open reports").locator(".tag")).to_have_text(["Name"])
    expect(admin.rows("Closed reports")).to_contain_text(f"note: {MARKUP}")
    assert [each["note"] for each in reports(http, status="closed", profile_id=cheat.id)] == [MARKUP]

    admin.link("Log").click()
    for row, words in enumerate(("Close report", "Reset name", "Void game")):
        expect(page.locator(".rows > li").nth(row)).to_contain_text(re.compile(f"{words}.*by root"))
    admin.link(f"Game {match.id}").click()
    expect(page.get_by_text("Voided", exact=True)).to_be_visible()


def test_a_ban_has_its_reason_and_length_and_can_be_lifted(console, http):
    cheat, _, match = rated_win(http, "Cheat")
    admin = console(f"profile={cheat.id}")
    admin.button("Ban").click()
    admin.page.get_by_label("Reason").fill(MARKUP)
    admin.pick("Length", "1 day")
    with admin.page.expect_request("**/ban") as sent:
        confirm(admin, "The profile is banned.")
    assert sent.value.post_data_json == {"reason": MARKUP, "seconds": 86_400, "void_wins": False}
    assert cheat.get("/v1/me")["ban"].keys() == {"reason", "until"}
    expect(admin.page.get_by_text("Banned until")).to_contain_text(MARKUP)

    admin.button("Lift ban").click()
    confirm(admin, "The ban is lifted.")
    assert "ban" not in cheat.get("/v1/me")

    admin.button("Ban").click()
    admin.page.get_by_label("Reason").fill("Again")
    admin.pick("Length", "No end")
    admin.page.get_by_label("Void its rated wins").check()
    confirm(admin, "The profile is banned.")
    expect(admin.page.get_by_text("Banned without end: Again")).to_be_visible()
    assert cheat.get("/v1/me")["ban"] == {"reason": "Again"}
    eventually(lambda: match.refresh()["result"].get("voided"))


def test_nothing_changes_without_a_yes(console, http):
    cheat, _, _ = rated_win(http, "Cheat")
    admin, methods = console(f"profile={cheat.id}"), set()
    admin.page.on("request", lambda request: methods.add(request.method))

    def decline(*labels):
        for label in labels:
            admin.button(label).click()
            admin.button("Cancel").click()
            expect(admin.page.locator("dialog")).to_have_count(0)

    decline("Reset name", "Ban", "Delete", "Close report", "Void")
    admin.button("Ban").click()
    admin.button("Yes").click()  # with no reason
    admin.page.goto(f"{http.base_url}/admin#game={Match(http).id}")
    decline("End", "Delete")
    assert methods == {"GET"}


def test_a_game_and_a_profile_are_looked_up_and_removed(console, http):
    ada = Guest(http, "Ada")
    match = ada.against(Guest(http, "Ben"))
    admin = console()
    admin.expect_failed_requests()

    def look_up(text):
        admin.link("Look up").click()
        admin.page.get_by_role("textbox").fill(text)
        admin.button("Find").click()

    for nothing in ("nothing", "..", "a/b?c", match.id[::-1]):
        look_up(nothing)
        expect(admin.page.get_by_role("alert")).to_have_text("No profile and no game has this id.")
        admin.link("Log").click()
    look_up(f"{http.base_url}/#game={match.id}")
    admin.button("End").click()
    confirm(admin, "The game is cancelled.")
    assert match.refresh()["result"]["reason"] == "cancelled"
    admin.link("Ada").click()
    expect(admin.heading("Ada")).to_be_visible()

    look_up(match.id)
    admin.button("Delete").click()
    confirm(admin, "The game is deleted.")
    problem_of(http.get(match.path), 404, "game_not_found")
    look_up(f" {ada.id} ")
    admin.button("Delete").click()
    confirm(admin, "The profile is deleted.")
    expect(admin.page.get_by_text("No profile has this id.")).to_be_visible()
    problem_of(ada.ask("GET", "/v1/me"), 401, "unauthenticated")


def test_a_long_list_comes_in_pages_and_a_failure_can_be_tried_again(console, http):
    reporter, names = Guest(http), ["Ann", "Bob", "Cy"]
    for name in names:
        report(reporter, Guest(http, name))
    admin = console("list=log")
    admin.expect_failed_requests()
    page = admin.page
    page.route("**/reports?*", lambda route: route.continue_(url=f"{route.request.url}&limit=2"))
    admin.link("Open").click()
    expect(page.locator(".rows b")).to_have_text(names[:2])

    admin.button("Close report").first.click()
    admin.context.set_offline(True)
    admin.button("Yes").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("did not answer")
    admin.context.set_offline(False)
    confirm(admin, "The report is closed.")

    page.route("**/reports?*", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), times=1)
    admin.button("Show more").click()
    expect(page.get_by_role("alert")).to_contain_text("502")
    admin.button("Try again").click()
    expect(page.locator(".rows b")).to_have_text(names[1:])
    expect(admin.button("Show more")).to_have_count(0)


def test_the_keyboard_is_enough(visit, service, http):
    rude = Guest(http, "Rude")
    report(Guest(http), rude)
    admin = visit(f"{service.url}/admin", viewport=DESKTOP)
    page, keyboard = admin.page, admin.page.keyboard

    def reach(target, key="Enter"):
        element = target.element_handle()
        assert page.evaluate("document.activeElement != document.body"), "the focus was lost"
        for _ in range(20):
            if element.evaluate("element => element == document.activeElement"):
                return keyboard.press(key)
            keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    expect(page.get_by_label("Admin's key")).to_be_focused()
    keyboard.type(f"{ADMIN_KEY}\n")
    reach(admin.link("Rude"))
    reach(admin.button("Delete"))
    keyboard.press("Escape")
    expect(admin.button("Delete")).to_be_focused()
    reach(admin.button("Ban"))
    reach(page.get_by_label("Reason"), "x")
    reach(page.get_by_role("radio", name="7 days"), "ArrowRight")
    expect(page.get_by_role("radio", name="30 days")).to_be_checked()
    reach(admin.button("Yes"))
    expect(admin.button("Lift ban")).to_be_focused()
    expect(page.locator("[aria-live]")).to_have_text("The profile is banned.")
    reach(admin.button("Close report"))
    reach(admin.button("Yes"))
    expect(admin.heading("Rude")).to_be_focused()
    assert (reports(http), rude.get("/v1/me")["ban"]["reason"]) == ([], "x")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_screen_can_be_read_and_used(visit, service, http, viewport):
    cheat, loser, match = rated_win(http, "W" * 40)
    report(cheat, loser, "other", text="שלום, this is written both ways")
    admin = visit(f"{service.url}/admin", viewport=viewport)
    admin.expect_failed_requests()
    page = admin.page

    def check(landmark):
        expect(landmark.first).to_be_visible()
        expect(page.get_by_text("Loading…")).to_have_count(0)
        assert page.evaluate(FIND_FLAWS) == []
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert admin.ask_axe() == {}, scheme

    sign_in(admin, "wrong")
    check(page.get_by_role("alert"))
    sign_in(admin, ADMIN_KEY)
    check(admin.link("Loser"))
    admin.button("Close report").last.click()
    check(page.get_by_label("Note"))
    confirm(admin, "The report is closed.")
    admin.link(cheat.name).click()
    admin.button("Ban").click()
    page.get_by_label("Reason").fill("Boosting")
    check(page.get_by_label("Reason"))
    confirm(admin, "The profile is banned.")
    check(admin.button("Lift ban"))
    admin.link("Game").click()
    check(page.get_by_text(match.id))
    for tab, heading in (("Closed", "Closed reports"), ("Look up", "Look up"), ("Log", "Admins' actions")):
        admin.link(tab).click()
        check(admin.heading(heading))


def test_not_even_a_site_that_may_frame_the_table_can_frame_it(visit, http, host_origin):
    admin = visit(None).open_framed(host_origin, f"{http.base_url}/admin")
    eventually(lambda: admin.tab.evaluate("true") and admin.complaints)
    assert "frame-ancestors 'none'" in admin.complaints.pop()
    policy = http.get("/admin").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_it_works_without_the_table(console, http, redis_server):
    match = Match(http)
    with Service(redis_server.url, admin_keys=ADMIN_KEYS, table="off") as without:
        admin = console(f"game={match.id}", without.url)
        with admin.context.expect_page() as opened:
            admin.link("Events").click()
        expect(opened.value.locator("body")).to_contain_text(f'"game":{{"id":"{match.id}"')
        expect(admin.link("Watch")).to_have_count(0)

"""The profile screen: the name, the figures, the history, the data, and other devices."""

import json
import re

from playwright.sync_api import expect

from tests.support.playing import Guest, bearer

SIGNED_OUT = "This device was signed out"


def transfer_code(guest):
    return guest.ask("POST", "/v1/me/transfer-codes").json()["transfer_code"]


def on_another_device(guest):
    """The headers of a second session."""
    return bearer(
        guest.http.post("/v1/sessions", json={"transfer_code": transfer_code(guest)}).json()["token"]
    )


def test_the_figures_the_history_page_by_page_and_the_data(visit, http):
    guest = Guest(http)
    for number in range(12):
        match = guest.create({"name": f"Rival {number}"}, first_seat=0)
        match.move("roll")
        match.move("resign", seat=int(number not in (0, 5)))
    guest.create({"bot": "easy"}, ruleset="kingdom", first_seat=0).move("resign", seat=0)
    ada = visit(None).sign_in(guest)
    ada.link("All finished games").click()
    figures = ada.page.locator(".figures div")
    expect(figures).to_have_text(
        ["Won against people10 of 12", "Most wins in a row6", "Won against bots0 of 1"]
    )
    expect(ada.rows("History")).to_have_count(10)
    ada.button("Show more").click()
    rivals = [f"Rival {number}" for number in reversed(range(12))]
    expect(ada.rows("History").locator(".opponents")).to_have_text(["Bot (Easy)", *rivals])
    expect(ada.rows("History").last).to_contain_text("Lost")
    expect(ada.button("Show more")).to_have_count(0)

    expect(ada.page.locator(".profile-id")).to_have_text(guest.id)
    with ada.page.expect_download() as download:
        ada.button("Download my data").click()
    data = json.loads(download.value.path().read_text())
    assert (data["profile"]["id"], len(data["games"])) == (guest.id, 13)

    ada.link("Review: Rival 11").click()
    expect(ada.page).to_have_url(re.compile(f"#review={match.id}"))


def test_the_name_field_shows_the_name_that_the_profile_has(visit, http):
    guest = Guest(http)
    ada = visit(None).sign_in(guest, "profile=me")
    name = ada.page.get_by_label("Your name")
    for blank in ("", "   "):
        name.fill(blank)
        ada.button("Save").click()
        expect(ada.page.get_by_role("alert")).to_have_text("Please enter a name.")
    name.fill(" Ada  L. ")
    ada.button("Save").click()
    expect(ada.page.get_by_role("status")).to_contain_text("Saved")
    assert name.input_value() == guest.get("/v1/me")["name"] == "Ada L."

    name.fill("Never saved")
    expect(ada.page.get_by_role("status")).to_have_count(0)
    guest.ask("PATCH", "/v1/me", json={"name": "From afar"})
    ada.go_home()
    expect(name).to_have_value("From afar")
    guest.ask("PATCH", "/v1/me", json={"name": "Later still"})
    ada.button("Play").click()
    expect(ada.page.locator(".name").first).to_have_text("Later still")


def test_a_profile_is_moved_to_another_device_and_deleted(visit, http):
    guest = Guest(http, "Ada L.")
    match = guest.create({"invite": True})
    phone = visit(None).sign_in(guest, "profile=me")
    phone.button("Get a code").click()
    link = phone.page.get_by_label("The code as a link").input_value()

    laptop = visit(link + "0")
    laptop.expect_failed_requests()
    laptop.button("Use it").click()
    expect(laptop.page.get_by_role("alert")).to_have_text("That code is wrong, used or too old.")
    laptop.page.goto(link)
    code = phone.page.locator(".transfer-code").inner_text()
    expect(laptop.page.get_by_label("Code from")).to_have_value(code)
    assert code not in laptop.page.url
    laptop.button("Use it").click()
    expect(laptop.page.get_by_label("Your name")).to_have_value("Ada L.")
    laptop.page.locator(".game-row").click()
    laptop.button("New invite for Player 2").click()
    ben = visit(laptop.page.get_by_label("Invite for").input_value())
    ben.button("Join").click()
    assert ben.game_id() == match.id

    phone.expect_failed_requests()
    laptop.go_home()
    laptop.link("Profile").click()
    laptop.button("Sign out my other devices").click()
    expect(laptop.page.get_by_role("status")).to_contain_text("Only this device")
    phone.page.reload()
    expect(phone.page.get_by_role("dialog", name=SIGNED_OUT)).to_contain_text("“Ada L.”")
    phone.button("OK").click()
    phone.go_home()
    expect(phone.page.locator(".game-row")).to_have_count(0)
    assert phone.start() != match.id, "it goes on as a new guest"

    token = laptop.token()
    laptop.page.get_by_text("Delete my profile").click()
    laptop.button("Yes, delete it").click()
    expect(laptop.button("Play")).to_be_visible()
    expect(laptop.page.get_by_label("Your name")).to_have_value("")
    expect(laptop.page.locator(".game-row, dialog")).to_have_count(0)
    assert http.get("/v1/me", headers=bearer(token)).status_code == 401
    assert "Ada" not in laptop.page.evaluate("JSON.stringify(localStorage)")
    expect(ben.heading("You win")).to_be_visible()
    expect(ben.page.locator(".name").last).to_have_text("Player 1")


def test_another_profile_replaces_this_one_only_after_a_question(visit, http):
    guest, other = Guest(http), Guest(http, "Ben")
    guest.create({"name": "Cleo"})
    guest.create({"name": "Cleo"}).move("resign", seat=1)
    ada, code = visit(None).sign_in(guest, "profile=me"), transfer_code(other)
    ada.page.get_by_label("Code from").fill(code)
    ada.button("Use it").click()
    losses = ada.page.get_by_role("list", name="What you would lose").get_by_role("listitem")
    expect(losses).to_have_text(["1 game under way", "1 finished game"])
    ada.button("Keep my profile").click()

    for kind in ("link", "transfer"):
        ada.page.goto(f"{http.base_url}/#{kind}={code}")
        if kind == "transfer":
            ada.button("Use it").click()
        expect(ada.page.get_by_text("it has “Ada”")).to_be_visible()
        assert ada.token() == guest.token
    ada.button("Replace it").click()
    expect(ada.page.get_by_label("Your name")).to_have_value("Ben")


def test_nothing_looks_done_on_a_device_that_was_signed_out(visit, http):
    ada = visit(None)
    ada.expect_failed_requests()
    # Otherwise the list of games could bring the news before the press does.
    ada.page.route("**/me/games*", lambda route: route.fulfill(json={"games": [], "seeks": []}))

    def delete():
        ada.page.get_by_text("Delete my profile").click()
        ada.button("Yes, delete it").click()

    def rename():
        ada.page.get_by_label("Your name").fill("Eve")
        ada.button("Save").click()

    def sign_out_at_a_change(route):
        """Any earlier, a read that is still on its way would bring the news."""
        if route.request.method != "GET":
            http.delete("/v1/me/other-sessions", headers=elsewhere)
        route.fallback()

    ada.page.route("**/v1/**", sign_out_at_a_change)
    presses = [("profile=me", delete), ("profile=me", rename), ("", ada.button("Play").click)]
    for place, press in [*presses, ("game={}", ada.button("Roll").click)]:
        guest = Guest(http)
        match, elsewhere = guest.create({"name": "Ben"}, first_seat=0), on_another_device(guest)
        ada.sign_in(guest, place.format(match.id))
        expect(ada.page.locator("main:not(.narrow)")).to_be_visible()
        press()
        expect(ada.page.get_by_role("dialog", name=SIGNED_OUT)).to_be_visible()
        assert http.get("/v1/me", headers=elsewhere).json()["name"] == "Ada"
        assert ada.page.evaluate("localStorage['dicehall.session']") == "null"
        ada.button("OK").click()
    expect(ada.page.get_by_text("Watching")).to_be_visible()


def test_a_deletion_whose_reply_is_lost_is_no_sign_out(visit, http):
    ada = visit(None).sign_in(Guest(http), "profile=me")
    ada.expect_failed_requests()
    ada.page.get_by_text("Delete my profile").click()
    ada.page.route("**/v1/me", lambda route: (route.fetch(), route.abort()), times=1)
    ada.button("Yes, delete it").click()
    expect(ada.button("Play")).to_be_visible()
    expect(ada.page.get_by_role("dialog")).to_have_count(0)


def test_a_game_of_a_shared_device_goes_on_at_a_second_one(visit, http):
    guest = Guest(http)
    match = guest.create({"name": "Ben"}, first_seat=1)
    phone, laptop = visit(None), visit(None).sign_in(guest, f"game={match.id}")
    expect(laptop.page.get_by_role("status")).to_contain_text("Ben plays on another device")
    phone.hold(match, [1])
    phone.sign_in(guest, f"game={match.id}")
    phone.button("Menu").click()
    expect(phone.page.get_by_role("status")).to_have_count(0)
    phone.page.get_by_text("Go on with another device").click()
    laptop.page.goto(phone.page.get_by_label("The seat of Ben").input_value())
    laptop.button("Roll").click()
    expect(laptop.button("Roll again 2 left")).to_be_enabled()
    expect(laptop.page.get_by_role("status")).to_have_count(0)

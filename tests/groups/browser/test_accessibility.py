"""Keyboards, screen readers, small screens, German, and names that look like markup."""

import re

import pytest
from playwright.sync_api import expect

from tests.groups.browser.visitor import DESKTOP, PHONE, play
from tests.support.playing import Match

MARKUP = "<img src=x>"


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing_on_the_way_to_a_game(visit, viewport, scheme):
    ada = visit(viewport=viewport, color_scheme=scheme)
    ada.start("kingdom", against=["Invite", "Bot", "Cleo"])
    ada.assert_accessible()
    invite = ada.page.get_by_label("Invite for Player 2").input_value()
    ada.button("Menu").click()
    ada.page.get_by_text("How to play").click()
    ada.assert_accessible()
    ada.page.goto(invite)
    expect(ada.heading("You are invited")).to_be_visible()
    ada.assert_accessible()
    ada.page.get_by_role("link", name="Dicehall").click()
    ada.page.get_by_text("More options").click()
    ada.assert_accessible()


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_axe_finds_nothing_in_a_game(visit, http, ruleset):
    players = [{"name": "W" * 40}, {"name": "بن"}]
    match = Match(http, ruleset, players, dice_mode="seeded", seed="axe", turn_seconds=600, wins_needed=2)
    match.play(moves=30)
    while not match.game["legal"]["claims"]:
        assert match.play(moves=1, seed=match.game["version"])
    both = visit(None).sit_at(match)
    for viewport, scheme in [(PHONE, "dark"), (DESKTOP, "light")]:
        both.page.set_viewport_size(viewport)
        both.page.emulate_media(color_scheme=scheme)
        both.assert_accessible()


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_the_keyboard_is_enough(visit, http, ruleset):
    ada = visit()
    keyboard = ada.page.keyboard

    def reach(target, key="Enter"):
        element = target.element_handle()
        for _ in range(40):
            way = element.evaluate("e => e.compareDocumentPosition(document.activeElement)")
            if not way:
                return keyboard.press(key)
            keyboard.press("Shift+Tab" if way == 4 else "Tab")
        raise AssertionError(f"Tab does not reach {target}")

    def press(target):
        assert ada.page.evaluate("document.activeElement != document.body"), "the focus was lost"
        reach(target)

    if ruleset == "kingdom":
        reach(ada.page.get_by_role("radio", name="Kniffel"), "ArrowRight")
    reach(ada.page.get_by_text("More options"))
    reach(ada.page.get_by_label("Same luck"), "k")
    reach(ada.button("Play"))
    game_id = ada.game_id()
    expect(ada.button("Roll")).to_be_enabled()
    expect(ada.button("Roll")).to_be_focused()
    keyboard.press("r")
    expect(ada.button("Roll 2 left")).to_be_enabled()
    keyboard.press("2")
    expect(ada.button("Die 2")).to_have_attribute("aria-pressed", "true")
    expect(ada.page.locator("[aria-live]")).to_contain_text("Player 1 rolls")
    keyboard.press("2")
    assert play(http, game_id, {0: ada}, moves=5, press=press)["ruleset"] == ruleset
    events = f"/v1/games/{game_id}/events"
    while not any(e["type"] == "claimed" and e["seat"] == 0 for e in http.get(events).json()["events"]):
        assert play(http, game_id, {0: ada}, moves=1, press=press)["status"] == "active"


def test_german_follows_the_browser_and_the_menu_overrules_it(visit):
    ada = visit(locale="de-AT")
    expect(ada.page.locator("html")).to_have_attribute("lang", "de")
    ada.button("Spielen").click()
    ada.button("Würfeln").click()
    expect(ada.page.get_by_text("Große Straße").first).to_be_visible()
    expect(ada.log()).to_contain_text("Spieler 1 würfelt")
    ada.button("Menü").click()
    ada.pick("Farben", "Dunkel")
    ada.page.get_by_role("radio", name="English").click()
    ada.page.reload()
    expect(ada.heading("Your turn")).to_be_visible()
    expect(ada.page.locator("html")).to_have_attribute("lang", "en")
    expect(ada.page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_name_that_looks_like_markup_is_shown_as_typed(visit):
    ada = visit()
    ada.start(name=MARKUP, against=["Invite"], seed="example")
    ben = visit(ada.page.get_by_label("Invite for").input_value())
    expect(ben.page.get_by_text(f"At the table: {MARKUP}")).to_be_visible()
    ben.page.get_by_label("Your name").fill("<b>&amp;</b>")
    ben.button("Join").click()
    expect(ada.page.locator(".name")).to_have_text([MARKUP, "<b>&amp;</b>"])
    expect(ada.page).to_have_title(re.compile("^<b>&amp;</b> is on turn"))
    ben.button("Roll").click()
    expect(ada.log()).to_contain_text("<b>&amp;</b> rolls")
    for visitor in (ada, ben):
        expect(visitor.page.locator("img[src=x], .name b, .log b")).to_have_count(0)

"""What happens in a turn: dice, jokers, decisions, advice, the clock and the animation."""

import json

import pytest
from playwright.sync_api import expect

from tests.groups.browser.visitor import play
from tests.support.playing import Match, bearer

ADA_AND_A_BOT = [{"name": "Ada"}, {"bot": "easy"}]
ANY_ROLL = {"sum_min": 6}


def citizen(name, kind, points, needs=ANY_ROLL):
    return {"id": name, "kind": kind, "points": points, "needs": needs}


def test_kept_dice_stay_and_outlast_a_reload(visit, http):
    match = Match(http, dice_mode="seeded", seed="example")
    ben = visit(None).sit_at(match, [1])
    ben.button("Roll").click()
    for die in ("Die 1: 2", "Die 3: 2", "Die 5: 6"):
        ben.button(die).click()
    ben.button("Roll").click()
    expect(ben.button("Die 4: 5")).to_have_attribute("aria-pressed", "false")
    assert match.refresh()["turn"]["dice"] == [2, 5, 2, 5, 6]
    ben.page.reload()
    expect(ben.page.locator(".slot[aria-pressed=true]")).to_have_count(3)
    for die in ("Die 2", "Die 4"):
        ben.button(die).click()
    expect(ben.button("Roll")).to_be_disabled()


def test_every_kind_of_decision_with_a_games_own_deck(visit, http):
    row = [citizen("elf", "elf", 2), citizen("hypnotist", "hypnotist", 1), citizen("dragon", "dragon", -3)]
    row += [citizen("orc", "orc", 4), citizen("dwarf", "dwarf", 5)]
    fillers = [citizen(f"gnome_{number}", "gnome", 9, {"groups": [6]}) for number in range(14)]
    fillers[0]["needs"] = {"groups": [6], "sum_max": 6}
    deck = {"citizens": row + fillers, "penalties": [-1, -2], "shuffle": False}
    match = Match(http, "kingdom", dice_mode="seeded", seed="own", first_seat=0, kingdom={"deck": deck})
    both = visit(None).sit_at(match)

    both.button("About Gnome (9 points): Groups of 6 alike; Sum ≤ 6").click()
    expect(both.page.get_by_role("dialog", name="Gnome (9 points)")).to_be_visible()
    both.page.keyboard.press("Escape")

    def roll_and_claim(card):
        both.button("Roll").click()
        both.button(f"Claim {card}").click()

    roll_and_claim("Hypnotist")  # Ada, and the elf comes along
    expect(both.page.get_by_text("Which pile does the hypnotist join?").first).to_be_visible()
    both.assert_accessible()
    both.page.locator(".tray").get_by_role("button", name="Yellow").click()
    both.page.locator(".tray").get_by_role("button", name="City (2 points)").click()
    roll_and_claim("Orc")  # Ben
    roll_and_claim("Dwarf")  # Ada
    roll_and_claim("Dragon")  # Ben
    both.page.get_by_role("region", name="Realm of Ada").get_by_role("button", name="Ada: Brown").click()
    for left in (3, 2, 1):  # Ada
        both.button(f"Roll {left} left").click()
    both.button("Elf").click()
    both.button("Roll 1 left").click()
    both.button("Pass").click()
    expect(both.log()).to_contain_text("Ada gets: Penalty (−1 point) → Yellow.")
    expect(both.log()).to_contain_text("Ada spends an elf.")
    realm = both.page.get_by_role("region", name="Realm of Ada")
    expect(realm.get_by_text(", covered")).to_have_count(3)
    expect(realm.get_by_role("img", name="City (2 points)")).to_be_visible()
    assert match.refresh()["kingdom"]["realms"][0]["score"] == 2 + 5 - 3 - 1


def test_odds_and_the_tip_are_the_services(visit, http):
    match = Match(http, players=ADA_AND_A_BOT, dice_mode="seeded", seed="odds", first_seat=0)
    ada = visit(None).sit_at(match, [0])
    expect(ada.page.locator(".chance")).to_have_count(0)
    ada.button("Odds").click()
    for area, chance in {"ones": "35%", "small_straight": "62%", "kniffel": "5%"}.items():
        expect(ada.page.locator(f"[data-area={area}] .chance")).to_contain_text(chance)

    ada.button("Roll").click()
    ada.button("Tip").click()
    expect(ada.page.locator(".tip")).to_contain_text("Estimated chance to win")
    ada.assert_accessible()
    best = http.get(f"{match.path}/hint", headers=bearer(match.tokens[0])).json()["moves"][0]
    with ada.page.expect_request(f"**/{best['action']}") as sent:
        ada.button("Do it").click()
    assert sent.value.post_data_json == best["body"]
    assert sent.value.response().status == 200


def test_without_hints_there_is_no_advice(visit, http):
    both = visit(None).sit_at(Match(http))
    expect(both.button("Roll")).to_be_visible()
    expect(both.button("Odds")).to_have_count(0)


def test_the_clock_follows_the_service_and_not_the_device(visit, service):
    both = visit(None)
    both.context.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    both.page.goto(service.url)
    both.start(against=["Ben"], options={"Time for a turn": "5 minutes"})
    clock = both.page.get_by_role("timer")
    expect(clock).to_contain_text("4:")
    expect(clock).not_to_have_text(clock.text_content())


def test_a_player_whose_time_runs_out_loses(visit, http):
    match = Match(http, players=[{"name": "Ada"}, {"invite": True}], turn_seconds=1, first_seat=0)
    ada = visit(None).sit_at(match, [0])
    http.post(f"{match.path}/join", json={"invite": match.invites[1], "name": "Ben"})
    expect(ada.heading("Ben wins")).to_be_visible()
    expect(ada.log()).to_contain_text("Ada runs out of time.")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_bots_turn_is_shown_roll_by_roll(visit, http, motion):
    match = Match(http, players=ADA_AND_A_BOT, dice_mode="seeded", seed="example", first_seat=0)
    ada = visit(None, pace="brisk", reduced_motion=motion).sit_at(match, [0])
    ada.page.evaluate("""() => {
      Object.assign(window, { pictures: [], animations: 0 });
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) { animations++; return animate.apply(this, given); };
      new MutationObserver(() => {
        const dice = [...document.querySelectorAll(".slot:not(.unrolled)")];
        pictures.push(dice.map((die) => Number(die.ariaLabel.at(-1))));
      }).observe(document.body, { subtree: true, attributes: true });
    }""")
    rolls = []
    while len(rolls) < 2:
        match.game = play(http, match.id, {0: ada}, moves=1)
        assert match.game["status"] == "active"
        rolls = [e["dice"] for e in match.events() if e["type"] == "rolled" and e["seat"] == 1]
    ada.wait_for(match.game)
    pictures = iter(ada.page.evaluate("pictures"))
    assert all(roll in pictures for roll in rolls)
    assert (ada.page.evaluate("animations") > 0) == (motion == "no-preference")


@pytest.mark.parametrize("ruleset", ["duel", "kingdom"])
def test_the_events_alone_move_every_piece_to_where_the_service_has_it(visit, http, ruleset):
    match = Match(http, ruleset, dice_mode="seeded", seed="pieces")
    first, updates = match.game, match.play()
    scenes = visit().page.evaluate(
        """async (text) => {
          const { advance } = await import("./table/play/scene.js");
          let [game, changes] = JSON.parse(text);
          return JSON.stringify(changes.map((events) => (game = events.reduce(advance, game))));
        }""",
        json.dumps([first, [update["events"] for update in updates]]),
    )

    def places(realm):
        return {(place["color"], place["points"], place["face_down"]) for place in realm["locations"]}

    def pieces(game):
        if ruleset == "duel":
            return game["duel"]
        board = game["kingdom"]
        realms = [([p["cards"] for p in r["piles"]], r["loose"], places(r)) for r in board["realms"]]
        return realms, [
            board[n] for n in ("row", "deck_left", "penalties_left", "free_locations", "last_round")
        ]

    for scene, update in zip(json.loads(scenes), updates, strict=True):
        if "pending_card" not in update["game"].get("kingdom", {}):
            assert pieces(scene) == pieces(update["game"])

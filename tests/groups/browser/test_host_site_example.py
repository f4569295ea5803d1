"""examples/club_site.py, with its members' browsers and a service that has an archive."""

import os
import socket
import sys

import pytest
from playwright.sync_api import expect

from harness.processes import Process, Service, eventually, free_port
from tests.docs.pages import ROOT, block_with
from tests.groups.browser.support.visitor import play
from tests.support.playing import API_KEYS, AS_HOST, HOST_KEY, client_for

MARKUP = "<b>Ben</b> &amp;"


class ClubSite(Process):
    """It is started by the command in the docs."""

    def __init__(self, port, service):
        typed = block_with(ROOT / "docs/host-users.md", "club_site.py").splitlines()[-1].split()
        folders = [str(ROOT / each) for each in typed[0].removeprefix("PYTHONPATH=").split(":")]
        variables = {"CLUB_KEY": HOST_KEY, "PYTHONPATH": os.pathsep.join(folders), "no_proxy": "127.0.0.1"}
        command = [sys.executable, ROOT / typed[-1], "--service", service.url, "--port", str(port)]
        super().__init__(command, os.environ | variables)
        self.port, self.url = port, f"http://127.0.0.1:{port}"

    def answers(self):
        with socket.socket() as connection:
            return connection.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture(scope="module")
def site_port():
    return free_port()


@pytest.fixture(scope="module")
def service(site_port):
    framing = f"http://127.0.0.1:{site_port}"
    with Service(api_keys=API_KEYS, table_frame_ancestors=framing) as instance:
        yield instance
        assert '"level":"error"' not in instance.log()


@pytest.fixture
def site(site_port, service):
    with ClubSite(site_port, service) as started:
        yield started
        assert "Traceback" not in started.log()


def test_members_play_a_rated_game_in_a_frame_and_the_site_keeps_the_results(visit, http, site):
    def member(name):
        visitor = visit(site.url)
        visitor.page.get_by_label("Your name").fill(name)
        visitor.button("Sign in").click()
        expect(visitor.heading(f"Hello, {name}")).to_be_visible()
        return visitor

    def enter_frame(visitor):
        visitor.page = visitor.tab.locator("iframe").element_handle().content_frame()
        return visitor.game_id()

    def standings():
        ada.page = ada.tab
        ada.tab.goto(site.url)
        return [row.locator("th, td").all_inner_texts() for row in ada.tab.locator("tbody tr").all()]

    ben, ada = member(MARKUP), member("Ada")
    ada.page.get_by_label("Opponent").select_option(label=MARKUP)
    ada.button("Play").click()
    game_id = enter_frame(ada)
    ben.tab.reload()
    ben.link(f"Ada and {MARKUP}").click()
    assert enter_frame(ben) == game_id

    game = play(http, game_id, {0: ada, 1: ben}, moves=8)
    assert game["status"] == "active"
    ben.tab.reload()
    assert enter_frame(ben) == game_id
    ben.button("Menu").click()
    ben.page.get_by_text("Resign").first.click()
    ben.button("Yes, resign").click()
    expect(ada.tab.get_by_role("status")).to_have_text("The game is over.")

    booked = eventually(standings)
    won, lost = (player["rating_change"] for player in http.get(f"/v1/games/{game_id}").json()["players"])
    assert won > 0 > lost
    assert booked == [["Ada", "1", "1", f"+{won}"], [MARKUP, "1", "0", str(lost)]]

    site.kill()
    site.start()
    assert standings() == booked

    ben.tab.goto(site.url)
    ben.tab.get_by_role("button", name="Leave the club").click()
    expect(ben.tab.get_by_label("Your name")).to_be_visible()
    assert http.get(f"/v1/games/{game_id}").json()["players"][1]["erased"]
    assert standings() == booked[:1]

    assert http.post(f"/v1/games/{game_id}/void", headers=AS_HOST).is_success
    eventually(lambda: standings() == [])


def test_the_site_refuses_what_cannot_be_done(site):
    with client_for(site) as browser:
        assert browser.get("/games/any").headers["location"] == "/sign-in"
        assert browser.post("/sign-in", data={"name": " "}).status_code == 400
        assert browser.post("/sign-in", data={"name": "Cleo"}).status_code == 303
        assert browser.post("/games", data={"opponent": "nobody"}).status_code == 404
        assert browser.get("/games/none").status_code == 400

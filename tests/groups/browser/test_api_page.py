"""/docs, where a person tries the API."""

import json

from playwright.sync_api import expect

from tests.groups.browser.visitor import DESKTOP


def test_a_person_creates_a_game_and_no_other_host_is_asked(visit, service, http):
    page, requested = visit(None, viewport=DESKTOP).page, []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(service.url)
    page.get_by_role("link", name="The API behind this table").click()

    operation = page.locator(".opblock[id$=-createGame]")
    operation.locator(".opblock-summary-control").click()
    with page.expect_response("**/v1/games") as reply:
        operation.get_by_role("button", name="Execute").click()  # the example, as it stands
    assert reply.value.status == 201
    game_id = json.loads(reply.value.body())["game"]["id"]
    expect(operation.locator(".live-responses-table")).to_contain_text(game_id)
    assert http.get(f"/v1/games/{game_id}").status_code == 200
    assert [url for url in requested if not url.startswith((f"{service.url}/", "data:"))] == []

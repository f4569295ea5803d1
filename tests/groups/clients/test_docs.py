"""The programs in the clients' READMEs and in docs/mobile.md."""

import re

import pytest


def test_the_readme_does_what_its_comments_say(client):
    dice, *lines = client.run("readme")
    assert len(re.findall("[1-6]", dice)) == 5
    assert lines == ["already_rolled", "player_left", "game_finished"]


@pytest.mark.parametrize("language", ["kotlin"])
def test_two_phones_follow_the_mobile_guide(client):
    assert client.run("guide") == [
        "same token: true",
        "third phone: unauthenticated",
        "buttons: [roll] []",
        "reloaded: true",
        "same events: true",
        "messages: [] [Wait for your turn.]",
    ]

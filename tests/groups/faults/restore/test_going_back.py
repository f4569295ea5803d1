"""After Redis has gone back to a backup, the archive puts it right. Each test runs after each kind of restore."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime

import httpx
import pytest

from harness.processes import eventually
from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import Cluster, frozen
from tests.groups.faults.restore.installation import REPAIR_WARNING, Installation
from tests.groups.faults.restore.story import Story
from tests.groups.upgrade.support.storage import assert_soon_empty, traces
from tests.support.playing import problem_of


def while_instances_run(installation, story):
    """One instance meets the restored Redis with a move on its cached state. The other is quicker to repair."""
    one, other = installation.instances
    with Retrying(one) as http, ThreadPoolExecutor() as threads:
        with installation.holding("hold-marks", one):
            with frozen(other):
                with frozen(one):
                    installation.restore()
                    move = threads.submit(story.cached.send, "roll", seat=0, http=http)
                    time.sleep(0.3)
                eventually(lambda: "hold-marks holds it" in one.log())
            with Retrying(other) as quicker:
                assert quicker.get(story.cached.path).json()["status"] == "finished"
        return move.result()


def while_instances_are_stopped(installation, story):
    installation.stop_instances()
    installation.restore()
    installation.start_instances()
    return story.cached.send("roll", seat=0)


def with_the_repair_killed(installation, story):
    installation.stop_instances()
    installation.restore()
    with installation.holding("hold-repair", one := installation.one):
        one.start()
        eventually(lambda: "hold-repair holds it" in one.log())
        try:  # it answers if this game's partition happens to need no repair
            httpx.get(one.url + story.untouched.path, timeout=3, trust_env=False)
        except httpx.TimeoutException:
            installation.down_until = time.time()  # its clock must get this time back too
        one.kill()
    installation.start_instances()
    return story.cached.send("roll", seat=0)


def with_the_database_away(installation, story):
    """Nothing can tell the instances of the restore, and play goes on. The first end counts all the same."""
    installation.stop_instances()
    installation.postgres.kill()
    try:
        installation.restore()
        installation.start_instances()
        assert story.cached.move("resign", seat=0)["game"]["result"]["winners"] == [1]
    finally:
        installation.postgres.start()
    assert_soon(story, Story.games)
    assert_soon(story, Story.hosts_lists)
    eventually(lambda: story.leo.ask("GET", "/v1/me").status_code == 401)
    return story.cached.send("roll", seat=0)


@pytest.fixture(
    scope="module",
    params=[
        (while_instances_run, False),
        (with_the_repair_killed, False),
        (with_the_database_away, False),
        (while_instances_run, True),
        (while_instances_are_stopped, True),
    ],
    ids=lambda each: each[0].__name__ + "-on_a_cluster" * each[1],
)
def story(request, postgres):
    restore, on_cluster = request.param
    with Installation(postgres, Cluster(replicated=False) if on_cluster else None) as installation:
        story = Story(installation)
        assert REPAIR_WARNING not in installation.log()
        story.first_reply = restore(installation, story)
        yield story
        assert REPAIR_WARNING in installation.log()
        assert '"level":"error"' not in installation.log()


def assert_soon(story, read):
    """Jobs write the counts and the rows, a moment after the repair."""
    with suppress(AssertionError):  # the comparison below shows the difference
        eventually(lambda: read(story) == story.earlier[read])
    assert read(story) == story.earlier[read]


def test_a_game_that_has_since_finished_is_not_played_again(story):
    problem_of(story.first_reply, 409, "game_over")
    for match in (story.running, story.running_rated, story.running_left):
        problem_of(match.send("resign", seat=match.game["result"]["winners"][0]), 409, "game_over")
    assert story.games() == story.earlier[Story.games]


def test_what_was_deleted_or_erased_stays_so(story):
    for match in (story.old_deleted, story.running_deleted):
        problem_of(story.http.get(match.path), 404, "game_not_found")
    assert story.leo.ask("GET", "/v1/me").status_code == 401
    game = story.running_erased.refresh()
    assert (game["status"], game["players"][2].get("erased")) == ("active", True)
    assert "Eric" not in str(game)


def test_hosts_lists_are_right(story):
    assert story.hosts_lists() == story.earlier[Story.hosts_lists]


def test_home_screens_and_histories_are_right(story):
    assert_soon(story, Story.lists)


def test_each_game_counts_once(story):
    assert_soon(story, Story.counts)
    story.installation.await_eviction(*story.finished)  # which waits until each has counted
    assert story.counts() == story.earlier[Story.counts]


def test_clocks_get_the_time_back(story):
    def deadline(game):
        return datetime.fromisoformat(game["turn"]["deadline"]).timestamp()

    installation, before = story.installation, deadline(story.untouched.game)
    assert deadline(story.untouched.refresh()) - before >= installation.down_until - installation.backed_up_at


def test_redis_keeps_no_trace_of_what_has_gone(story):
    def left():
        """The receipt of a creation holds only the game's id, and expires within a day."""
        found = traces(story.installation.redis, *story.gone)
        return [key for keys in found.values() for key in keys if ":creation:" not in key]

    assert_soon_empty(left)

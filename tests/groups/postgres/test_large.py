"""Many games, many writers, and a very long game."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicehall_service.games.storage.queues import TO_ARCHIVE
from dicehall_service.ratings.jobs import TO_RATE
from harness.processes import eventually
from tests.support.archives import Site, ids
from tests.support.playing import AS_HOST, Match, client_for
from tests.support.seeking import MatchedGame, Seeker


def test_a_reader_misses_no_result_while_several_instances_write(new_database):
    def finish_games(http):
        matches = [Match(http, headers=AS_HOST) for _ in range(60)]
        return [each.move("resign", seat=0)["game"]["id"] for each in matches]

    with Site(new_database(), archive_after_seconds=0) as site, ExitStack() as stack:
        instances = [
            site.service,
            *(stack.enter_context(site.instance(archive_after_seconds=0)) for _ in range(2)),
        ]
        threads = stack.enter_context(ThreadPoolExecutor(6))
        writers = [
            threads.submit(finish_games, stack.enter_context(client_for(each))) for each in instances * 2
        ]
        seen, cursor, is_last_round = [], None, False
        while not is_last_round:
            if is_last_round := all(each.done() for each in writers):
                site.wait_until_all_is_archived()
            games, cursor = site.results(cursor, limit=7)
            seen += ids(games)
        assert sorted(seen) == sorted(itertools.chain(*(each.result() for each in writers)))
        assert ids(site.results()[0]) == seen


@pytest.mark.timeout(600)
def test_a_game_of_ten_thousand_versions_moves_both_ways_with_its_receipts(new_database):
    with Site(new_database()) as site:
        match, worthless = Match(site.http, dice_mode="table", first_seat=0), {"values": [1, 1, 2, 2, 6]}
        first = match.move("roll", worthless, key="first")
        while match.game["status"] == "active":
            move = ("pass", {}) if match.game["turn"]["dice"] else ("roll", worthless)
            match.move(*move, key=f"move-{match.game['version']}")
        assert match.game["version"] == 10_000
        events = match.events()

        site.evict(match)
        assert match.events() == events
        events += match.move("rematch", seat=0)["events"]
        assert match.events() == events
        site.evict(match)
        assert match.send("roll", worthless, seat=0, key="first").json()["events"][:1] == first["events"][:1]


def test_a_rated_game_is_archived_only_once_it_has_counted(new_database):
    with Site(new_database(), rated_turn_seconds=7000) as site:
        ada, ben = Seeker(site.http, "Ada"), Seeker(site.http, "Ben")
        match = MatchedGame([ada, ben], {"ruleset": "duel", "turn_seconds": 7000})
        with site.database.away():
            match.resign(ada)
            eventually(lambda: site.run(*TO_RATE.due_at(match.id)) is None)
            site.run(*TO_RATE.put(match.id, 2**50))  # as if the job were slow
        later = site.finished()
        site.evict(later)
        due_at = site.run(*TO_ARCHIVE.due_at(match.id))
        eventually(lambda: site.run(*TO_ARCHIVE.due_at(match.id)) != due_at, what="its job comes again")
        assert not site.is_in_archive(match)
        site.run(*TO_RATE.remove(match.id))
        eventually(lambda: site.is_in_archive(match))

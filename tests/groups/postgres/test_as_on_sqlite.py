"""The core's tests of the archive, on PostgreSQL."""

# ruff: noqa: F403

from tests.faults.support.setups import frozen
from tests.service.games.archive.test_archived_games import *
from tests.service.games.archive.test_database_away import *
from tests.service.games.archive.test_database_away import check_outage
from tests.service.games.archive.test_messages import *
from tests.service.games.archive.test_results import *
from tests.service.games.archive.test_tables import *


def test_a_frozen_database_is_an_outage_like_any_other(site, postgres):
    check_outage(site, postgres.frozen())


def test_a_restart_between_two_requests_is_not_noticed(site, postgres):
    match = site.finished()
    site.evict(match)
    with frozen(site.service):  # so that no background job meets the outage
        postgres.stop()
        postgres.start()
    assert match.game == match.refresh()

"""A new, empty Redis goes on with the archive, and one that has lost nothing is not repaired."""

from harness.processes import eventually
from tests.faults.support.crowd import games_of_host
from tests.faults.support.setups import Watched
from tests.groups.faults.restore.installation import REPAIR_WARNING, Installation
from tests.support.playing import AS_HOST, Guest, Match


def finished_games(installation, count=10):
    """Once the archive has them all."""
    matches = [Match(installation.http, headers=AS_HOST) for _ in range(count)]
    for match in matches:
        match.move("resign", seat=0)
    archived = "SELECT id FROM games"
    eventually(
        lambda: (
            {each.id for each in matches}
            <= {row[0] for row in installation.postgres.sql(archived, installation.database_url)}
        )
    )
    return matches


def test_a_new_redis_serves_the_archived_games_and_changes_none(postgres):
    """Games are created in it before the database is back, so it is no longer empty when the marks are compared."""
    with Installation(postgres) as installation:
        http = installation.http
        ada, ben = Guest(http, "Ada"), Guest(http, "Ben")
        of_profiles = [ada.against(ben) for _ in range(20)]
        for match in of_profiles:
            match.move("resign", seat=0)
        hosted = finished_games(installation)
        installation.await_eviction(*of_profiles, *hosted)
        before = [match.refresh() for match in of_profiles + hosted]

        installation.stop_instances()
        postgres.kill()
        try:
            installation.restore(from_backup=False)
            installation.start_instances()
            running = [Match(http, headers=AS_HOST) for _ in range(64)]
        finally:
            postgres.start()
        hosted += finished_games(installation)
        installation.await_eviction(*hosted)

        assert installation.games_in_redis() == {each.id for each in running}
        assert [http.get(f"/v1/games/{game['id']}").json() for game in before] == before
        assert {game["id"] for game in games_of_host(http)} == {each.id for each in hosted + running}
        results = http.get("/v1/results", headers=AS_HOST, params={"limit": 100}).json()["games"]
        assert {game["id"] for game in results} == {each.id for each in hosted}
        assert '"level":"error"' not in installation.log()


def test_a_failover_and_a_restart_repair_nothing(postgres):
    with Installation(postgres, Watched()) as installation:
        redis = installation.redis
        matches = finished_games(installation)
        redis.primary.kill()
        redis.await_failover()
        redis.replica.start()
        redis.settle()
        matches += finished_games(installation)
        redis.primary.kill()
        redis.primary.start()
        redis.settle()
        matches += finished_games(installation)
        assert {game["id"] for game in games_of_host(installation.http)} == {each.id for each in matches}
        assert REPAIR_WARNING not in installation.log()

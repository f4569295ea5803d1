"""Redis remembers which archive it belongs with."""

from contextlib import ExitStack

from harness.processes import RedisServer, Service, dicehall, eventually, free_port
from tests.support.archives import PostgresDatabase, Site, ids, output_of, refusal_of
from tests.support.playing import Match, client_for, problem_of


def test_with_another_archive_or_none_it_names_the_remedy_and_the_remedy_works(new_database):
    with Site(new_database()) as site:
        lost, recent = site.finished(), site.finished()
        site.evict(lost)
        site.wait_until_archived(recent)
        assert "ok      archive" in output_of(site.command("check"))
        site.service.stop()
        site.database = new_database()
        for url, cause in ((site.database.url, "a different archive"), ("", "this instance has none")):
            settings = {"redis_url": site.redis.url, "port": free_port()} | (
                {"database_url": url} if url else {}
            )
            line = refusal_of(dicehall("serve", **settings))
            assert all(each in line for each in (cause, "DICEHALL_DATABASE_URL", "dicehall forget-archive"))
            checked = dicehall("check", **settings)
            assert (checked.returncode, cause in checked.stdout) == (1, True)

        assert "forgotten" in output_of(site.command("forget-archive"))
        site.restart()

        problem_of(site.http.get(lost.path), 404, "game_not_found")
        site.evict(recent)
        assert recent.game == recent.refresh()


def test_an_archive_that_is_added_later_gets_all_finished_games(new_database):
    with Site(new_database(), database_url="", retention_days=9) as site:
        earlier, running = site.finished(), Match(site.http)
        with site.instance(retention_days=9) as instance, client_for(instance) as http:
            eventually(lambda: site.http.get("/readyz").status_code == 503)
            problem_of(site.http.get(running.path), 503, "unavailable")
            assert site.http.get("/healthz").status_code == 200
            assert "this instance has none" in site.service.log()
            site.evict(earlier)
            assert ids(site.results(http=http)[0]) == [earlier.id]
        site.allows_errors = True


def test_a_wrong_archive_that_answers_late_is_never_believed(postgres):
    with Site(PostgresDatabase(postgres)) as site:
        match = site.finished()
        site.evict(match)
        site.database, site.allows_errors = PostgresDatabase(postgres), True
        with site.database.away():
            site.restart()
            assert site.http.get("/readyz").status_code == 200
        while "a different archive" not in site.service.log():
            problem_of(site.http.get(match.path), 503, "unavailable")
        problem_of(site.http.get("/readyz"), 503, "unavailable")


def test_an_archive_that_is_replaced_under_an_instance_is_noticed(new_database):
    with Site(new_database()) as site:
        site.evict(site.finished())
        site.database.sql("UPDATE archive SET id = 'another'")
        site.allows_errors = True
        eventually(lambda: site.http.get("/readyz").status_code == 503)


def test_instances_that_start_together_make_the_tables_once(new_database):
    database = new_database()
    with RedisServer() as redis, ExitStack() as stack:
        instances = [Service(redis.url, database_url=database.url) for _ in range(4)]
        for instance in instances:
            stack.push(instance)
            instance.launch()
        eventually(lambda: all(each.answers() for each in instances), 120)
        assert [each.log() for each in instances if "The archive" in each.log()] == []
    assert len(database.sql("SELECT id FROM archive")) == 1


def test_the_tables_of_a_later_release_end_the_start(new_database):
    database = new_database()
    database.sql("CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    with RedisServer() as redis:
        ended = dicehall("serve", redis_url=redis.url, database_url=database.url, port=free_port())
    assert "later release" in refusal_of(ended)

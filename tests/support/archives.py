"""A service with an archive, on SQLite or on PostgreSQL."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timedelta

from dicehall_service.games.archive.jobs import EVICTIONS
from dicehall_service.games.storage import keys
from dicehall_service.games.storage.queues import TO_ARCHIVE, TO_DELETE
from harness.fcm import Fcm
from harness.launcher import serve_with
from harness.processes import RedisServer, Service, dicehall, eventually
from tests.support.playing import API_KEYS, AS_HOST, Match, client_for
from tests.support.receiver import SECRET, Receiver

QUICK = serve_with(look_for_work_seconds=0.1, push_first_pause_seconds=0.1)


class SqliteDatabase:
    def __init__(self, folder):
        self.path = folder / "archive.sqlite"
        self.url = f"sqlite:///{self.path}"

    def sql(self, statement):
        """The rows, each as a list of strings, as PostgreSQL's client gives them."""
        with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as connection:
            rows = connection.execute(statement).fetchall()
        return [["" if value is None else str(value) for value in row] for row in rows]

    @contextmanager
    def away(self):
        """A file has no server to stop, so its tables are hidden. Then every statement fails."""
        rename = "ALTER TABLE {0}{1} RENAME TO {0}{2}"
        tables = ("archive", "games", "seats", "partitions", "tombstones")
        for table in tables:
            self.sql(rename.format(table, "", "_away"))
        try:
            yield
        finally:
            for table in tables:
                self.sql(rename.format(table, "_away", ""))


class PostgresDatabase:
    def __init__(self, server):
        self.server, self.url = server, server.new_database()

    def sql(self, statement):
        return self.server.sql(statement, self.url)

    @contextmanager
    def away(self):
        self.server.kill()
        try:
            yield
        finally:
            self.server.start()


class Site:
    """A Redis, a database and an instance. A finished game stays in Redis until the test evicts it."""

    def __init__(self, database, **settings):
        self.database, self._settings = database, settings
        self.allows_errors = False  # in the log

    def __enter__(self):
        with ExitStack() as stack:
            self.redis = stack.enter_context(RedisServer(appendfsync="no"))
            self.run = stack.enter_context(self.redis.client()).execute_command
            self.service = stack.enter_context(self.instance(**self._settings))
            self.http = stack.enter_context(client_for(self.service))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        with self._stack:
            assert self.allows_errors or '"level":"error"' not in self.service.log()

    def instance(self, **settings):
        """One more, which is yet to be started."""
        usual = {"api_keys": API_KEYS, "open_creation": "true", "profiles": "open"}
        return Service(self.redis.url, QUICK, **usual | {"database_url": self.database.url} | settings)

    def restart(self, **settings):
        self.service.stop()
        with ExitStack() as stack:
            unstarted = self.instance(port=self.service.port, **settings)
            stack.push(unstarted)
            self.service.environment = unstarted.environment
        self.service.start()

    def command(self, *words):
        return dicehall(*words, redis_url=self.redis.url, database_url=self.database.url)

    def finished(self, players=("u1", "u2"), headers=AS_HOST, **fields):
        """A game of a host's players with these references, which the first has resigned."""
        seats = [{"name": f"Name {each}", "reference": each} for each in players]
        match = Match(self.http, players=seats, headers=headers, **fields)
        match.move("resign", seat=0)
        return match

    def is_in_redis(self, match):
        return bool(self.run("EXISTS", keys.game(match.id)))

    def is_in_archive(self, match):
        return bool(self.database.sql(f"SELECT id FROM games WHERE id = '{match.id}'"))

    def wait_until_archived(self, *matches):
        """As they are now."""
        eventually(lambda: all(self.run(*TO_ARCHIVE.due_at(each.id)) is None for each in matches))

    def wait_until_all_is_archived(self):
        eventually(lambda: not self.run("EXISTS", *TO_ARCHIVE.keys.values(), *TO_DELETE.keys.values()), 120)

    def make_due_to_leave(self, *matches):
        for match in matches:
            self.run(*EVICTIONS.put(match.id, 0))

    def evict(self, *matches):
        """Returns once only the archive has these games."""

        def have_left():
            staying = list(filter(self.is_in_redis, matches))
            self.make_due_to_leave(*staying)
            return not staying

        self.wait_until_archived(*matches)
        eventually(have_left)

    def results(self, cursor=None, headers=AS_HOST, http=None, **params):
        """All games since the cursor, and the cursor after them."""
        games = []
        while True:
            asked = params | ({"cursor": cursor} if cursor else {})
            page = (
                (http or self.http)
                .get("/v1/results", params=asked, headers=headers)
                .raise_for_status()
                .json()
            )
            games += page["games"]
            if page["next_cursor"] == cursor:
                return games, cursor
            cursor = page["next_cursor"]


@contextmanager
def site_with_messages(database):
    """It also posts webhooks to its `receiver`, and pushes to its `fcm`."""
    with Receiver() as receiver, Fcm() as fcm:
        messages = {"webhook_url": receiver.url, "webhook_secret": SECRET, "push_delay_seconds": 0}
        with Site(database, **messages, **fcm.settings) as site:
            site.receiver, site.fcm = receiver, fcm
            yield site


def output_of(ended):
    assert (ended.returncode, ended.stderr) == (0, ""), ended
    return ended.stdout


def refusal_of(ended):
    """The one line with which a command has failed."""
    assert (ended.returncode, ended.stdout) == (1, ""), ended
    [line] = ended.stderr.splitlines()
    return line


def ids(games):
    return [each["id"] for each in games]


def days_kept(match):
    expires_at, updated_at = map(
        datetime.fromisoformat, map(match.refresh().get, ("expires_at", "updated_at"))
    )
    return (expires_at - updated_at) / timedelta(days=1)


def wait_until_evicted(redis_server, *matches):
    """Until these games have left Redis by themselves."""
    with redis_server.client() as redis:
        eventually(lambda: not redis.exists(*(keys.game(match.id) for match in matches)))

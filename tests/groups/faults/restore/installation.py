"""Two instances with their Redis and their archive, and a backup of Redis's files to go back to."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from harness.launcher import serve_with
from harness.processes import Service, eventually
from tests.faults.support.retrying import Retrying
from tests.faults.support.setups import Cluster, Node
from tests.support import planted
from tests.support.playing import API_KEYS

RATED_TURN_SECONDS = 7000
REPAIR_WARNING = "Redis has lost changes"


class Installation(ExitStack):
    def __init__(self, postgres, redis=None):
        super().__init__()
        self.postgres, self.redis = postgres, redis or Node()

    def __enter__(self):
        try:
            self.enter_context(self.redis)
            self.nodes = getattr(self.redis, "nodes", [self.redis])
            self.database_url = self.postgres.new_database()
            self.instances = self.one, self.other = [self.push(self._instance()) for _ in range(2)]
            self.start_instances()
            self.http = self.enter_context(Retrying(*self.instances))
        except BaseException:
            self.close()
            raise
        return self

    def _instance(self):
        return Service(
            self.redis.url,
            serve_with(planted.repairs_can_be_held, look_for_work_seconds=0.2),
            database_url=self.database_url,
            archive_after_seconds=1,
            api_keys=API_KEYS,
            profiles="open",
            rated_turn_seconds=RATED_TURN_SECONDS,
        )

    def start_instances(self):
        with ThreadPoolExecutor() as threads:
            list(threads.map(Service.start, self.instances))

    def stop_instances(self):
        with ThreadPoolExecutor() as threads:
            assert list(threads.map(Service.stop, self.instances)) == [0, 0]

    def log(self):
        return "".join(instance.log() for instance in self.instances)

    @contextmanager
    def holding(self, name, *instances):
        """See `planted.repairs_can_be_held`."""
        files = [instance.folder / name for instance in instances]
        for file in files:
            file.touch()
        yield
        for file in files:
            file.unlink()

    def games_in_redis(self):
        keys = [key for node in self.nodes for key in node.ask("KEYS", "*:game:*")]
        return {key.rpartition(":")[2] for key in keys}

    def await_eviction(self, *matches):
        eventually(lambda: not {each.id for each in matches} & self.games_in_redis(), 60, "they leave Redis")

    def back_up(self):
        for node in self.nodes:
            node.ask("SAVE")
            (node.folder / "dump.rdb").rename(node.folder / "backup")
        self.backed_up_at = time.time()

    def restore(self, from_backup=True):
        """As docs/backups.md does it. Without the backup, Redis starts empty."""
        for node in self.nodes:
            node.kill()
            shutil.rmtree(folder := node.folder / "appendonlydir")
            if from_backup:
                folder.mkdir()
                shutil.copy(node.folder / "backup", folder / "appendonly.aof.1.base.rdb")
                (folder / "appendonly.aof.manifest").write_text(
                    "file appendonly.aof.1.base.rdb seq 1 type b\n"
                )
        self.down_until = time.time()
        for node in self.nodes:
            node.start()
        if isinstance(self.redis, Cluster):
            self.redis.settle()

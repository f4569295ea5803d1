"""Many seekers at once, while instances are killed."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, product
from uuid import uuid4

from dicehall_engine.schema.ruleset_ids import RULESET_IDS
from harness.processes import eventually
from harness.ratings import rating_commands
from tests.support.seeking import Seeker, new_pool

PROFILES, FEUDING = 200, 8
TABLES = [("duel", 2), ("kingdom", 2), ("kingdom", 3), ("kingdom", 4)]


def in_threads(function, items):
    with ThreadPoolExecutor(16) as threads:
        return list(threads.map(function, items))


class Crowd:
    def __init__(self, fleet):
        self.fleet, self.chance = fleet, random.Random(1)
        self.seekers = in_threads(lambda _: Seeker(fleet.client()), range(PROFILES))
        self.games = {each.id: set() for each in self.seekers}
        with fleet.redis.pipeline() as pipeline:
            for seeker, ruleset in product(self.seekers, RULESET_IDS):
                for command in rating_commands(seeker.id, self.chance.gauss(1500, 400), ruleset=ruleset):
                    pipeline.execute_command(*command)
            pipeline.execute()
        # The first few all block each other and share a pool, so that some must be left waiting.
        pairs = [
            *combinations(self.seekers[:FEUDING], 2),
            *(self.chance.sample(self.seekers, 2) for _ in range(200)),
        ]
        in_threads(lambda pair: pair[0].block(pair[1]), pairs)
        self.apart = {frozenset((one.id, other.id)) for one, other in pairs}  # those that must not meet

    def seek_at_once(self):
        pools = [new_pool(True, ruleset=ruleset, player_count=count) for ruleset, count in TABLES]
        feud = new_pool(True, player_count=2)
        tasks, late_blocks = [], []
        for number, seeker in enumerate(self.seekers):
            pool = feud if number < FEUDING + 1 else pools[number % len(pools)]
            rivals = self.chance.sample(
                [each for each in self.seekers[number % 4 :: 4] if each is not seeker], 5
            )
            then = self.chance.choice(["wait"] * 4 + ["cancel", "block"]) if number > FEUDING else "wait"
            then = "cancel" if number < 2 else then  # of whom at most one can have met somebody
            tasks.append(partial(self._seek, seeker, pool, then, rivals, late_blocks))
        seeks = self.fleet.at_once_with_a_kill(tasks)
        eventually(lambda: self._none_can_meet(seeks), 60, "all who can meet have met")
        # This reads each once more, and clears the pools.
        last = in_threads(lambda pair: pair[0].cancel(pair[1]), zip(self.seekers, seeks, strict=True))
        assert [each.get("game_id") for each in last] == [each.get("game_id") for each in seeks]
        self._check(seeks)
        self.apart |= set(late_blocks)
        return Counter(each["status"] for each in seeks)

    def _seek(self, seeker, pool, then, rivals, late_blocks):
        """Returns the seek as it was last shown."""
        seek = seeker.seek(pool, key=str(uuid4()))
        if then == "block":
            for rival in rivals:
                seeker.block(rival)
            pairs = [frozenset((seeker.id, rival.id)) for rival in rivals]
            seek = seeker.read(seek)
            late_blocks.extend(pairs)
            if seek["status"] == "waiting":  # else the game may have come first
                self.apart.update(pairs)
        return seeker.cancel(seek) if then == "cancel" else seek

    def _none_can_meet(self, seeks):
        """Reads those again that wait."""
        waiting = {}
        for number, seeker in enumerate(self.seekers):
            if seeks[number]["status"] == "waiting":
                seeks[number] = seeker.read(seeks[number])
            if (seek := seeks[number])["status"] == "waiting":
                waiting.setdefault((seek["turn_seconds"], seek["player_count"]), []).append(seeker.id)
        tables = (table for (_, count), ids in waiting.items() for table in combinations(ids, count))
        if any(map(self._may_meet, tables)):
            return False
        # One that was read early may have met one that was read late.
        return all(
            seeker.read(seek)["status"] == "waiting"
            for seeker, seek in zip(self.seekers, seeks, strict=True)
            if seek["status"] == "waiting"
        )

    def _may_meet(self, profile_ids):
        return not any(frozenset(pair) in self.apart for pair in combinations(profile_ids, 2))

    def _check(self, seeks):
        sitting, terms = {}, {}
        for seeker, seek in zip(self.seekers, seeks, strict=True):
            assert ("game_id" in seek) == (seek["status"] == "matched")
            if game_id := seek.get("game_id"):
                sitting.setdefault(game_id, []).append(seeker.id)
                terms.setdefault(game_id, set()).add(
                    (seek["ruleset"], seek["turn_seconds"], seek["player_count"])
                )
                self.games[seeker.id].add(game_id)
        for game in in_threads(
            lambda game_id: self.seekers[0].http.get(f"/v1/games/{game_id}").json(), sitting
        ):
            seated = [each["profile_id"] for each in game["players"]]
            assert sorted(seated) == sorted(sitting[game["id"]])
            assert self._may_meet(seated)
            self.apart.update(map(frozenset, combinations(seated, 2)))  # their game stays unfinished
            assert terms[game["id"]] == {(game["ruleset"], game["options"]["turn_seconds"], len(seated))}
        listed = in_threads(lambda seeker: {each["id"] for each in seeker.games()}, self.seekers)
        assert listed == list(self.games.values())


def stored_games(fleet):
    return {key.decode().rpartition(":")[2] for key in fleet.redis.scan_iter("dicehall:*:game:*", count=1000)}


def test_every_seek_ends_in_one_game_or_none(fleet, long):
    crowd, earlier_games = Crowd(fleet), stored_games(fleet)
    for _ in range(10 if long else 2):
        outcomes = crowd.seek_at_once()
        assert outcomes["matched"] > PROFILES / 2
        assert outcomes["cancelled"] > 0
        assert outcomes["waiting"] >= FEUDING - 3
    assert stored_games(fleet) - earlier_games == set().union(*crowd.games.values())

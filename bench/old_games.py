"""Filling an earlier release with games, through its own API, so that they are stored as it stored them."""

import itertools
import random
from functools import partial
from typing import Any

from bench.http_client import post
from bench.load import connected, distribute
from bench.players import NAMES, DicehallPlayer, Update, decode_update, encode, new_key
from bench.profiles import bearer

RELEASE = "1.1.0"
HOST_KEYS = {name: f"{name}-" * 8 for name in ("club", "league", "school")}
SETTINGS = {"api_keys": ",".join(f"{name}:{key}" for name, key in HOST_KEYS.items()), "open_creation": "on"}

# How many of a hundred games are left in each way. Most end by resigning, since a whole game takes 20 times as
# long to store. That does not favour the migration, which rewrites a game's state and leaves its events alone.
ENDINGS = {"waiting": 5, "running": 25, "resigned": 69, "played to the end": 1}
RULESETS = {"duel": 75, "kingdom": 25}
CLOCKED, HOSTED = 0.5, 0.5
PLAYERS_OF_A_HOST = 1000
DAY = 86_400


async def store_games(ports: list[int], count: int) -> list[Update]:
    """Returns the Duels that are still running, each with its seats' tokens."""
    next_port = itertools.cycle(ports).__next__  # a game stays on one instance, which has it in its cache
    async with connected(lambda: DicehallPlayer([next_port()]), min(count, 200 * len(ports))) as players:
        running = await distribute(players, count, partial(_store_game, random.Random(1)))
    return [game for game in running if game]


async def _store_game(chance: random.Random, player: DicehallPlayer) -> Update | None:
    connection = next(player.round_robin)
    ruleset, ending = _pick(chance, RULESETS), _pick(chance, ENDINGS)
    player.take_over(decode_update(await connection.expect(201, _creation(chance, ruleset, ending))))
    if ending == "waiting":
        return None
    await player.move()
    if ending == "played to the end":
        await player.finish_game()
    elif ending == "resigned":
        headers = bearer(player.seats[0].token) + new_key()
        await connection.expect(200, post(f"/v1/games/{player.game.id}/resign", b"{}", headers))
    return Update(player.game, player.seats) if (ruleset, ending) == ("duel", "running") else None


def _creation(chance: random.Random, ruleset: str, ending: str) -> bytes:
    players: list[dict[str, Any]] = [
        {"name": NAMES[0]},
        {"invite": True} if ending == "waiting" else {"name": NAMES[1]},
    ]
    order, headers = {"ruleset": ruleset, "players": players}, new_key()
    if chance.random() < CLOCKED:
        order["turn_seconds"] = DAY
    if chance.random() < HOSTED:
        headers += f"x-api-key: {chance.choice(list(HOST_KEYS.values()))}\r\n"
        for player, number in zip(players, chance.sample(range(PLAYERS_OF_A_HOST), 2), strict=True):
            player["reference"] = f"player-{number}"
    return post("/v1/games", encode(order), headers)


def _pick(chance: random.Random, weights: dict[str, int]) -> str:
    return chance.choices(list(weights), list(weights.values()))[0]

"""A profile's home screen, and waiting until it differs."""

from msgspec import Struct

from dicehall_service.accounts.blocks import Blocks
from dicehall_service.accounts.changes import ProfileChanges
from dicehall_service.errors import Unavailable
from dicehall_service.games.storage.format import StoredGame
from dicehall_service.games.storage.outages import Outages
from dicehall_service.games.storage.store import GameStore
from dicehall_service.home.rows import Row, decode_summary, is_asked, pack_row, unpack_row
from dicehall_service.home.schemas import GameSummary
from dicehall_service.home.shared_reads import SharedReads
from dicehall_service.home.store import LAST_FINISHED, RowStore
from dicehall_service.matchmaking.service import SeekService
from dicehall_service.platform.encoding import to_json
from dicehall_service.platform.http.responses import entity_tag, names_tag
from dicehall_service.platform.limits.waiters import Waiter
from dicehall_service.platform.redis.clock import Clock, moment
from dicehall_service.platform.redis.partitions import partition_of

# An expired game's job removes its row. In case that job is late, the game itself is looked at for this long.
EXPIRY_CHECK_MS = 3_600_000


class HomeScreen(Struct, frozen=True, gc=False):
    json: bytes
    tag: str
    has_seeks: bool = False


class HomeScreens:
    def __init__(
        self,
        rows: RowStore,
        store: GameStore,
        seeks: SeekService,
        blocks: Blocks,
        changes: ProfileChanges,
        outages: Outages,
        clock: Clock,
    ) -> None:
        self._rows = rows
        self._store = store
        self._seeks = seeks
        self._blocks = blocks
        self._changes = changes
        self._outages = outages
        self._clock = clock
        self.read = SharedReads(self._read).read

    async def read_when_changed(
        self, profile_id: str, known: str, seconds: float, waiter: Waiter
    ) -> HomeScreen:
        """`known` is an `If-None-Match`. If that still holds in the end, only the tag is given."""
        unchanged = HomeScreen(b"", "")  # a waiting poll holds no list

        async def changed() -> HomeScreen | None:
            nonlocal unchanged
            last_sent = self._changes.last_sent(profile_id)
            if last_sent.tag and names_tag(known, last_sent.tag):  # this poll carries on from the one before
                unchanged, last_sent.tag = HomeScreen(b"", last_sent.tag), ""
                return None
            screen = await self.read(profile_id)
            unchanged = HomeScreen(b"", screen.tag)
            if names_tag(known, screen.tag):
                return None
            last_sent.tag = "" if screen.has_seeks else screen.tag  # seeks stay alive by being read
            return screen

        return await self._changes.wait_for(profile_id, changed, seconds, waiter) or unchanged

    async def games(self, profile_id: str) -> tuple[GameSummary, ...]:
        """For someone else than the profile, whose reading keeps no seek alive."""
        return tuple(map(decode_summary, await self._encoded_games(profile_id)))

    async def count_needing(self, profile_id: str, stored: StoredGame) -> int:
        """How many of its games have `needs_you`. `stored` is one of them, and may be newer than its row."""
        rows = [row for row in await self._rows.read(profile_id) if row.game_id != stored.game.id]
        rows.append(unpack_row(pack_row(stored, profile_id)))
        now = self._clock.now(partition_of(profile_id))
        return sum(
            [
                row.needs_you or await is_asked(self._blocks, row.asked_until, row.profile_ids, now)
                for row in rows
            ]
        )

    async def _read(self, profile_id: str) -> HomeScreen:
        seeks = await self._seeks.waiting(profile_id)  # first, since a seek leaves once its game is listed
        games = b",".join(await self._encoded_games(profile_id))
        # Of a waiting seek only `expires_at` changes, and each read changes it.
        tag = entity_tag(games + "".join(each.id for each in seeks).encode())
        return HomeScreen(b'{"games":[%b],"seeks":%b}' % (games, to_json(seeks)), tag, bool(seeks))

    async def _encoded_games(self, profile_id: str) -> list[bytes]:
        rows, now = await self._rows.read(profile_id), self._clock.now(partition_of(profile_id))
        ends = sorted(((row.ended_at, row.game_id) for row in rows if row.ended_at), reverse=True)
        too_old = {game_id for _, game_id in ends[LAST_FINISHED:]}
        listed = []
        for row in rows:
            if 0 <= now - row.expires_at < EXPIRY_CHECK_MS and await self._has_expired(row):
                continue
            json, needs_you = row.json, row.needs_you
            if row.asked_until and await is_asked(self._blocks, row.asked_until, row.profile_ids, now):
                json, needs_you = row.adjusted(needs_you=True), True
            elif row.game_id in too_old:
                continue
            elif (
                row.clock
                and (deadline := self._outages.extend_deadline(row.game_id, *row.clock)[0]) != row.clock[0]
            ):
                json = row.adjusted(deadline=moment(deadline))
            listed.append((needs_you, row.updated_at, row.game_id, json))
        return [each[-1] for each in sorted(listed, reverse=True)]

    async def _has_expired(self, row: Row) -> bool:
        try:
            return await self._store.get(row.game_id) is None
        except Unavailable:  # a home screen must not need the archive
            return False

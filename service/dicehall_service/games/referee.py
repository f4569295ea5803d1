"""The way of every change: load, authenticate, judge, and one atomic commit. A lost race is judged again."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from dicehall_engine import InvalidInput, Refusal
from dicehall_engine.game.state import Change
from dicehall_service import metrics
from dicehall_service.errors import NoRoom, RequestError, Unavailable
from dicehall_service.games.deadlines import Deadlines
from dicehall_service.games.errors import Contended, GameNotFound, Refused
from dicehall_service.games.idempotency import NO_CLAIM, IdempotencyClaim
from dicehall_service.games.storage.cache import Snapshot
from dicehall_service.games.storage.format import Receipt, StoredGame
from dicehall_service.games.storage.hooks import CommitHooks, has_just_finished, is_turn_change
from dicehall_service.games.storage.store import GameStore, Loaded, Write
from dicehall_service.games.updates import Update, update_of, update_since
from dicehall_service.games.writes import Writes
from dicehall_service.logs import note_seat
from dicehall_service.settings import Settings

MOST_TRIES = 100

Authorize = Callable[[StoredGame], int]
"""Gives the seat that the caller acts for, or raises."""
Judge = Callable[[StoredGame, int], Awaitable[Write | None]]
"""Gives what that seat's request writes, None if it changes nothing, or raises. It may be asked more than once."""


class Decision(Struct, gc=False):
    """How an accepted request went."""

    stored: StoredGame  # the game after it
    update: Update
    seat: int
    salt: bytes = b""
    replayed: bool = False

    @classmethod
    def of(cls, write: Write, seat: int) -> "Decision":
        return cls(write.stored, update_of(write), seat, write.salt)


class Referee:
    def __init__(self, store: GameStore, hooks: CommitHooks, settings: Settings) -> None:
        self.store = store
        self._hooks = hooks
        self._deadlines = Deadlines(store)
        self.write = Writes(store, settings).write

    async def decide(
        self, game_id: str, authorize: Authorize, judge: Judge, claim: IdempotencyClaim = NO_CLAIM
    ) -> Decision:
        """Judge a request and commit it. Most moves meet the cached state, and take one round trip."""
        cached = self.store.cached(game_id) or await self.store.refresh_cached(game_id)
        conflict = None
        if cached and not self._deadlines.need_check(cached.stored):
            try:
                seat = authorize(cached.stored)
                write = await judge(cached.stored, seat)
            except (RequestError, InvalidInput, Refusal):
                write = None  # the cached state may be old, so a refusal must come from the stored one
            if write:
                conflict = await self.commit(cached, write, claim)
                if conflict is None:
                    return Decision.of(write, seat)
        return await self._decide_from_store(game_id, authorize, judge, claim, conflict)

    async def current(self, game_id: str) -> Snapshot:
        """The game now. Whoever meets a deadline that has passed enforces it."""
        for _ in range(MOST_TRIES):
            snapshot = (await self.store.load(game_id)).snapshot
            if snapshot is None:
                raise GameNotFound
            if not self._deadlines.need_check(snapshot.stored):
                return snapshot
            try:
                change = await self._deadlines.check(snapshot.stored)
            except Unavailable:
                return snapshot  # Redis takes no moves, so no clock runs
            await self._enforce_deadline(snapshot, change)
        raise Contended

    async def read(
        self, game_id: str, after: int, limit: int, confirmed: bool = False
    ) -> tuple[StoredGame, list[bytes]]:
        """The game now, and the entries of up to `limit` versions above `after`."""
        found = await self.store.read(game_id, after, limit, confirmed)
        if found and self._deadlines.need_check(found[0]):
            await self.current(game_id)
            found = await self.store.read(game_id, after, limit, confirmed)
        if found is None:
            raise GameNotFound
        return found

    async def replay(self, game_id: str, seat: int, claim: IdempotencyClaim, receipt: Receipt) -> Decision:
        """The answer to the repeat of a request."""
        claim.require_same_request(receipt)
        stored, entries = await self.read(game_id, receipt.version - 1, 1, confirmed=True)
        return Decision(stored, update_since(stored, receipt.version - 1, entries), seat, receipt.salt, True)

    async def commit(
        self, before: Snapshot | None, write: Write, claim: IdempotencyClaim = NO_CLAIM
    ) -> Loaded | None:
        """None once it is stored; else the conflict, which is what Redis holds instead."""
        try:
            conflict = await self.store.commit(before, write, claim.receipt_name, claim.fingerprint)
        except NoRoom:
            if (smaller := write.without_rematch) is None:
                raise
            write.stored, write.events = smaller.stored, smaller.events
            write.rematch = write.without_rematch = None
            return await self.commit(before, write, claim)
        stored_before = before.stored if before else None
        if conflict is None and write.events and is_turn_change(stored_before, write.stored):
            self._announce(stored_before, write)
            if write.rematch:
                self._announce(None, write.rematch)
        return conflict

    async def _decide_from_store(
        self,
        game_id: str,
        authorize: Authorize,
        judge: Judge,
        claim: IdempotencyClaim,
        conflict: Loaded | None,
    ) -> Decision:
        for _ in range(MOST_TRIES):
            loaded, conflict = conflict or await self.store.load(game_id, claim.receipt_name), None
            if (snapshot := loaded.snapshot) is None:
                raise GameNotFound
            seat = authorize(snapshot.stored)
            if loaded.receipt:
                await self._confirm(game_id, claim, loaded)
                return await self.replay(game_id, seat, claim, loaded.receipt)
            if self._deadlines.need_check(snapshot.stored):
                await self._enforce_deadline(snapshot, await self._deadlines.check(snapshot.stored))
                continue
            try:
                write = await judge(snapshot.stored, seat)
            except Refusal as refusal:
                raise Refused(refusal, snapshot.stored.game) from None
            if write is None:
                await self._confirm(game_id, claim, loaded)
                return Decision.of(Write(snapshot.stored), seat)
            if (conflict := await self.commit(snapshot, write, claim)) is None:
                return Decision.of(write, seat)
        raise Contended

    async def _confirm(self, game_id: str, claim: IdempotencyClaim, loaded: Loaded) -> None:
        """Before an earlier write is acknowledged again, wait for the replicas as it had to."""
        if self.store.waits_for_replicas:
            again = await self.store.load(game_id, claim.receipt_name, confirmed=True)
            nonces = {each.snapshot and each.snapshot.nonce for each in (loaded, again)}
            if again.receipt != loaded.receipt or (not loaded.receipt and len(nonces) > 1):
                raise Contended

    async def _enforce_deadline(self, snapshot: Snapshot, change: Change | None) -> None:
        if change:
            write = self.write(snapshot.stored, change)
            write.overdue = write.even_when_full = True
            await self.commit(snapshot, write)

    def _announce(self, before: StoredGame | None, write: Write) -> None:
        game = write.stored.game
        if before is None:
            metrics.games_created(game.terms.ruleset).inc()
        elif before.game.status == "waiting" and write.events[0].type == "player_joined":
            note_seat(write.events[0].seat)  # an invite is checked by no `authenticate`
        if game.outcome and has_just_finished(before, write.stored):
            metrics.games_finished(game.terms.ruleset, game.outcome.reason).inc()
        for hook in self._hooks.after_turn_change:
            hook(before, write.stored)

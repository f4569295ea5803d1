"""Every change of a game goes through here: fetch it, authenticate the caller, apply the rules, commit atomically.

If another request changes the game first, the steps run again on the new state.
"""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dicehall_engine import InvalidInput, Refusal
from dicehall_engine.game.state import Change
from dicehall_service.errors import NoRoom, RequestError, Unavailable
from dicehall_service.games.deadlines import Deadlines
from dicehall_service.games.errors import Contended, GameNotFound, Refused
from dicehall_service.games.idempotency import NO_CLAIM, IdempotencyClaim
from dicehall_service.games.storage.cache import Snapshot
from dicehall_service.games.storage.commits import Committed, Conflict, Fetched, Write
from dicehall_service.games.storage.format import Receipt, StoredGame
from dicehall_service.games.storage.hooks import CommitHooks, has_just_finished, is_turn_change
from dicehall_service.games.storage.store import GameStore
from dicehall_service.games.updates import Update, update_of, update_since
from dicehall_service.games.writes import Writes
from dicehall_service.platform.telemetry import metrics
from dicehall_service.platform.telemetry.logs import note_seat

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
    def __init__(self, store: GameStore, writes: Writes, deadlines: Deadlines, hooks: CommitHooks) -> None:
        self.store = store
        self.first_write, self.write = writes.first, writes.next
        self._deadlines = deadlines
        self._hooks = hooks

    async def decide(
        self, game_id: str, authorize: Authorize, judge: Judge, claim: IdempotencyClaim = NO_CLAIM
    ) -> Decision:
        """Judge a request and commit it. Most moves meet the cached state, and take one round trip."""
        cached = self.store.cached(game_id) or await self.store.refresh_cached(game_id)
        found = None
        if cached and not self._deadlines.need_check(cached.stored):
            try:
                seat = authorize(cached.stored)
                write = await judge(cached.stored, seat)
            except (RequestError, InvalidInput, Refusal):
                write = None  # the cached state may be old, so a refusal must come from the stored one
            if write:
                result = await self.commit(cached, write, claim)
                if isinstance(result, Committed):
                    return Decision.of(result.write, seat)
                found = result.found
        return await self._decide_from_store(game_id, authorize, judge, claim, found)

    async def amend(
        self, game_id: str, make_write: Callable[[StoredGame], Write | None]
    ) -> StoredGame | None:
        """Commit a change that is no caller's move. Gives the game after it, or None if there is no such game."""
        snapshot = (await self.store.fetch(game_id)).snapshot
        for _ in range(MOST_TRIES):
            if snapshot is None or (write := make_write(snapshot.stored)) is None:
                return snapshot.stored if snapshot else None
            result = await self.commit(snapshot, write)
            if isinstance(result, Committed):
                return result.write.stored
            snapshot = result.found.snapshot
        raise Contended

    async def impose(self, game_id: str, make_change: Callable[[StoredGame], Change | None]) -> bool:
        """Commit a version that no player has asked for, as after a ban. False if there is nothing to change."""
        for _ in range(MOST_TRIES):
            try:
                snapshot = await self.current(game_id)
            except GameNotFound:
                return False
            if (change := make_change(snapshot.stored)) is None:
                if await self._is_confirmed(game_id, NO_CLAIM, Fetched(snapshot, None, 0)):
                    return False
                continue
            write = replace(self.write(snapshot.stored, change), even_when_full=True)
            if isinstance(await self.commit(snapshot, write), Committed):
                return True
        raise Contended

    async def current(self, game_id: str) -> Snapshot:
        """The current game. If its deadline has passed, that is enforced first."""
        for _ in range(MOST_TRIES):
            found = await self.store.fetch(game_id)
            if (snapshot := found.snapshot) is None:
                if await self._is_confirmed(game_id, NO_CLAIM, found):
                    raise GameNotFound
                continue
            if not self._deadlines.need_check(snapshot.stored):
                return snapshot
            try:
                change = await self._deadlines.check(snapshot.stored)
            except Unavailable:
                return snapshot  # Redis takes no moves, so no clock runs
            await self._enforce_deadline(snapshot, change)
        raise Contended

    async def read(
        self, game_id: str, after: int, limit: int, *, confirmed: bool = False
    ) -> tuple[StoredGame, Sequence[bytes]]:
        """The game now, and the entries of up to `limit` versions above `after`."""
        found = await self.store.read(game_id, after, limit, confirmed=confirmed)
        if found is None or self._deadlines.need_check(found[0]):
            await self.current(game_id)
            found = await self.store.read(game_id, after, limit, confirmed=confirmed)
        if found is None:
            raise GameNotFound
        return found

    async def replay(self, game_id: str, seat: int, claim: IdempotencyClaim, receipt: Receipt) -> Decision:
        """The answer to the repeat of a request."""
        claim.require_same_request(receipt.fingerprint)
        stored, entries = await self.read(game_id, receipt.version - 1, 1, confirmed=True)
        update = update_since(stored, receipt.version - 1, entries)
        return Decision(stored, update, seat, receipt.salt, replayed=True)

    async def commit(
        self, before: Snapshot | None, write: Write, claim: IdempotencyClaim = NO_CLAIM
    ) -> Committed | Conflict:
        try:
            result = await self.store.commit(before, write, claim.receipt_name, claim.fingerprint)
        except NoRoom:
            if (smaller := write.without_rematch) is None:
                raise
            write = replace(
                write, stored=smaller.stored, events=smaller.events, rematch=None, without_rematch=None
            )
            return await self.commit(before, write, claim)
        stored_before = before.stored if before else None
        if isinstance(result, Committed) and write.events and is_turn_change(stored_before, write.stored):
            await self._announce(stored_before, result.write)
            if write.rematch:
                await self._announce(None, write.rematch)
        return result

    async def _decide_from_store(
        self,
        game_id: str,
        authorize: Authorize,
        judge: Judge,
        claim: IdempotencyClaim,
        unjudged: Fetched | None,
    ) -> Decision:
        """`unjudged` is what a commit found when it lost a race. It saves the next try a fetch."""
        for _ in range(MOST_TRIES):
            found = unjudged or await self.store.fetch(game_id, receipt_name=claim.receipt_name)
            unjudged = None
            try:
                if (snapshot := found.snapshot) is None:
                    raise GameNotFound
                seat = authorize(snapshot.stored)
                if not found.receipt and self._deadlines.need_check(snapshot.stored):
                    await self._enforce_deadline(snapshot, await self._deadlines.check(snapshot.stored))
                    continue
                write = None if found.receipt else await _judged(judge, snapshot.stored, seat)
            except (RequestError, InvalidInput):
                if await self._is_confirmed(game_id, claim, found):
                    raise
                continue
            if write is None:
                if not await self._is_confirmed(game_id, claim, found):
                    continue
                if found.receipt:
                    return await self.replay(game_id, seat, claim, found.receipt)
                return Decision.of(Write(snapshot.stored), seat)
            result = await self.commit(snapshot, write, claim)
            if isinstance(result, Committed):
                return Decision.of(result.write, seat)
            unjudged = result.found
        raise Contended

    async def _is_confirmed(self, game_id: str, claim: IdempotencyClaim, found: Fetched) -> bool:
        """Wait for Redis's replicas before giving a final answer that writes nothing, such as a repeat or a refusal.

        A failover may undo what was read, or it may have been read from a primary that is already replaced.
        False if the game has changed since it was read. The request must then be judged again.
        """
        if not self.store.may_wait_for_replicas:
            return True
        again = await self.store.fetch(game_id, receipt_name=claim.receipt_name, confirmed=True)
        nonces = {each.snapshot and each.snapshot.nonce for each in (found, again)}
        return again.receipt == found.receipt and (found.receipt is not None or len(nonces) == 1)

    async def _enforce_deadline(self, snapshot: Snapshot, change: Change | None) -> None:
        if change:
            write = replace(self.write(snapshot.stored, change), overdue=True, even_when_full=True)
            await self.commit(snapshot, write)

    async def _announce(self, before: StoredGame | None, write: Write) -> None:
        game = write.stored.game
        if before is None:
            metrics.games_created(game.terms.ruleset).inc()
        elif before.game.status == "waiting" and write.events[0].type == "player_joined":
            note_seat(write.events[0].seat)  # a join skips `authenticate`, which usually notes the seat
        if game.outcome and has_just_finished(before, write.stored):
            metrics.games_finished(game.terms.ruleset, game.outcome.reason).inc()
        for hook in self._hooks.after_turn_change:
            hook(before, write.stored)
        for awaited_hook in self._hooks.before_reply:
            await awaited_hook(before, write.stored)


async def _judged(judge: Judge, stored: StoredGame, seat: int) -> Write | None:
    try:
        return await judge(stored, seat)
    except Refusal as refusal:
        raise Refused(refusal, stored.game) from None

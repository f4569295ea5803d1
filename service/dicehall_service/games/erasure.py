"""Permanently erasing a player from one game. The other players keep the game."""

from collections.abc import Callable

from msgspec.structs import replace

from dicehall_engine import erase_player
from dicehall_service.games.errors import Contended, GameNotFound
from dicehall_service.games.names import default_name
from dicehall_service.games.referee import MOST_TRIES, Referee
from dicehall_service.games.seats import vacated, with_reference, with_seat
from dicehall_service.games.storage.commits import Committed
from dicehall_service.games.storage.format import StoredGame

SeatToErase = Callable[[StoredGame], int | None]


async def erase(referee: Referee, game_id: str, seat_to_erase: SeatToErase) -> bool:
    """Erase seats until `seat_to_erase` finds none. True if this call has erased any."""
    has_erased = False
    for _ in range(MOST_TRIES):
        try:
            snapshot = await referee.current(game_id)
        except GameNotFound:
            return has_erased
        stored = snapshot.stored
        if (seat := seat_to_erase(stored)) is None:
            if has_erased or await _is_erased_for_good(referee, game_id, seat_to_erase):
                return has_erased
            continue
        nameless = with_reference(vacated(stored, seat), seat, "")
        nameless = replace(nameless, invites=with_seat(stored.invites, seat, b""))
        name = default_name(seat, stored.game.players[seat].bot)
        write = referee.write(nameless, erase_player(stored.game, seat, name))
        if isinstance(await referee.commit(snapshot, replace(write, even_when_full=True)), Committed):
            has_erased = True
            if seat_to_erase(write.stored) is None:
                return True
    raise Contended


async def _is_erased_for_good(referee: Referee, game_id: str, seat_to_erase: SeatToErase) -> bool:
    """Whether Redis's replicas have the erasure too. An earlier try may have made it and then failed to reach them."""
    if not referee.store.may_wait_for_replicas:
        return True
    stored = await referee.store.get(game_id, confirmed=True)
    return stored is None or seat_to_erase(stored) is None

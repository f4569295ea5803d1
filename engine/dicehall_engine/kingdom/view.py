"""A kingdom's table as it is shown. Of the undrawn cards it gives only the number."""

from functools import lru_cache
from typing import Annotated

from dicehall_engine.kingdom.board import LOCATIONS, KingdomState, RealmState
from dicehall_engine.kingdom.cards import COLORS, CardColor, KingdomCard
from dicehall_engine.kingdom.deck import DeckSource, deck_of
from dicehall_engine.kingdom.scoring import open_citizens, tally
from dicehall_engine.shapes import Shape, doc


class KingdomLocation(Shape, frozen=True):
    """A location card."""

    color: Annotated[CardColor, doc("Its color.")]
    points: Annotated[int, doc("Its worth, and the number of open citizens that it takes to get it.")]


class RealmLocation(Shape, frozen=True):
    """A location that a player has taken."""

    color: Annotated[CardColor, doc("Its color.")]
    points: Annotated[int, doc("Its worth.")]
    face_down: Annotated[bool, doc("True for the one that came with the fourth penalty.")]


class RealmPile(Shape, frozen=True):
    """A player's cards of one color."""

    color: Annotated[CardColor, doc("The pile's color.")]
    cards: Annotated[tuple[KingdomCard, ...], doc("Its cards, from the bottom up.")]
    open: Annotated[int, doc("How many citizens at its top have no penalty or dragon above them.")]


class KingdomRealm(Shape, frozen=True):
    """All that lies before one player."""

    seat: Annotated[int, doc("Whose it is.")]
    score: Annotated[int, doc("What it would score if the game ended now.")]
    minus_points: Annotated[int, doc("What its penalties and dragons cost, as 0 or more. It breaks a tie.")]
    extra_rolls: Annotated[int, doc("How many elves can still be spent.")]
    piles: Annotated[tuple[RealmPile, ...], doc("One for each of the five colors, empty ones too.")]
    loose: Annotated[tuple[KingdomCard, ...], doc("Penalties and dragons that came when there was no pile.")]
    locations: Annotated[tuple[RealmLocation, ...], doc("Its locations.")]


class KingdomBoard(Shape, frozen=True):
    """The table of a `kingdom`."""

    row: Annotated[tuple[KingdomCard, ...], doc("The citizens that can be claimed, from left to right.")]
    deck_left: Annotated[int, doc("How many citizens are yet to be drawn.")]
    penalties_left: Annotated[int, doc("How many penalties are yet to be drawn.")]
    last_round: Annotated[bool, doc("True once the game is sure to end with this round.")]
    free_locations: Annotated[tuple[KingdomLocation, ...], doc("The locations that can still be taken.")]
    realms: Annotated[tuple[KingdomRealm, ...], doc("The players' cards, by seat.")]
    pending_card: Annotated[KingdomCard | None, doc("The card that the pending decision places.")] = None
    queued_cards: Annotated[
        tuple[KingdomCard, ...] | None, doc("Hypnotists that are placed after `pending_card`, in order.")
    ] = None


class KingdomOptions(Shape, frozen=True):
    """What a `kingdom` was created with, apart from its deck."""

    covered_citizens_score: Annotated[bool, doc("Whether citizens under a penalty score.")]


SHOWN_LOCATIONS = tuple(KingdomLocation(color, points) for color, points in LOCATIONS)


def show_board(board: KingdomState) -> KingdomBoard:
    card, source = board.deck.cards.__getitem__, board.source
    waiting = tuple(map(card, board.pending.cards)) if board.pending else ()
    show_realm = _show_standard_realm if isinstance(source, int) else _show_realm
    house_rule = board.covered_citizens_score
    return KingdomBoard(
        tuple(map(card, board.row)),
        len(board.citizens),
        len(board.penalties),
        board.last_round,
        tuple(map(SHOWN_LOCATIONS.__getitem__, board.free_locations)),
        tuple([show_realm(source, house_rule, seat, realm) for seat, realm in enumerate(board.realms)]),
        waiting[0] if waiting else None,
        waiting[1:] or None,
    )


def _show_realm(source: DeckSource, house_rule: bool, seat: int, realm: RealmState) -> KingdomRealm:
    deck = deck_of(source)
    card = deck.cards.__getitem__
    piles = [
        RealmPile(color, tuple(map(card, pile)), open_citizens(deck, pile))
        for color, pile in zip(COLORS, realm.piles, strict=True)
    ]
    locations = [RealmLocation(*LOCATIONS[location], False) for location in realm.locations]
    if realm.bonus_location is not None:
        locations.append(RealmLocation(*LOCATIONS[realm.bonus_location], True))
    score, minus_points = tally(deck, realm, house_rule)
    loose = tuple(map(card, realm.loose))
    return KingdomRealm(seat, score, minus_points, realm.extra_rolls, tuple(piles), loose, tuple(locations))


# Most moves change no realm. A game's own deck stays out of the cache, where each entry would pin a copy.
_show_standard_realm = lru_cache(maxsize=2048)(_show_realm)

"""Getting a session as a new guest, or as whom an OpenID provider vouches for."""

from dicehall_service.errors import Unavailable
from dicehall_service.games.storage.store import RECEIPT_MS
from dicehall_service.profiles.errors import SessionEnded
from dicehall_service.profiles.lookups import Lookup
from dicehall_service.profiles.sessions import Entry, Opened
from dicehall_service.profiles.store import Session
from dicehall_service.services import Services

DEFAULT_NAME = "Player"
MOST_TRIES = 10


class SigningIn:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._sessions = services.sessions

    async def as_guest(self, name: str, idempotency_key: str | None, address: str) -> Opened:
        lookup = Lookup(self._services.redis, "guest", idempotency_key) if idempotency_key else None
        # Confirmed, or a failover could leave a profile that the next repeat does not find.
        profile_id = await lookup.get(confirmed=True) if lookup else None
        if profile_id is None:
            await self._services.limits.count_creation(None, address)
            profile_id = await self._sessions.reserve_profile()
            if lookup:
                profile_id = await lookup.claim(profile_id, RECEIPT_MS)
        opened = await self._sessions.open(profile_id, Entry("guest", name=name), idempotency_key)
        if opened is None:
            raise SessionEnded
        return opened

    async def as_identity(
        self, identity: str, name: str | None, guest: Session | None, idempotency_key: str | None
    ) -> Opened:
        """The first to claim the identity says which profile is its own. Each later step can be made by anyone."""
        lookup = Lookup(self._services.redis, "identity", identity)
        profile_id = await lookup.get()
        refused: list[str] = []  # those that are deleted, or signed in as someone else
        for _ in range(MOST_TRIES):
            if profile_id and profile_id not in refused:
                offered = profile_id  # claimed again, since Redis's replicas may not have the first claim yet
            elif guest and guest.profile_id not in refused:
                offered = guest.profile_id
            else:
                offered = await self._sessions.reserve_profile()
            profile_id = await lookup.claim(offered, instead_of=profile_id)
            entry = Entry("identity", lookup.entry(profile_id), name or DEFAULT_NAME)
            if opened := await self._sessions.open(profile_id, entry, idempotency_key):
                return opened
            refused.append(profile_id)
        raise Unavailable("This account's profile is being deleted. Try again.")

"""The check of an API key and of a session token. It runs for every route, so none can forget it."""

import hashlib
import re
from collections.abc import Awaitable, Callable

from litestar.types import ASGIApp, Receive, Send

from dicehall_service.errors import ServiceError, Unauthenticated
from dicehall_service.platform.current_settings import CurrentSettings
from dicehall_service.platform.http.caller import Session
from dicehall_service.platform.http.context import AnyScope, address_of, context_of
from dicehall_service.platform.limits.rates import RateLimits
from dicehall_service.platform.redis.partitions import ID_PATTERN
from dicehall_service.platform.telemetry.logs import note_for_log
from dicehall_service.settings import Settings

# The profile's id, and the session's.
session_token_parts = re.compile(f"session_({ID_PATTERN})([0-9a-f]{{16}})_[A-Za-z0-9_-]{{43}}").fullmatch

CheckSession = Callable[[str], Awaitable[Session | None]]


class WrongKey(Unauthenticated):
    def __init__(self) -> None:
        super().__init__("This API key is not one of this service's.")


class Authentication:
    def __init__(self, settings: CurrentSettings, limits: RateLimits, check_session: CheckSession) -> None:
        self._settings = settings
        self._limits = limits
        self._check_session = check_session
        self._hashed_for: Settings | None = None
        self._holders: dict[str, tuple[str | None, str | None]] = {}  # a host or an admin, by the key's hash

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def identify_first(scope: AnyScope, receive: Receive, send: Send) -> None:
            await self.identify(scope)
            await app(scope, receive, send)

        return identify_first

    async def identify(self, scope: AnyScope) -> None:
        """Note who sent the request. A wrong key is refused here, and an ended session is left for the route to
        refuse.
        """
        context = context_of(scope)
        if (key := context.headers.get(b"x-api-key")) is not None:
            context.host, context.admin = self._holder_of(key.decode("latin-1"), scope)
        if b" session_" in context.headers.get(b"authorization", b""):
            context.session = await self._check_session(context.caller().token or "")
            if context.session:
                note_for_log(profile_id=context.session.profile_id)

    async def count_failure(self, error: Exception, scope: AnyScope) -> None:
        """Litestar calls this with every exception. Too many failed authentications get a 429."""
        try:
            if isinstance(error, WrongKey):
                await self._limits.count_wrong_key(address_of(scope))
            elif isinstance(error, Unauthenticated):
                await self._limits.count_failed_authentication(address_of(scope))
        except ServiceError as greater:
            context_of(scope).error = greater

    def _holder_of(self, key: str, scope: AnyScope) -> tuple[str | None, str | None]:
        """Keys are looked up by hash, so that the time of a look-up tells nothing of one."""
        if (settings := self._settings.value) is not self._hashed_for:
            self._hashed_for = settings
            self._holders = {_hash_of(each): (name, None) for each, name in settings.api_keys.items()}
            self._holders |= {_hash_of(each): (None, name) for each, name in settings.admin_keys.items()}
        if (holder := self._holders.get(hashed := _hash_of(key))) is None:
            raise WrongKey
        host, admin = holder
        # An operator finds the key with `sha256sum`.
        note_for_log(**({"host": host} if host else {"admin": admin}), key=hashed[:8])
        if self._limits.may_lock_out(key):
            self._limits.require_not_locked_out(address_of(scope))
        return holder


def _hash_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()

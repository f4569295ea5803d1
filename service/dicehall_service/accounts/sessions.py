"""A profile's sessions. Only a token's hash is stored, and each use is checked in Redis."""

import base64
import hmac
import os
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from dicehall_service.accounts import keys
from dicehall_service.accounts.store import PROFILES, ProfileStore
from dicehall_service.accounts.tasks import ProfileTasks, keys_for_tasks, new_task
from dicehall_service.errors import NoRoom
from dicehall_service.games import credentials
from dicehall_service.games.idempotency import claim_for
from dicehall_service.games.storage.store import RECEIPT_MS
from dicehall_service.platform.auth.authentication import session_token_parts
from dicehall_service.platform.auth.errors import SessionEnded
from dicehall_service.platform.http.caller import Session
from dicehall_service.platform.redis.clock import Clock
from dicehall_service.platform.redis.partitions import new_id, partition_for, partition_of
from dicehall_service.platform.redis.script import Script, Word
from dicehall_service.platform.redis.servers import Servers
from dicehall_service.platform.telemetry import metrics

MOST_SESSIONS = 20
HOUR_MS = 3_600_000
_NOTE_USE, _OPEN = Script(__package__, "note_use"), Script(__package__, "open_session")
_END, _RESERVE = Script(__package__, "end_sessions"), Script(__package__, "reserve_profile")
_HASH_BYTES = _SALT_BYTES = 16

Way = Literal[
    "guest", "identity", "anonymous", "code", "host"
]  # `anonymous` is an identity that is only a guest


class SignIn(Struct, frozen=True):
    """By what right a session is opened: as a new guest, by a host, or with the hash of an identity or a code."""

    way: Way
    proof: bytes = b""
    name: str = ""  # if the profile is new


class OpenedSession(Struct, frozen=True):
    profile_id: str
    token: str
    replayed: bool
    has_made_profile: bool


class Sessions:
    def __init__(self, servers: Servers, clock: Clock, profiles: ProfileStore, tasks: ProfileTasks) -> None:
        self._run = servers.run
        self._clock = clock
        self._tasks = tasks
        self._idle_ms = profiles.shortest_idle_ms
        self._fresh_ms = min(HOUR_MS, self._idle_ms // 10)

    async def check(self, token: str) -> Session | None:
        # A client drops its token on a 401, so a refusal waits for Redis's replicas: a failover may be under way.
        return await self._find(token, confirmed=False) or await self._find(token, confirmed=True)

    async def _find(self, token: str, *, confirmed: bool) -> Session | None:
        if not (parts := session_token_parts(token)):
            return None
        profile_id, session_id = parts.groups()
        key, own_fields = keys.profile(profile_id), (f"session:{session_id}", f"used:{session_id}")
        session, used, seen, name, host, reference, banned_until = await self._run(
            ("HMGET", key, *own_fields, "seen", "name", "host", "reference", "banned_until"),
            confirmed=confirmed,
        )
        if not session or not hmac.compare_digest(session[:_HASH_BYTES], credentials.digest(token)):
            return None
        now = self._clock.now(partition_of(profile_id))
        # A use is written only if it changes the sessions' order of use, or if the last one that was written is old.
        is_worth_noting = used != seen or now - int(seen) // 1000 > self._fresh_ms
        if is_worth_noting and not await self._run(_NOTE_USE((key,), session_id), confirmed=confirmed):
            return None
        host, reference = host and host.decode(), reference and reference.decode()
        return Session(profile_id, session_id, name.decode(), host, reference, now < int(banned_until or 0))

    async def require_alive(self, token: str | None) -> None:
        """For a request that has waited, since its session may have ended meanwhile."""
        if not await self.check(token or ""):
            raise SessionEnded

    async def reserve_profile(self) -> str:
        """Reserve an id for a new profile. The reservation works only once, so a deleted profile cannot come back."""
        profile_id = new_id(partition_for(b""))
        if not await self._run(_RESERVE((keys_for_creation(profile_id)[-1],), RECEIPT_MS), confirmed=True):
            raise NoRoom
        return profile_id

    async def open(
        self, profile_id: str, entry: SignIn, idempotency_key: str | None, issuer: str = ""
    ) -> OpenedSession | None:
        """Open a session. None if `entry` gives no right to this profile.

        The session's id is derived from the idempotency key, and the session stores its token's salt. So a retry with
        the same key gets the same token.
        """
        key = idempotency_key or os.urandom(16).hex()
        claim = claim_for(key, "session", entry)
        session_id, salt = session_id_for(key), os.urandom(_SALT_BYTES)
        session = credentials.digest(_token(profile_id, session_id, salt, key)) + salt + claim.fingerprint
        given: dict[str, Word] = {
            **asdict(entry),
            "issuer": issuer,
            "profile_id": profile_id,
            "id": session_id,
            "session": session,
            "idle_ms": self._idle_ms,
            "most_sessions": MOST_SESSIONS,
        }
        outcome, *stored = await self._run(
            _OPEN.with_named(keys_for_creation(profile_id), given), confirmed=True
        )
        if not stored:
            return None
        receipt = stored[0][_HASH_BYTES:]
        claim.require_same_request(receipt[_SALT_BYTES:])
        token = _token(profile_id, session_id, receipt[:_SALT_BYTES], key)
        if outcome == b"new":
            metrics.sessions_opened("identity" if entry.way == "anonymous" else entry.way).inc()
        return OpenedSession(
            profile_id, token, replayed=stored[0] != session, has_made_profile=bool(stored[1])
        )

    async def end(self, session: Session, which: Literal["own", "others"]) -> None:
        task = new_task(session.profile_id, "signed_out")
        if await self._run(_END(keys_for_tasks(session.profile_id), which, session.id, task), confirmed=True):
            await self._tasks.do_now(task)

    async def exist_for(self, profile_id: str) -> bool:
        fields = await self._run(("HKEYS", keys.profile(profile_id)), confirmed=True)
        return any(each.startswith(b"session:") for each in fields)


def session_id_for(idempotency_key: str) -> str:
    return claim_for(idempotency_key, "session", None).receipt_name[:8].hex()


def keys_for_creation(profile_id: str) -> tuple[str, str, str]:
    """For a script that may make the profile: its hash, the queue of all profiles, and its id's reservation."""
    profile = keys.profile(profile_id)
    return profile, PROFILES.keys[partition_of(profile_id)], f"{profile}:reserved"


def _token(profile_id: str, session_id: str, salt: bytes, idempotency_key: str) -> str:
    secret = hmac.digest(salt, idempotency_key.encode(), "sha256")
    return f"session_{profile_id}{session_id}_{base64.urlsafe_b64encode(secret).decode().rstrip('=')}"

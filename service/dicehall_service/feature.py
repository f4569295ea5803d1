"""What a feature can add to the service. docs/adding-a-feature.md has a whole example."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from litestar.types import ControllerRouterHandler

from dicehall_service.games.storage.hooks import AfterTurnChange, OnCommit, OnDeletion, OnRemoval
from dicehall_service.http.spec.operations import Webhook
from dicehall_service.jobs.worker import Worker

Routine = Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class Finding:
    """One line of `dicehall check`. It holds no secret."""

    subject: str
    can_work: bool
    detail: str


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[ControllerRouterHandler] = ()
    # The objects that its handlers may ask for by name, besides `services`.
    dependencies: Mapping[str, object] = field(default_factory=dict)
    on_commit: OnCommit | None = None
    # These two are left out for the versions within a turn: see `is_turn_change`.
    on_turn_change: OnCommit | None = None
    after_turn_change: AfterTurnChange | None = None
    on_removal: OnRemoval | None = None
    on_deletion: OnDeletion | None = None
    # Given the id of a profile that is being deleted, once it has left all its games. It may run twice.
    on_profile_deletion: Callable[[str], Awaitable[None]] | None = None
    workers: Sequence[Worker] = ()
    # Each runs as long as the service does, and is started again if it fails.
    loops: Sequence[Routine] = ()
    on_shutdown: Routine | None = None
    # For `dicehall check`: whether what it needs outside can work. It changes nothing and sends no message.
    check: Callable[[], Awaitable[Sequence[Finding]]] | None = None
    # The requests that it sends, for the spec.
    webhooks: Sequence[Webhook] = ()

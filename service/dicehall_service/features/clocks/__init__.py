"""Ending the turns and the waits whose time has run out. A request that meets a passed deadline does so too."""

from dicehall_service.feature import Feature
from dicehall_service.features.clocks.timekeeping import Timekeeping
from dicehall_service.games.storage.outages import CLOCKS
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    timekeeping = Timekeeping(services)
    return Feature(
        on_turn_change=timekeeping.queue_commands,
        on_removal=CLOCKS.removal,
        # A short lease, so that a replica that dies holding one delays the timeout by under a second.
        workers=CLOCKS.workers(timekeeping.enforce, capacity=256, lease_ms=400),
        loops=[timekeeping.leave_marks] if services.settings.outage_grace else [],
    )

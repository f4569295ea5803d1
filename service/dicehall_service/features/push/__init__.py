"""Telling a phone that a game needs its player."""

from dataclasses import replace
from functools import partial

from dicehall_service.feature import Feature
from dicehall_service.features.push.addresses import Addresses
from dicehall_service.features.push.backlog import queue_commands, removal_commands
from dicehall_service.features.push.routes import PushController
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    settings, addresses = services.settings, Addresses(services.redis)
    delay_ms = round(settings.push_delay_seconds * 1000)
    # A replica without credentials queues too, since another may have them.
    feature = Feature(
        routes=[PushController],
        dependencies={"push_addresses": addresses},
        on_turn_change=partial(queue_commands, delay_ms),
        on_removal=removal_commands,
        on_profile_deletion=addresses.remove_lookups_of,
    )
    if settings.fcm_credentials_file is None:
        return feature
    # Their libraries are slow to import.
    from dicehall_service.features.push.delivery import Delivery
    from dicehall_service.features.push.fcm import Fcm
    from dicehall_service.features.push.service_account import ServiceAccount

    account = ServiceAccount(settings.fcm_credentials_file, services.timings.push_first_pause_seconds)
    fcm = Fcm(settings.fcm_url, account)
    delivery = Delivery(services, addresses, fcm, delay_ms)
    return replace(feature, workers=[delivery.worker], on_shutdown=delivery.close, check=fcm.check)

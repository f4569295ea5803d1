"""Finding a stranger to play."""

from dicehall_service.feature import Feature
from dicehall_service.features.seeks.no_shows import queue_commands
from dicehall_service.features.seeks.routes import SeekController
from dicehall_service.features.seeks.seeking import Seeking
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    seeking = Seeking(services)
    return Feature(
        routes=[SeekController],
        dependencies={"seeking": seeking},
        on_turn_change=queue_commands,
        after_turn_change=seeking.count_no_show_at_once,
        on_profile_deletion=seeking.remove_seeks_of,
        workers=[seeking.worker],
    )

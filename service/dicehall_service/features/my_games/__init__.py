"""A profile's games: the home screen, and the history."""

from dicehall_service.feature import Feature
from dicehall_service.features.my_games.home import HomeScreens
from dicehall_service.features.my_games.indexing import Indexing, deletion_commands, queue_commands
from dicehall_service.features.my_games.routes import list_history, list_my_games
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    indexing = Indexing(services)
    return Feature(
        routes=[list_my_games, list_history],
        dependencies={"home_screens": HomeScreens(services)},
        on_commit=queue_commands,
        after_turn_change=indexing.start_at_once,
        on_deletion=deletion_commands,
        workers=[indexing.worker],
    )

"""Ratings and leaderboards."""

from dicehall_service.feature import Feature
from dicehall_service.features.ratings.leaderboards import Leaderboards
from dicehall_service.features.ratings.results import Results, queue_commands
from dicehall_service.features.ratings.routes import get_leaderboard
from dicehall_service.services import Services


def set_up(services: Services) -> Feature:
    results = Results(services)
    return Feature(
        routes=[get_leaderboard],
        dependencies={"leaderboards": Leaderboards(services)},
        on_turn_change=queue_commands,
        after_turn_change=results.start_at_once,
        on_profile_deletion=results.remove_ratings_of,
        workers=[results.worker],
    )

"""The features. Each is a folder whose `set_up(services)` gives a `Feature`, and one line here."""

from importlib import import_module

from dicehall_service.feature import Feature
from dicehall_service.services import Services

# The spec lists their routes in this order.
FEATURES = (
    "seating",
    "moves",
    "rematches",
    "bots",
    "reading",
    "live",
    "records",
    "review",
    "hosts",
    "profiles",
    "my_games",
    "push",
    "seeks",
    "ratings",
    "catalog",
    "texts",
    "health",
    "clocks",
    "webhooks",
)


def set_up_features(services: Services) -> list[Feature]:
    features: list[Feature] = [import_module(f"{__name__}.{name}").set_up(services) for name in FEATURES]
    hooks = services.hooks
    hooks.on_commit.extend(each.on_commit for each in features if each.on_commit)
    hooks.on_turn_change.extend(each.on_turn_change for each in features if each.on_turn_change)
    hooks.after_turn_change.extend(each.after_turn_change for each in features if each.after_turn_change)
    hooks.on_removal.extend(each.on_removal for each in features if each.on_removal)
    hooks.on_deletion.extend(each.on_deletion for each in features if each.on_deletion)
    services.on_profile_deletion.extend(
        each.on_profile_deletion for each in features if each.on_profile_deletion
    )
    return features

# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from enum import StrEnum


class ChoiceKind(StrEnum):
    BONUS_LOCATION = "bonus_location"
    GIVE_DRAGON = "give_dragon"
    PLACE_HYPNOTIST = "place_hypnotist"
    PLACE_PENALTY = "place_penalty"
    SKIP = "skip"
    TAKE_LOCATION = "take_location"
    USE_ELF = "use_elf"

    @classmethod
    def _missing_(cls, value: object) -> "ChoiceKind | None":
        """A value that a newer service added."""
        if not isinstance(value, str):
            return None
        member = str.__new__(cls, value)
        member._name_, member._value_ = "UNKNOWN", value
        return member

    def __str__(self) -> str:
        return str(self.value)

# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from enum import StrEnum


class AreaId(StrEnum):
    FIVES = "fives"
    FOURS = "fours"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    KNIFFEL = "kniffel"
    LARGE_STRAIGHT = "large_straight"
    ONES = "ones"
    SIXES = "sixes"
    SMALL_STRAIGHT = "small_straight"
    THREES = "threes"
    TWOS = "twos"

    @classmethod
    def _missing_(cls, value: object) -> "AreaId | None":
        """A value that a newer service added."""
        if not isinstance(value, str):
            return None
        member = str.__new__(cls, value)
        member._name_, member._value_ = "UNKNOWN", value
        return member

    def __str__(self) -> str:
        return str(self.value)

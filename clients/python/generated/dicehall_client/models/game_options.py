# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.kingdom_options import KingdomOptions


T = TypeVar("T", bound="GameOptions")


@_attrs_define
class GameOptions:
    """What the game was created with.

    Attributes:
        wins_needed (int): How many wins decide a series of rematches.
        hints (bool): Whether players may ask for hints.
        turn_seconds (int | Unset): How long a turn may take, if there is a clock.
        kingdom (KingdomOptions | Unset): What a `kingdom` was created with, apart from its deck.
    """

    wins_needed: int
    hints: bool
    turn_seconds: int | Unset = UNSET
    kingdom: KingdomOptions | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        wins_needed = self.wins_needed

        hints = self.hints

        turn_seconds = self.turn_seconds

        kingdom: dict[str, Any] | Unset = UNSET
        if not isinstance(self.kingdom, Unset):
            kingdom = self.kingdom.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "wins_needed": wins_needed,
                "hints": hints,
            }
        )
        if turn_seconds is not UNSET:
            field_dict["turn_seconds"] = turn_seconds
        if kingdom is not UNSET:
            field_dict["kingdom"] = kingdom

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.kingdom_options import KingdomOptions  # noqa: PLC0415

        d = dict(src_dict)
        wins_needed = d.pop("wins_needed")

        hints = d.pop("hints")

        turn_seconds = d.pop("turn_seconds", UNSET)

        _kingdom = d.pop("kingdom", UNSET)
        kingdom: KingdomOptions | Unset
        if isinstance(_kingdom, Unset):
            kingdom = UNSET
        else:
            kingdom = KingdomOptions.from_dict(_kingdom)

        game_options = cls(
            wins_needed=wins_needed,
            hints=hints,
            turn_seconds=turn_seconds,
            kingdom=kingdom,
        )

        game_options.additional_properties = d
        return game_options

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties

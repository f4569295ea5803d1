# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.die_color import DieColor

T = TypeVar("T", bound="DieInfo")


@_attrs_define
class DieInfo:
    """One of the six dice.

    Attributes:
        position (int): Its position in `turn.dice`.
        faces (list[DieColor]): The colors of its faces 1 to 6.
    """

    position: int
    faces: list[DieColor]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        position = self.position

        faces = []
        for faces_item_data in self.faces:
            faces_item = faces_item_data.value
            faces.append(faces_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "position": position,
                "faces": faces,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        position = d.pop("position")

        faces = []
        _faces = d.pop("faces")
        for faces_item_data in _faces:
            faces_item = DieColor(faces_item_data)

            faces.append(faces_item)

        die_info = cls(
            position=position,
            faces=faces,
        )

        die_info.additional_properties = d
        return die_info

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

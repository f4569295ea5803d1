# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="JoinRequest")


@_attrs_define
class JoinRequest:
    """Taking an invited seat.

    Attributes:
        invite (str): The invite, from the reply that created the game.
        name (str): The player's name, in any script.
    """

    invite: str
    name: str

    def to_dict(self) -> dict[str, Any]:
        invite = self.invite

        name = self.name

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "invite": invite,
                "name": name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        invite = d.pop("invite")

        name = d.pop("name")

        join_request = cls(
            invite=invite,
            name=name,
        )

        return join_request

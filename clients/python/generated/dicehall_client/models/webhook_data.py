# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.update import Update


T = TypeVar("T", bound="WebhookData")


@_attrs_define
class WebhookData:
    """A change of a game, with the host's own ids.

    Attributes:
        update (Update): A game, and the events of some of its versions. Moves, the event list, streams and webhooks
            carry it.
        player_references (list[str]): Each seat's `reference`; empty where it has none.
        host (str | Unset): The name of the key that created the game.
        reference (str | Unset): The game's `reference`.
    """

    update: Update
    player_references: list[str]
    host: str | Unset = UNSET
    reference: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        update = self.update.to_dict()

        player_references = self.player_references

        host = self.host

        reference = self.reference

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "update": update,
                "player_references": player_references,
            }
        )
        if host is not UNSET:
            field_dict["host"] = host
        if reference is not UNSET:
            field_dict["reference"] = reference

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.update import Update  # noqa: PLC0415

        d = dict(src_dict)
        update = Update.from_dict(d.pop("update"))

        player_references = cast(list[str], d.pop("player_references"))

        host = d.pop("host", UNSET)

        reference = d.pop("reference", UNSET)

        webhook_data = cls(
            update=update,
            player_references=player_references,
            host=host,
            reference=reference,
        )

        webhook_data.additional_properties = d
        return webhook_data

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

"""Dataclasses to and from JSON. The server's libraries for this are compiled."""

import json
from dataclasses import fields
from enum import Enum
from typing import Any, TypeVar

import dacite

from hexhall.records import Record, from_dict, to_dict

_Data = TypeVar("_Data")

_CONFIG = dacite.Config(
    cast=[Enum, frozenset, tuple],
    check_types=False,
    type_hooks={
        Record: from_dict,
        dict[int, str]: lambda by_ply: {int(ply): move for ply, move in by_ply.items()},
    },
)


def build(kind: type[_Data], data: dict[str, Any]) -> _Data:
    """A field that the data lacks gets its default, so adding one needs no migration."""
    return dacite.from_dict(kind, data, _CONFIG)


def encode(value: object) -> str:
    return json.dumps(value, default=_simplified, separators=(",", ":"))


def _simplified(value: Any) -> object:
    if isinstance(value, Record):
        return to_dict(value)
    if isinstance(value, frozenset):
        return sorted(value)
    return {field.name: getattr(value, field.name) for field in fields(value)}

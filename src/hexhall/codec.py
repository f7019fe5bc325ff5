"""Dataclasses to and from JSON, in pure Python: the same on a server and on a device."""

import json
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from cattrs.preconf.json import make_converter

from hexhall.games import BoardView
from hexhall.records import Record, from_dict, to_dict
from hexhall.time_rules import ClockRule, TimeRule, TurnTimer, clock_rule_from

_Data = TypeVar("_Data")

_CONVERTER = make_converter(
    detailed_validation=False, unstruct_collection_overrides={frozenset: sorted}
)


#: Writes what is already plain.
text = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def read(kind: type[_Data], data: Any) -> _Data:
    """From parsed JSON. A missing field gets its default, and an unknown one is skipped."""
    return _CONVERTER.structure(data, kind)


def loads(kind: type[_Data], text: str) -> _Data:
    return read(kind, json.loads(text))


def plain(value: object) -> Any:
    """As the lists, dicts and scalars that `json` takes."""
    return _CONVERTER.unstructure(value)


def dumps(value: object) -> str:
    return text(plain(value))


def _scalar(value: Any, kind: type) -> Any:
    """By itself cattrs would make a string or a switch of anything, and so hide damage."""
    if type(value) is kind:
        return value
    raise TypeError(f"{value!r} is no {kind.__name__}")


def _is_open_choice(kind: Any) -> bool:
    """A union of known words and any other string, such as a seat's occupant."""
    return get_origin(kind) is Union and any(
        get_args(one)[:1] == (str,) and get_origin(one) is Annotated for one in get_args(kind)
    )


_CONVERTER.register_structure_hook_func(_is_open_choice, lambda value, _: value)
_CONVERTER.register_structure_hook_func(lambda kind: kind in (str, bool), _scalar)
# By itself cattrs would write only the base class's fields, and not those of a game's own view.
_CONVERTER.register_unstructure_hook_func(lambda kind: kind is BoardView, plain)
_CONVERTER.register_unstructure_hook(Record, to_dict)
_CONVERTER.register_structure_hook(
    Record, lambda data, _: data if isinstance(data, Record) else from_dict(data)
)
_CONVERTER.register_unstructure_hook(TimeRule, lambda rule: dict(vars(rule)))
_CONVERTER.register_structure_hook(
    TimeRule, lambda data, _: TurnTimer(**data) if "turn_seconds" in data else clock_rule_from(data)
)
_CONVERTER.register_structure_hook(ClockRule | None, lambda data, _: data and clock_rule_from(data))

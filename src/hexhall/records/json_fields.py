"""Reading the fields of a parsed JSON record, with errors that name them."""

from typing import Any, TypeVar

from hexhall.games import quoted
from hexhall.records.record import RecordError

_Item = TypeVar("_Item")
_KIND_NAMES = {str: "text", int: "whole numbers", list: "a list", dict: "an object"}


def bad_field(key: str, message: str) -> RecordError:
    return RecordError(message, detail="field", value=key)


def field_of(kind: type[_Item], data: dict[str, Any], key: str) -> _Item:
    """A value of the given type. One that is missing or null counts as empty."""
    value = data.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        raise bad_field(key, f"{quoted(key)} must be {_KIND_NAMES[kind]}, not {quoted(value)}")
    return _printable(value, key)


def list_of(kind: type[_Item], data: dict[str, Any], key: str) -> list[_Item]:
    items: list[Any] = field_of(list, data, key)
    for item in items:
        if type(item) is not kind:
            message = f"{quoted(key)} must list {_KIND_NAMES[kind]}, not {quoted(item)}"
            raise bad_field(key, message)
    return [_printable(item, key) for item in items]


def _printable(value: _Item, key: str) -> _Item:
    """JSON can spell half a surrogate pair, which no file or terminal can hold."""
    if isinstance(value, str) and any("\ud800" <= letter <= "\udfff" for letter in value):
        raise bad_field(key, f"{quoted(key)} holds text that is not valid Unicode")
    return value

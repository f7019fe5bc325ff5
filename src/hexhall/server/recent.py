"""A cache that drops what was used longest ago."""

from collections import OrderedDict
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Recent(Generic[_Value]):
    def __init__(self, most: int) -> None:
        self._values: OrderedDict[str, _Value] = OrderedDict()
        self._most = most

    def get(self, key: str) -> _Value | None:
        if key in self._values:
            self._values.move_to_end(key)
        return self._values.get(key)

    def put(self, key: str, value: _Value) -> _Value:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._most:
            self._values.popitem(last=False)
        return value

    def drop(self, key: str) -> None:
        self._values.pop(key, None)

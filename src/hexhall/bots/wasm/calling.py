"""Calling an entry through one pointer, which is all that WebAssembly's side takes.

It points to 64-bit words: each argument in turn, and a named tuple's fields in their order. An
array is its address. The entry overwrites them with the number of its results, and then those.
"""

import struct
import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any
from zlib import crc32

import numpy as np

#: Takes the address of the words.
Compiled = Callable[[int], object]
#: Gives the code for an export's name. A compiler also needs the function and its arguments.
Finder = Callable[[str, Callable[..., Any], tuple[Any, ...]], Compiled]

_MOST_WORDS = 128
_reserved: list[Any] = []


def reserve(size: int) -> int:
    """The address of that many zeros, which are never freed. It is a multiple of 16."""
    _reserved.append(np.zeros(size + 15, np.uint8))
    return _address_of(_reserved[-1]) + 15 & -16


def _address_of(array: Any) -> int:
    address: int = array.__array_interface__["data"][0]
    return address


def _flatten(arguments: Iterable[Any], words: list[Any], kinds: list[Any]) -> None:
    for one in arguments:
        if isinstance(one, tuple):
            _flatten(one, words, kinds)
        elif isinstance(one, np.ndarray):
            words.append(_address_of(one))
            kinds.append(one.dtype)
        else:
            words.append(one)
            kinds.append("d" if isinstance(one, float) else "q")


class Entry:
    """As with Numba, it has code for each combination of argument types. Only for one thread."""

    def __init__(self, function: Callable[..., Any], find: Finder) -> None:
        self._function, self._find = function, find
        self._known: dict[tuple[Any, ...], tuple[struct.Struct, Compiled]] = {}
        self._words = np.zeros(_MOST_WORDS, np.int64)
        self._address = _address_of(self._words)

    def __call__(self, *arguments: Any) -> Any:
        words: list[Any] = []
        kinds: list[Any] = []
        _flatten(arguments, words, kinds)
        layout, compiled = self._known.get(tuple(kinds)) or self._learn(kinds, arguments)
        layout.pack_into(self._words.data, 0, *words)
        compiled(self._address)
        results = self._words[1 : 1 + self._words[0]].tolist()
        return tuple(results) if len(results) > 1 else results[0] if results else None

    def _learn(
        self, kinds: list[Any], arguments: tuple[Any, ...]
    ) -> tuple[struct.Struct, Compiled]:
        letters = [kind if isinstance(kind, str) else "q" for kind in kinds]
        described = "".join(kind if isinstance(kind, str) else kind.str for kind in kinds)
        name = f"{self._function.__module__}.{self._function.__name__}.{crc32(described.encode())}"
        layout = struct.Struct(f"<{''.join(letters)}")
        self._known[tuple(kinds)] = layout, self._find(name, self._function, arguments)
        return self._known[tuple(kinds)]


class _OnlyForKernels(ModuleType):
    """Whatever is imported from it is only ever used in compiled code."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return object


def stand_in(exports: Callable[[str], Compiled]) -> None:
    """Takes the place of the modules that need Numba. No kernel may have been imported yet."""
    for name in ("bitops", "jit", "pointers", "vectors"):
        sys.modules[f"hexhall.bots.native.{name}"] = _OnlyForKernels(name)
    vars(sys.modules["hexhall.bots.native.jit"]).update(
        entry=lambda function: Entry(function, lambda name, *_: exports(name)),
        kernel=lambda function: function,
        inlined=lambda function: function,
    )

"""Compiles each entry that the games' `warm_up` calls.

The entries also run here, called as a browser calls them, since what one returns decides which is
called next. No kernel may have been imported yet.
"""

import ctypes
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from hexhall.bots.native import jit
from hexhall.bots.native.pointers import raw_type
from hexhall.bots.registry import LINEUPS
from hexhall.bots.wasm.calling import Compiled, Entry
from hexhall.bots.wasm.retarget import Export, module_of

_WORD = ir.IntType(64)


def _kind_of(value: Any) -> Any:
    if isinstance(value, tuple):
        return types.BaseTuple.from_types(list(map(_kind_of, value)), type(value))
    if isinstance(value, np.ndarray):
        return raw_type(numba.typeof(value))
    return types.float64 if isinstance(value, float) else types.int64


def _read(context: Any, builder: Any, kind: Any, words: Iterator[Any]) -> Any:
    if isinstance(kind, types.BaseTuple):
        parts = [_read(context, builder, part, words) for part in kind]
        return context.make_tuple(builder, kind, parts)
    cast = builder.inttoptr if isinstance(kind, types.CPointer) else builder.bitcast
    return cast(next(words), context.get_value_type(kind))


def _reader(kind: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        words = (builder.load(builder.gep(given[0], [_WORD(n)])) for n in count())
        return _read(context, builder, kind, words)

    return intrinsic(lambda context, words: (kind(words), generate))


@intrinsic  # type: ignore[untyped-decorator]
def _write(context: Any, words: Any, result: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        parts = [(given[1], result)] * (result != types.none)
        if isinstance(result, types.BaseTuple):
            parts = [(builder.extract_value(given[1], n), kind) for n, kind in enumerate(result)]
        values = [context.cast(builder, *part, types.int64) for part in parts]
        for n, value in enumerate([_WORD(len(values)), *values]):
            builder.store(value, builder.gep(given[0], [_WORD(n)]))
        return context.get_dummy_value()

    return types.void(words, result), generate


def compiled_module() -> bytes:
    exports: list[Export] = []

    def compiled(name: str, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Compiled:
        read, kernel = _reader(_kind_of(arguments)), jit.kernel(function)
        signature = types.void(types.CPointer(types.int64))
        code = numba.cfunc(signature)(lambda words: _write(words, kernel(*read(words))))
        exports.append(Export(name, code.native_name, code.inspect_llvm()))
        return ctypes.CFUNCTYPE(None, ctypes.c_void_p)(code.address)

    vars(jit)["entry"] = lambda function: Entry(function, compiled)
    for lineup in LINEUPS.values():
        if lineup.search_module:
            import_module(lineup.search_module).warm_up()
    return module_of(exports)

"""How kernels are compiled.

An `entry` is called from Python with arrays, and hands them on `raw`: as bare pointers, which cost
no reference counts and no checks of an index. Kernels therefore allocate nothing.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types

from hexhall.bots.native.cache import folder_for

_Function = TypeVar("_Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_OPTIONS = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def _plain(kind: Any) -> Any:
    return numba.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


def _inner(function: _Function, **options: bool) -> _Function:
    dispatcher = _njit(no_cpython_wrapper=True, **options, **_OPTIONS)(function)
    # Left alone, Numba compiles a kernel again for each constant and width of integer it is given.
    usual = dispatcher.get_call_template
    dispatcher.get_call_template = lambda given, named: usual(tuple(map(_plain, given)), named)
    return cast(_Function, dispatcher)


def kernel(function: _Function) -> _Function:
    """A function that only other kernels call."""
    return _inner(function)


def inlined(function: _Function) -> _Function:
    """A kernel so small or so hot that it is always copied into its caller."""
    return _inner(function, forceinline=True)


def entry(function: _Function) -> _Function:
    """A kernel that Python calls. It runs beside other threads, and is kept on disk."""
    folder = folder_for(function.__module__.partition("hexhall.bots.")[2].partition(".")[0])
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(_Function, _njit(nogil=True, cache=bool(folder), **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual

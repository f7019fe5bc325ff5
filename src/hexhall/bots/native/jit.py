"""How kernels are compiled.

An `entry` is called from Python with arrays, and hands them on `raw`: as bare pointers, which cost
no reference counts and no checks of an index. Kernels therefore allocate nothing.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from hexhall.bots.native.cache import folder_for

_Function = TypeVar("_Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_OPTIONS = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """A function that only other kernels call."""
    return cast(_Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """A kernel so small or so hot that it is always copied into its caller."""
    return cast(_Function, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(function: _Function) -> _Function:
    """A kernel that Python calls. It runs beside other threads, and is kept on disk."""
    folder = folder_for(function.__module__.partition("hexhall.bots.")[2].partition(".")[0])
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(_Function, _njit(nogil=True, cache=bool(folder), **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual

"""The three decorators that compile kernels.

Python calls an `entry` with arrays. The entry turns them into pointers with `raw`, and hands those
to each `kernel` and `inlined` function. Pointers need no reference counts, so kernels run without
them, and allocate nothing.
"""

from collections.abc import Callable
from functools import update_wrapper
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.caching import UserProvidedCacheLocator
from numba.extending import typeof_impl

from hexhall.bots.native.cache import folder_for

_Function = TypeVar("_Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_OPTIONS = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def _widened(kind: Any) -> Any:
    return numba.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    dispatcher = _njit(no_cpython_wrapper=True, **options, **_OPTIONS)(function)
    # Numba compiles a function again for each constant and each width of integer that it is given.
    # Widening them first avoids that: without it, the first start compiles for a third longer.
    # The method is private, so Numba has an upper bound.
    original = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: original(tuple(map(_widened, args)), kws)
    return dispatcher


class _Inlined:
    """A plain function to Python, and a compiled one to Numba."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.function = function
        self.compiled = _dispatcher(function, forceinline=True)

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


typeof_impl.register(_Inlined)(lambda inlined, context: typeof_impl(inlined.compiled, context))


def kernel(function: _Function) -> _Function:
    """A function that only other kernels call."""
    return cast(_Function, _dispatcher(function))


def inlined(function: _Function) -> _Function:
    """A kernel that is always copied into its caller.

    Python may call one that is plain arithmetic, such as the accessor of a packed value.
    """
    return cast(_Function, _Inlined(function))


def _folder_of(function: Callable[..., Any]) -> Path | None:
    return folder_for(function.__module__.removeprefix("hexhall.bots.").partition(".")[0])


class GameFolderLocator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Caches a kernel in its game's folder. Numba's own locators keep each install apart."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Any:
        locator = cls(function, source)
        locator._cache_path = f"{_folder_of(function)}/kernels"
        return locator


def entry(function: _Function) -> _Function:
    """A kernel that Python calls. It releases the GIL, and is cached in its game's folder."""
    is_cached = _folder_of(function) is not None
    config: Any = numba.config
    original = config.CACHE_LOCATOR_CLASSES
    config.CACHE_LOCATOR_CLASSES = f"{__name__}.{GameFolderLocator.__name__}"
    try:
        return cast(_Function, _njit(nogil=True, cache=is_cached, **_OPTIONS)(function))
    finally:
        config.CACHE_LOCATOR_CLASSES = original

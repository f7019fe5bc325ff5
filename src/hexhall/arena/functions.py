"""A Python function in a seat of a match. It is loaded and called only in a worker."""

import importlib
import os
import random
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, thread, wait
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from random import Random
from threading import TIMEOUT_MAX
from typing import Any, TypeVar

import cloudpickle

from hexhall.arena import loading
from hexhall.arena.engines import Timeouts
from hexhall.bots.outside import EngineError
from hexhall.games import GameError, quoted
from hexhall.records import Record

#: Takes an open position, and gives a move.
Function = Callable[[Any], str]

_Result = TypeVar("_Result")

#: hexhall's files, and those through which a function is loaded and called.
_NOT_THE_BOTS = (
    f"{Path(__file__).parents[1]}{os.sep}",
    thread.__file__,
    importlib.__file__,
    "<frozen",
)
_LONGEST_CAUSE, _MOST_PLACES = 200, 4


@dataclass(frozen=True)
class PicklableFunction:
    """Where workers are not forked, pickle alone cannot send a lambda or a notebook's function."""

    function: Function

    def __reduce__(self) -> tuple[Callable[[bytes], "PicklableFunction"], tuple[bytes]]:
        try:
            return _received, (cloudpickle.dumps(self.function),)
        except Exception as error:
            raise GameError(
                f"a bot cannot be pickled: {error}; give it as module:function"
            ) from error


def _received(pickled: bytes) -> PicklableFunction:
    return PicklableFunction(cloudpickle.loads(pickled))


class FunctionPlayer:
    def __init__(self, source: str | PicklableFunction, rng: Random, timeouts: Timeouts) -> None:
        """Raises GameError if it cannot be loaded."""
        self._seconds = max(timeouts)
        self._later_seconds = timeouts.reply
        self._function: Function
        if isinstance(source, PicklableFunction):
            self._function = source.function
        else:
            try:
                self._function = _in_time(loading.load, source, self._seconds)
            except EngineError as error:
                raise GameError(f"cannot load {source}: it {error}") from error
        _seed_globals(rng)

    def move(self, record: Record) -> str:
        """Raises EngineError."""
        move = _in_time(self._function, record.position, self._seconds)
        self._seconds = self._later_seconds
        if not isinstance(move, str):
            raise EngineError(f"returned {quoted(move)}, and a move is text")
        return move

    def close(self) -> None:
        """A worker is killed, and would lose what the function has printed."""
        sys.stdout.flush()


def _in_time(function: Callable[[Any], _Result], argument: object, seconds: float) -> _Result:
    """Raises EngineError. A function that hangs goes on running until its worker is killed."""
    call = _thread().submit(function, argument)
    if not wait([call], min(seconds, TIMEOUT_MAX)).done:
        raise EngineError(f"took over {seconds:g} s")
    if error := call.exception():
        said = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
        raise EngineError(f"raised {said[:_LONGEST_CAUSE]}{_place_of(error)}")
    return call.result()


@cache
def _thread() -> ThreadPoolExecutor:
    """One for the worker's life, since the solver and the search keep their memory by thread."""
    return ThreadPoolExecutor(1)


def _seed_globals(rng: Random) -> None:
    """So that a function's own random choices repeat with the match."""
    random.seed(rng.getrandbits(64))
    if find_spec("numpy"):
        import numpy as np

        np.random.seed(rng.getrandbits(32))


def _place_of(error: BaseException) -> str:
    """The bot's own last lines, the innermost first."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in reversed(frames) if not frame.filename.startswith(_NOT_THE_BOTS)]
    places = [f"{Path(frame.filename).name}, line {frame.lineno}" for frame in own[:_MOST_PLACES]]
    return f" ({'; from '.join(places)})" if places else ""

"""A Python function in a seat of a match. It is loaded and called only in a worker."""

import os
import random
import re
import runpy
import shutil
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from textwrap import shorten
from threading import TIMEOUT_MAX
from types import SimpleNamespace
from typing import Any

import cloudpickle

from hexhall.arena.engines import Patience
from hexhall.bots.outside import EngineError
from hexhall.games import GameError, quoted
from hexhall.records import Record

#: Takes an open position, and gives a move.
Function = Callable[[Any], str]

_REFERENCE = re.compile(r"(?:(?P<file>.+\.py)|\w[\w.]*):\w[\w.]*")
_LONGEST_CAUSE = 200


@dataclass(frozen=True)
class Sendable:
    """Where workers are not forked, pickle alone cannot send a lambda or a notebook's function."""

    function: Function

    def __reduce__(self) -> tuple[Callable[[bytes], "Sendable"], tuple[bytes]]:
        try:
            return _received, (cloudpickle.dumps(self.function),)
        except Exception as error:
            raise GameError(
                f"a bot cannot be pickled: {error}; give it as module:function"
            ) from error


def _received(pickled: bytes) -> Sendable:
    return Sendable(cloudpickle.loads(pickled))


def names_a_function(text: str) -> bool:
    """Whether it is `module:function` or `file.py:function`, and not a command."""
    found = _REFERENCE.fullmatch(text)
    if found is None or shutil.which(text):
        return False
    return " " not in text or os.path.isfile(found["file"])  # noqa: PTH113 (Path's may raise)


@cache
def load(reference: str) -> Function:
    """A module is looked for in the current folder first. Raises GameError."""
    place, _, name = reference.rpartition(":")
    is_file = place.endswith(".py")
    sys.path.insert(0, str(Path(place).absolute().parent if is_file else Path.cwd()))
    try:
        module = SimpleNamespace(**runpy.run_path(place)) if is_file else import_module(place)
        function: Function = attrgetter(name)(module)
    except (Exception, SystemExit) as error:
        raise GameError(f"cannot load {reference}: {_described(error)}") from error
    if not callable(function):
        raise GameError(f"{reference} is {quoted(function)}, and not a function")
    return function


def seed_globals(seed: str) -> None:
    """So that a function's own random choices repeat with the match."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.getrandbits(32))


class FunctionPlayer:
    def __init__(self, function: Function, patience: Patience) -> None:
        self._function = function
        self._seconds = max(patience)
        self._later_seconds = patience.reply

    def move(self, record: Record) -> str:
        """Raises EngineError. A function that hangs goes on running until its worker is killed."""
        call = _thread().submit(self._function, record.position)
        if not wait([call], min(self._seconds, TIMEOUT_MAX)).done:
            raise EngineError(f"took over {self._seconds:g} s for a move")
        self._seconds = self._later_seconds
        if error := call.exception():
            raise EngineError(f"raised {_described(error)}{_place_of(error)}")
        if not isinstance(move := call.result(), str):
            raise EngineError(f"returned {quoted(move)}, and a move is text")
        return move

    def close(self) -> None:
        """A worker is killed, and would lose what the function has printed."""
        sys.stdout.flush()


@cache
def _thread() -> ThreadPoolExecutor:
    """One for the worker's life, since the solver and the search keep their memory by thread."""
    return ThreadPoolExecutor(1)


def _described(error: BaseException) -> str:
    return shorten(f"{type(error).__name__}: {error}".removesuffix(": "), _LONGEST_CAUSE)


def _place_of(error: BaseException) -> str:
    """The last line that ran in the function's own file."""
    _, *frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""

"""Finding the function that `module:function` or `file.py:function` names."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from hexhall.games import quoted

_REFERENCE = re.compile(r"(?:(?P<file>.+\.py)|\w[\w.]*):\w[\w.]*", re.IGNORECASE)


def names_a_function(text: str) -> bool:
    """Whether it is `module:function` or `file.py:function`, and not a command."""
    found = _REFERENCE.fullmatch(text)
    if found is None or shutil.which(text):
        return False
    return " " not in text or os.path.isfile(found["file"])  # noqa: PTH113 (Path's may raise)


class _Folder:
    """A bot's folder. Two versions of a bot may have modules of the same name in theirs."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def entered(self) -> Iterator[None]:
        """The folder's modules can be imported only inside this context."""
        before = set(sys.modules)
        sys.path.insert(0, str(self._path))
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            added = sys.modules.keys() - before
            own = {name for name in added if name in self._modules or self._holds(name)}
            inside = (name for name in added if name.partition(".")[0] in own)
            self._modules = {name: sys.modules.pop(name) for name in inside}
            sys.path.remove(str(self._path))

    def _holds(self, name: str) -> bool:
        spec = getattr(sys.modules[name], "__spec__", None)
        places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
        return any(Path(place).parent == self._path for place in places)


_folder_at = cache(_Folder)


@dataclass(frozen=True)
class Loaded:
    function: Callable[[Any], str]
    folder: _Folder

    def __call__(self, position: object, /) -> str:
        with self.folder.entered():
            return self.function(position)


@cache
def load(reference: str) -> Loaded:
    """A module is looked for in the current folder first. It may raise anything."""
    place, _, name = reference.rpartition(":")
    file = Path(place).absolute() if place.lower().endswith(".py") else None
    folder = _folder_at(file.parent if file else Path.cwd())
    with folder.entered():
        function = attrgetter(name)(_import_file(file) if file else import_module(place))
    if not callable(function):
        raise TypeError(f"it is {quoted(function)}, and not a function")
    return Loaded(function, folder)


def _import_file(path: Path) -> ModuleType:
    """Imports the file under its own name, by which pickle and Numba's cache look it up."""
    name = path.stem.replace(".", "_")
    if known := sys.modules.get(name):
        if getattr(known, "__file__", None) != str(path):
            raise ImportError(f"another module is already called {name!r}; rename the file")
        return known
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_file_location(name, path, loader=loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module

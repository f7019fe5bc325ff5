"""Where compiled kernels are kept, and whether what is there can be trusted."""

import hashlib
import json
import logging
import os
import platform
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from hexhall.bots.native.sources import sources_of

#: Numba's own switch, which `checked.py` extends to the kernels' pointers.
_CHECK_BOUNDS = os.environ.get("NUMBA_BOUNDSCHECK", "") not in ("", "0")

#: Written once a game is compiled, with the hash of each file. Numba loads files unchecked.
_MANIFEST = "complete"
#: A folder is removed after this long without use. Any number of installs may share the cache.
_UNUSED_SECONDS = 14 * 86_400

_log = logging.getLogger("hexhall")


@cache
def folder_for(game: str) -> Path | None:
    """The game's cache folder, or None if there is nowhere to write.

    Its name is a hash of all that the machine code depends on, so equal installs share it.
    """
    libraries = [version(name) for name in ("numba", "llvmlite", "numpy")]
    digest = hashlib.sha256(os.fsencode(f"{sys.version} {libraries} {_cpu()}"))
    for path in sources_of(game):
        digest.update(path.read_bytes())
    suffix = "-checked" if _CHECK_BOUNDS else ""
    return folder_named(f"{game}-{digest.hexdigest()[:20]}{suffix}")


def mark_used(game: str) -> None:
    """Sets the time of the game's folder, so that no install removes it as unused."""
    if folder := folder_for(game):
        with suppress(OSError):
            os.utime(folder)


def is_compiled(game: str) -> bool:
    """Whether all the game's kernels are there, as they were written."""
    mark_used(game)
    folder = folder_for(game)
    if folder is None or not os.path.lexists(folder / _MANIFEST):
        return False
    try:
        listed = json.loads((folder / _MANIFEST).read_bytes())
        if all(_hash(folder / name) == listed[name] for name in listed):
            return True
    except (OSError, ValueError, TypeError):
        pass
    with suppress(OSError):
        (folder / _MANIFEST).unlink()
        _log.warning("The compiled bots in %s were damaged, and are compiled again.", folder)
    return False


@contextmanager
def compile_lock(game: str) -> Iterator[None]:
    """Held while a game's kernels are loaded or compiled. One process compiles, and others wait."""
    mark_used(game)
    folder = folder_for(game)
    if folder is None:
        yield
        return
    folder.mkdir(parents=True, exist_ok=True)
    remove_unused(folder)
    with FileLock(folder / "lock"):
        if not is_compiled(game):
            # Whatever is there may have been cut short.
            for path in _kernel_files(folder):
                path.unlink()
            yield
            files = {str(path.relative_to(folder)): _hash(path) for path in _kernel_files(folder)}
            (draft := folder / "draft").write_text(json.dumps(files))
            draft.replace(folder / _MANIFEST)
            return
    yield


def folder_named(name: str) -> Path | None:
    """A folder in the cache, which it makes. None if there is nowhere to write."""
    usual = Path(os.environ.get("HEXHALL_CACHE") or user_cache_path("hexhall", appauthor=False))
    try:
        return _writable(usual.absolute() / name)
    except OSError as error:
        cause = f"The compiled bots cannot be kept in {usual} ({error.strerror})"
    try:
        user = "" if sys.platform == "win32" else os.getuid()
        spare = Path(tempfile.gettempdir(), f"hexhall-{user}")
        spare.mkdir(0o700, exist_ok=True)
        # Kernels are code, so nobody else may have been able to put any there.
        if user != "" and (spare.lstat().st_uid != user or spare.lstat().st_mode & 0o022):
            raise PermissionError(f"others can write to {spare}")
        folder = _writable(spare / name)
    except OSError as error:
        _log.error("%s, nor in a temporary folder (%s). Set HEXHALL_CACHE.", cause, error)
        return None
    _log.warning("%s, so they go in %s.", cause, spare)
    return folder


def _writable(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder


def _cpu() -> str:
    """The CPU's model and features. Asking LLVM for them would add 40 MB to the server."""
    chosen = [os.environ.get(f"NUMBA_CPU_{part}") for part in ("NAME", "FEATURES")]
    if sys.platform != "linux":
        return f"{chosen} {platform.machine()} {platform.processor()}"
    first_core = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
    return f"{chosen} {re.findall(r'(?m)^(?:model|flags|Features|CPU part).*', first_core)}"


def remove_unused(used: Path) -> None:
    """Removes the folders that are named as this one is, but for their hashes."""
    home, kind = used.parent, used.name.partition("-")[0]
    ours = re.compile(rf"{kind}-[0-9a-f]{{16,}}(-checked)?")
    cutoff = time.time() - _UNUSED_SECONDS
    for folder in home.glob(f"{kind}-*"):
        with suppress(OSError):
            if ours.fullmatch(folder.name) and folder.stat().st_mtime < cutoff:
                shutil.rmtree(folder, ignore_errors=True)


def _kernel_files(folder: Path) -> list[Path]:
    return list(folder.glob("*/*.nb*"))


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()

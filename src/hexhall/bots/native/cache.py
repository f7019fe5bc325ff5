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

#: Numba's own switch, which `checked.py` extends to the kernels' pointers.
CHECK_BOUNDS = os.environ.get("NUMBA_BOUNDSCHECK", "") not in ("", "0")

_PACKAGE = Path(__file__).parents[2]
#: Written once a game is compiled, with the hash of each file. Numba checks none that it loads.
_MANIFEST = "complete"
#: Other installs may share the cache, so a few folders stay while they are in use.
_MOST_FOLDERS = 4
_UNUSED_SECONDS = 14 * 86_400

_log = logging.getLogger("hexhall")


def sources_of(game: str) -> list[Path]:
    """Every file that goes into the game's kernels.

    Numba notices a change in a kernel's own file, but not in what it calls or takes as a constant.
    """
    patterns = [
        f"bots/{game}/kernels/*.py",
        f"bots/{game}/stones.py",
        "bots/native/*.py",
        "geometry/*.py",
        f"games/{game}/*.py",
        f"games/{game}/*.json",
    ]
    return sorted(path for pattern in patterns for path in _PACKAGE.glob(pattern))


@cache
def folder_for(game: str) -> Path | None:
    """The game's cache folder, or None if there is nowhere to write."""
    # Numba compiles again for another CPU or a moved package, so `is_compiled` must notice too.
    digest = hashlib.sha256(os.fsencode(f"{sys.version} {version('numba')} {_cpu()} {_PACKAGE}"))
    for path in sources_of(game):
        digest.update(path.read_bytes())
    suffix = "-checked" if CHECK_BOUNDS else ""
    return _place(f"{game}-{digest.hexdigest()[:16]}{suffix}")


def is_compiled(game: str) -> bool:
    """Whether all the game's kernels are there, as they were written."""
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
def filling(game: str) -> Iterator[None]:
    """Held while a game's kernels are loaded or compiled. One process compiles, and others wait."""
    folder = folder_for(game)
    if folder is None:
        yield
        return
    folder.mkdir(parents=True, exist_ok=True)
    _prune(game, folder)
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


def _place(name: str) -> Path | None:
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
    """LLVM knows it best, but would add 40 MB to a server that only asks `is_compiled`."""
    chosen = [os.environ.get(f"NUMBA_CPU_{part}") for part in ("NAME", "FEATURES")]
    if sys.platform != "linux":
        return f"{chosen} {platform.machine()} {platform.processor()}"
    first_core = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
    return f"{chosen} {re.findall(r'(?m)^(?:model|flags|Features|CPU part).*', first_core)}"


def _prune(game: str, kept: Path) -> None:
    """A folder's time is when it was last loaded from."""
    with suppress(OSError):
        os.utime(kept)
        ours = re.compile(rf"{game}-[0-9a-f]{{16}}(-checked)?")
        used = {f: f.stat().st_mtime for f in kept.parent.iterdir() if ours.fullmatch(f.name)}
        others = sorted(used.keys() - {kept}, key=lambda folder: -used[folder])
        for place, folder in enumerate(others, 2):
            if place > _MOST_FOLDERS or used[folder] < time.time() - _UNUSED_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def _kernel_files(folder: Path) -> list[Path]:
    return list(folder.glob("*/*.nb*"))


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()

"""Where compiled kernels are kept."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

#: Numba's own switch, which `checked.py` extends to the kernels' pointers.
CHECK_BOUNDS = os.environ.get("NUMBA_BOUNDSCHECK", "") not in ("", "0")

_PACKAGE = Path(__file__).parents[2]


@cache
def folder_for(game: str) -> Path | None:
    """The game's cache folder, or None if the user has nowhere to write.

    Its name hashes every file that goes into the kernels. Numba by itself notices a change in a
    kernel's own file, but not in what the kernel calls or takes as a constant.
    """
    sources = [
        f"bots/{game}/kernels/*.py",
        "bots/native/*.py",
        "geometry/*.py",
        f"games/{game}/kit.py",
        f"games/{game}/set.json",
    ]
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for path in sorted(path for pattern in sources for path in _PACKAGE.glob(pattern)):
        digest.update(path.read_bytes())
        # Numba compiles again when a file is moved or touched, so `is_compiled` must notice too.
        digest.update(os.fsencode(f"{path} {path.stat().st_mtime_ns}"))
    home = os.environ.get("HEXHALL_CACHE") or user_cache_path("hexhall", appauthor=False)
    suffix = "-checked" if CHECK_BOUNDS else ""
    folder = Path(home, f"{game}-{digest.hexdigest()[:16]}{suffix}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def is_compiled(game: str) -> bool:
    folder = folder_for(game)
    return folder is not None and (folder / "complete").exists()


def mark_compiled(game: str) -> None:
    if folder := folder_for(game):
        (folder / "complete").touch()

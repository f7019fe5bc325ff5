"""Where compiled kernels are kept."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[2]


@cache
def folder_for(game: str) -> Path | None:
    """A folder that only this very code uses, or None if the user has nowhere to write.

    Numba notices a change in a kernel's own file, but not in what it calls or takes as a constant.
    """
    sources = [
        f"bots/{game}/kernels/*.py",
        "bots/native/*.py",
        "geometry/cells.py",
        "games/prism/kit.py",
    ]
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for path in sorted(path for name in (*sources, "**/set.json") for path in _PACKAGE.glob(name)):
        digest.update(path.read_bytes())
        # Numba compiles again for a file that is elsewhere or newer, and so must `is_compiled`.
        digest.update(os.fsencode(f"{path} {path.stat().st_mtime_ns}"))
    home = os.environ.get("HEXHALL_CACHE") or user_cache_path("hexhall", appauthor=False)
    folder = Path(home, f"{game}-{digest.hexdigest()[:16]}")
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

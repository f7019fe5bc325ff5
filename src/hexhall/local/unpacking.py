"""Adds the engines' modules to a Python that has begun without them."""

import sys
from importlib import invalidate_caches
from pathlib import Path


def add_modules(archive: str, folder: str) -> None:
    """They go in a folder, since NumPy's compiled parts cannot be loaded from a zip file."""
    # The first worker has no use for this module, so it comes from the archive too.
    sys.path.insert(0, archive)
    from zipfile import ZipFile

    with ZipFile(archive) as files:
        files.extractall(folder)
    Path(archive).unlink()
    sys.path[0] = folder
    for name, module in list(sys.modules.items()):
        part = Path(folder, *name.split("."))
        if part.is_dir():
            module.__path__.insert(0, str(part))
    invalidate_caches()

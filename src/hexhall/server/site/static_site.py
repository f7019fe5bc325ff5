"""The page as static files, which play with no server."""

import shutil
from collections.abc import Callable
from pathlib import Path

from hexhall.bots import wasm
from hexhall.bots.wasm import building
from hexhall.server.site.built_page import FOLDER, SERVICE_WORKER

_INDEX, _ASSETS = "index.html", "assets"
#: In the built page, the index of a site is `site-HASH.html`.
_SITE_INDEX = "site-*.html"


def write_site(folder: Path, kernels: Callable[[], bytes] = building.built) -> None:
    """An earlier site's assets stay, for the pages that are still open. Raises OSError."""
    is_taken = any((folder / name).exists() for name in (_INDEX, SERVICE_WORKER))
    if is_taken and not any((folder / _ASSETS).glob(_SITE_INDEX)):
        raise FileExistsError("it holds another site, which this one would overwrite")
    (index,) = FOLDER.glob(_SITE_INDEX)
    (folder / _ASSETS).mkdir(parents=True, exist_ok=True)
    (folder / _ASSETS / wasm.file_name()).write_bytes(kernels())
    for file in FOLDER.iterdir():
        if file.name not in (_INDEX, SERVICE_WORKER):
            shutil.copyfile(file, folder / _ASSETS / file.name)
    # These come last, so that a site that is being served never names a file that it lacks.
    shutil.copyfile(FOLDER / SERVICE_WORKER, folder / SERVICE_WORKER)
    shutil.copyfile(index, folder / _INDEX)

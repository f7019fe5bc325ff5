"""`hexhall site`."""

from pathlib import Path
from typing import Annotated

import typer

from hexhall.cli.mistakes import note, report
from hexhall.games import SetupError


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
) -> None:
    """Write the games, their bots and review as static files, for any web host."""
    from hexhall.server.site.static_site import write_site

    try:
        write_site(folder, _kernels)
    except OSError as error:
        report(f"cannot write a site in {folder}: {error.strerror or error}")
    print(f"Written in {folder}. Put all of it on a web host, under any path.")


def _kernels() -> bytes:
    from hexhall.bots.wasm import building

    try:
        if building.kept() is None:
            note("the bots are being compiled for browsers, which takes a minute or two once")
        return building.built()
    except SetupError as error:
        note(f"this site has only the bots up to normal: {error}")
        return building.NO_MODULE

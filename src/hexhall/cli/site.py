"""`hexhall site`."""

from pathlib import Path
from typing import Annotated

import typer

from hexhall.cli.mistakes import report


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
) -> None:
    """Write the one-screen games as static files, for any web host."""
    from hexhall.server.site.static_site import write_site

    try:
        write_site(folder)
    except OSError as error:
        report(f"cannot write a site in {folder}: {error.strerror or error}")
    print(f"Written in {folder}. Put all of it on a web host, under any path.")

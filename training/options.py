"""The arguments that both games' steps share."""

from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[Path, typer.Argument(help="The run's folder.", file_okay=False)]
Games = Annotated[int, typer.Option(min=1, help="How many games to play.")]
Seed = Annotated[int | None, typer.Option(min=0, help="Makes the step repeatable.")]
Shipped = Annotated[
    Path, typer.Option(exists=True, dir_okay=False, help="The weights that the bots play with.")
]


def needed(path: Path, step: str) -> Path:
    """The path of a file that an earlier step makes."""
    if not path.exists():
        raise typer.BadParameter(f"there is no {path}; run `{step}` first")
    return path

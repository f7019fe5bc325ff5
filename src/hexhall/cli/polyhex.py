"""`hexhall polyhex`."""

from pathlib import Path
from typing import Annotated

import typer

from hexhall.cli.mistakes import report
from hexhall.geometry import polyhexes
from hexhall.geometry.drawing import shapes_to_svg

MOST_CELLS = 10


def polyhex(
    cells: Annotated[int, typer.Argument(metavar="N", min=1, max=MOST_CELLS, help="Their cells.")],
    svg: Annotated[Path | None, typer.Option(help="Also draw them all, in this file.")] = None,
) -> None:
    """Count the shapes of N hexagons, taking turns and flips as the same."""
    shapes = polyhexes(cells)
    count = f"{len(shapes)} polyhex{'es' * (len(shapes) > 1)} of {cells} cell{'s' * (cells > 1)}"
    try:
        if svg:
            svg.write_text(shapes_to_svg(shapes, count), encoding="utf-8")
    except OSError as error:
        report(f"cannot write {svg}: {error.strerror}")
    print(count)

"""Arguments and options that several commands share."""

import math
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from hexhall.bots.budget import MOST_THREADS
from hexhall.games import GAMES


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a time above zero")
    return seconds


if TYPE_CHECKING:
    GameName = str
else:
    GameName = Annotated[Literal[*GAMES], typer.Argument(help="The game to play.")]
Seconds = Annotated[
    float | None, typer.Option(callback=_positive, help="The most time for a move or a solve.")
]
Playouts = Annotated[int | None, typer.Option(min=1, help="The most simulations for a move.")]
Threads = Annotated[int, typer.Option(min=1, max=MOST_THREADS, help="The most threads for a move.")]
Seed = Annotated[int | None, typer.Option(help="Makes the choices repeatable.")]

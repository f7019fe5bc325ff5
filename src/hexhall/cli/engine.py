"""`hexhall engine`."""

import math
import sys
from random import Random
from typing import Annotated, Literal

import typer

from hexhall.bots import Budget, Level, choose_move
from hexhall.cli.protocol import ENGINES


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a time above zero")
    return seconds


def engine(
    game: Annotated[Literal["hex", "prism"], typer.Argument(help="The game to play.")],
    level: Annotated[Level, typer.Option(help="How well it plays.")] = Level.NORMAL,
    seconds: Annotated[
        float | None, typer.Option(callback=_positive, help="The most time for a move.")
    ] = None,
    playouts: Annotated[
        int | None, typer.Option(min=1, help="The most simulated games for a move.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, max=64, help="The most threads to use.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Makes its choices repeatable.")] = None,
) -> None:
    """Run a bot on standard input and output, speaking the Go Text Protocol."""
    rng, budget = Random(seed), Budget(seconds, playouts, threads)
    session = ENGINES[game](lambda position: choose_move(position, level, rng, budget))
    session.converse(sys.stdin.buffer, sys.stdout.buffer)

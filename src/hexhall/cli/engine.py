"""`hexhall engine`."""

import os
import sys
from random import Random
from typing import Annotated

import typer

from hexhall.bots import Budget, Level, prepare
from hexhall.cli.options import GameName, Playouts, Seconds, Seed, Threads
from hexhall.cli.protocol import ENGINES, Mind


def engine(
    game: GameName,
    level: Annotated[Level, typer.Option(help="How well it plays.")] = Level.NORMAL,
    seconds: Seconds = None,
    playouts: Playouts = None,
    threads: Threads = 1,
    seed: Seed = None,
) -> None:
    """Run a bot on standard input and output, speaking the Go Text Protocol."""
    # Hex's solver answers at every level.
    if level.is_compiled or game == "hex":
        prepare(game)
    mind = Mind(level, Random(seed), Budget(seconds, playouts, threads))
    # Python cannot end while a thread waits on `sys.stdin` itself.
    commands = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    ENGINES[game](mind).converse(commands, sys.stdout.buffer)

"""`hexhall engine`."""

import os
import sys
from random import Random
from typing import Annotated

import typer

from hexhall.bots import Budget, Level, prepare
from hexhall.cli.mistakes import report
from hexhall.cli.options import GameName, Playouts, Seconds, Seed, Threads
from hexhall.cli.protocol.gtp import BotSettings
from hexhall.cli.registry import ENGINES


def engine(
    game: GameName,
    level: Annotated[Level, typer.Option(help="How well it plays.")] = Level.NORMAL,
    seconds: Seconds = None,
    playouts: Playouts = None,
    threads: Threads = 1,
    seed: Seed = None,
) -> None:
    """Run a bot on standard input and output, speaking the Go Text Protocol."""
    if game not in ENGINES:
        report(f"{game} has no engine")
    if level.is_compiled:
        prepare(game)
    bot = BotSettings(level, Random(seed), Budget(seconds, playouts, threads))
    # Python cannot end while a thread waits on `sys.stdin` itself.
    commands = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    ENGINES[game](bot).converse(commands, sys.stdout.buffer)

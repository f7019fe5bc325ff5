"""`hexhall arena`."""

import os
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from hexhall.bots import Budget
from hexhall.cli.mistakes import report
from hexhall.cli.options import GameName, Playouts, Seconds, Seed, Threads
from hexhall.games import game_type
from hexhall.records import Record, to_json

if TYPE_CHECKING:
    from hexhall.bots.matches import Standing


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="For each seat, a level or an engine's command."),
    ],
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many to play.")] = 20,
    size: Annotated[int | None, typer.Option(help="The board's size; 7 by default.")] = None,
    opening: Annotated[int, typer.Option(min=0, help="Random moves to begin with.")] = 0,
    seconds: Seconds = None,
    playouts: Playouts = None,
    threads: Threads = 1,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Games at once; by default, all cores.")
    ] = None,
    records: Annotated[Path, typer.Option(help="The folder to save the games in.")] = Path("arena"),
) -> None:
    """Play a match between levels or outside engines, rotating the seats."""
    from rich.console import Console
    from rich.progress import track

    from hexhall.bots.matches import Match, standings

    options = {} if size is None else {"size": size}
    if seats_option := game_type(game).seats_option:
        options[seats_option] = len(bots)
    start = Record.new(game, options)
    if len(bots) != start.start.seats:
        report(f"{game} needs {start.start.seats} bots, not {len(bots)}")
    seed = Random().getrandbits(32) if seed is None else seed
    match = Match(start, tuple(bots), Budget(seconds, playouts, threads), seed, opening)
    ending = match.play(games, jobs or max(1, (os.cpu_count() or 1) // threads))
    played, console = [], Console(stderr=True)
    hidden = not console.is_terminal
    try:
        records.mkdir(parents=True, exist_ok=True)
        for one in track(ending, "Playing", games, console=console, transient=True, disable=hidden):
            played.append(one)
            _save(one.record, records, f"{game}-{seed}-{one.number + 1:03}")
    except OSError as error:
        report(f"cannot save records in {records}: {error.strerror}")
    print(f"{games} games with seed {seed}, saved in {records}. Intervals are 95%.")
    for name, standing in zip(bots, standings(played), strict=True):
        print(f"{name}: {_described(standing)}")


def _save(record: Record, folder: Path, name: str) -> None:
    """Never over an earlier match's game."""
    while (folder / f"{name}.json").exists():
        name += "+"
    (folder / f"{name}.json").write_text(f"{to_json(record)}\n", encoding="utf-8")


def _described(standing: "Standing") -> str:
    low, high = standing.interval
    lead = ", {:+.1f} ± {:.1f} cells".format(*standing.lead) if standing.lead else ""
    share = f"first in {standing.firsts:.0%} ({low:.0%} to {high:.0%})"
    return f"{share}{lead}, slowest move {standing.slowest:.2f} s"

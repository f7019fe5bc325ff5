"""`hexhall arena`."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from hexhall.bots import Budget
from hexhall.cli.mistakes import report
from hexhall.cli.options import GameName, Playouts, Seconds, Seed, Threads
from hexhall.cli.signals import StopRequest
from hexhall.games import GameError, game_type
from hexhall.records import Record, to_json

if TYPE_CHECKING:
    from hexhall.bots.matches import Played, Standing

_START_SECONDS = 180
_REPLY_SECONDS = 300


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
    reply_seconds: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            help="An outside engine forfeits if a reply takes longer. "
            f"By default 10 plus five times --seconds, or {_REPLY_SECONDS} without it.",
        ),
    ] = None,
    start_seconds: Annotated[
        float, typer.Option(min=0.1, help="Its first reply may take this long.")
    ] = _START_SECONDS,
) -> None:
    """Play a match between levels or outside engines, rotating the seats."""
    from hexhall.bots.matches import Match, Patience, play_games

    options = {} if size is None else {"size": size}
    if seats_option := game_type(game).seats_option:
        options[seats_option] = len(bots)
    start = Record.new(game, options)
    if len(bots) != start.start.seats:
        report(f"{game} needs {start.start.seats} bots, not {len(bots)}")
    seed = Random().getrandbits(32) if seed is None else seed
    reply_seconds = reply_seconds or reply_limit(seconds)
    budget, patience = Budget(seconds, playouts, threads), Patience(reply_seconds, start_seconds)
    match = Match(start, tuple(bots), budget, seed, opening, patience)
    jobs = jobs or max(1, (os.cpu_count() or 1) // threads)
    played, problem = [], None
    match.prepare()
    stop = StopRequest()
    try:
        records.mkdir(parents=True, exist_ok=True)
        with closing(play_games(match, games, jobs, lambda: bool(stop.status))) as ending:
            for one in _with_progress(ending, games):
                _save(one.record, records, f"{game}-{seed}-{one.number + 1:03}")
                played.append(one)
    except OSError as error:
        problem = f"cannot save records in {records}: {error.strerror}"
    except GameError as error:
        problem = str(error)
    if played or not problem:
        count = games if len(played) == games else f"{len(played)} of {games}"
        print(f"{count} games with seed {seed}, saved in {records}. Intervals are 95%.")
        _print_results(bots, played)
        sys.stdout.flush()
    if problem:
        report(problem)
    sys.exit(stop.status)


def reply_limit(seconds: float | None) -> float:
    """Generous, since an outside engine is not told the time for a move."""
    return 10 + 5 * seconds if seconds else _REPLY_SECONDS


def _with_progress(ending: Iterator["Played"], games: int) -> Iterable["Played"]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    hidden = not console.is_terminal
    # Refreshing by itself would take a thread, which is unsafe while workers are forked.
    return track(
        ending,
        "Playing",
        games,
        console=console,
        transient=True,
        disable=hidden,
        auto_refresh=False,
    )


def _save(record: Record, folder: Path, name: str) -> None:
    """Never over an earlier match's game."""
    while (folder / f"{name}.json").exists():
        name += "+"
    (folder / f"{name}.json").write_text(f"{to_json(record)}\n", encoding="utf-8")


def _print_results(bots: list[str], played: list["Played"]) -> None:
    from hexhall.bots.matches import standings

    for name, standing in zip(bots, standings(played), strict=False):
        print(f"{name}: {_described(standing)}")
    for entrant, name in enumerate(bots):
        causes = {
            one.number + 1: one.forfeit.cause
            for one in played
            if one.forfeit and one.forfeit.entrant == entrant
        }
        if causes:
            print(f"{name} forfeited {len(causes)} of {len(played)}, left out of the standings:")
        for number in sorted(causes):
            print(f"  game {number}: {causes[number]}")


def _described(standing: "Standing") -> str:
    low, high = standing.interval
    lead = ", {:+.1f} ± {:.1f} cells".format(*standing.lead) if standing.lead else ""
    share = f"first in {standing.firsts:.0%} ({low:.0%} to {high:.0%})"
    return f"{share}{lead}, slowest move {standing.slowest:.2f} s"

"""`hexhall arena`."""

import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from hexhall.arena import Results
from hexhall.arena.match import (
    GAMES,
    MOST_GAMES,
    REPLY_SECONDS,
    START_SECONDS,
    Match,
    PlayedGame,
    board_for,
)
from hexhall.arena.workers import MOST_JOBS, play_games
from hexhall.bots import Budget
from hexhall.cli.mistakes import report
from hexhall.cli.options import GameName, Playouts, Seconds, Seed, Threads
from hexhall.cli.signals import StopRequest
from hexhall.games import GameError
from hexhall.records import Record, to_json


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="Each a level, a Python module:function or an engine's command."
        ),
    ],
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            help=f"How many each table plays; {GAMES} by default, or more to fill a rotation.",
        ),
    ] = None,
    size: Annotated[int | None, typer.Option(help="The board's size; 7 by default.")] = None,
    players: Annotated[
        int | None, typer.Option(help="The seats at a table; by default all the bots, if they fit.")
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Play with the swap rule.")] = False,
    quick: Annotated[
        bool, typer.Option("--quick", help="Play the quick game, where there is one.")
    ] = False,
    opening: Annotated[
        int,
        typer.Option(min=0, help="Random moves to begin with; by default, only if games repeat."),
    ] = 0,
    seconds: Seconds = None,
    playouts: Playouts = None,
    threads: Threads = 1,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Games at once; by default, all cores.")
    ] = None,
    records: Annotated[Path, typer.Option(help="The folder to save the games in.")] = Path("arena"),
    reply_seconds: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            help="A function or an engine forfeits if a reply takes longer. "
            f"By default 10 plus five times --seconds, or {REPLY_SECONDS} without it.",
        ),
    ] = None,
    start_seconds: Annotated[
        float, typer.Option(min=0.1, help="Its first reply may take this long.")
    ] = START_SECONDS,
) -> None:
    """Play a round robin among levels, Python functions and outside engines, and rate them."""
    given = {"size": size, "players": players, "swap": swap or None, "quick": quick or None}
    board = board_for(game, len(bots), {key: n for key, n in given.items() if n is not None})
    games = games or math.ceil(GAMES / board.seats) * board.seats
    budget = Budget(seconds, playouts, threads)
    match = Match.new(board, bots, games, opening, budget, seed, reply_seconds, start_seconds)
    played, problem = [], None
    match.prepare()
    stop = StopRequest()
    try:
        records.mkdir(parents=True, exist_ok=True)
        with closing(play_games(match, jobs, lambda: bool(stop.status))) as ending:
            for one in _with_progress(ending, match.games):
                _save(one.record, records, f"{game}-{match.seed}-{one.number + 1:03}")
                played.append(one)
    except OSError as error:
        problem = f"cannot save records in {records}: {error.strerror}"
    except GameError as error:
        problem = str(error)
    if played or not problem:
        count = match.games if len(played) == match.games else f"{len(played)} of {match.games}"
        print(f"{count} games with seed {match.seed}, saved in {records}. Intervals are 95%.")
        if played:
            print(Results.of(match, played))
        sys.stdout.flush()
    if problem:
        report(problem)
    rated = {entrant for game in played if not game.forfeit for entrant in game.entrants}
    unrated = [name for entrant, (name, _) in enumerate(match.entrants) if entrant not in rated]
    if unrated and not stop.status:
        report(f"forfeits leave no game to rate for: {', '.join(unrated)}")
    sys.exit(stop.status)


def _with_progress(ending: Iterator[PlayedGame], games: int) -> Iterable[PlayedGame]:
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
    """Adds `+` to the name if an earlier match's game has it."""
    while (folder / f"{name}.json").exists():
        name += "+"
    (folder / f"{name}.json").write_text(f"{to_json(record)}\n", encoding="utf-8")

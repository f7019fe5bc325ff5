"""`hexhall solve`."""

import math
import time

from hexhall.bots import prepare
from hexhall.cli.mistakes import report
from hexhall.cli.options import Seconds
from hexhall.cli.sources import Size, Source, load
from hexhall.games import Hex
from hexhall.games.hex import opponent

_NAMES = {1: "Black", 2: "White"}


def solve(record: Source, size: Size = None, seconds: Seconds = None) -> None:
    """Say who wins a Hex position with perfect play, and by which moves."""
    position = load(record, size).position
    if not isinstance(position, Hex):
        report(f"only Hex can be solved, and this is a game of {position.title}")
    if position.colour is None:
        print(f"{position}\n\n{_NAMES[position.owners.index(position.winners[0]) + 1]} has won.")
        return
    winners = _winners_by_move(position, seconds or math.inf)
    mover = position.colour
    winning = [move for move, winner in winners.items() if winner == mover]
    unknown = [move for move, winner in winners.items() if winner is None]
    print(position.drawn(dict.fromkeys(winning, "*") | dict.fromkeys(unknown, "?")))
    verdict = "The winner is unknown" if unknown else f"{_NAMES[opponent(mover)]} wins"
    print(f"\n{f'{_NAMES[mover]} wins' if winning else verdict}, with {_NAMES[mover]} to move.")
    if winning:
        print("Winning moves (*):", *winning)
    if unknown:
        print(f"Unknown (?): {len(unknown)} moves, past the limit on time, memory or board size.")
    if position.can_swap:
        print("The swap is left out of account.")


def _winners_by_move(position: Hex, seconds: float) -> dict[str, int | None]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    moves = position.board.names(position.empty)
    winners: dict[str, int | None] = dict.fromkeys(moves)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Preparing", total=len(moves))
        prepare(position.name)
        from hexhall.bots.hex.solving import winners_by_move

        told = began = time.monotonic()
        progress.update(task, description="Solving")
        found = winners_by_move(position, moves, lambda: time.monotonic() < began + seconds)
        for done, (move, winner) in enumerate(found, 1):
            winners[move] = winner
            progress.advance(task)
            if not console.is_terminal and time.monotonic() > told + 5:
                told = time.monotonic()
                console.print(f"{done} of {len(moves)} moves solved")
    return winners

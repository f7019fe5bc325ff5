"""`hexhall solve`."""

import time

from hexhall.analysis.searches import solved
from hexhall.bots import Budget, Solution, prepare
from hexhall.bots.budget import MOST_PLAYOUTS
from hexhall.cli.mistakes import report
from hexhall.cli.options import Seconds
from hexhall.cli.sources import Size, Source, load
from hexhall.games import Hex


def solve(record: Source, size: Size = None, seconds: Seconds = None) -> None:
    """Say who wins a Hex position with perfect play, and by which moves."""
    position = load(record, size).position
    if not isinstance(position, Hex):
        report(f"only Hex can be solved, and this is a game of {position.title}")
    names = dict(zip(position.owners, ("Black", "White"), strict=True))
    if position.turn is None:
        print(f"{position}\n\n{names[position.winners[0]]} has won.")
        return
    found = _solved(position, seconds)
    winning, unknown = found.winning_moves, found.unknown_moves
    print(position.drawn(dict.fromkeys(winning, "*") | dict.fromkeys(unknown, "?")))
    verdict = f"{names[found.winners[0]]} wins" if found.winners else "The winner is unknown"
    print(f"\n{verdict}, with {names[position.turn]} to move.")
    if winning:
        print("Winning moves (*):", *winning)
    if unknown:
        print(f"Unknown (?): {len(unknown)} moves, past the limit on time, memory or board size.")
    if position.is_swap_opening and found.winners:
        print("A first stone that would win is swapped.")


def _solved(position: Hex, seconds: float | None) -> Solution:
    from rich.console import Console
    from rich.progress import Progress

    console, moves = Console(stderr=True), len(position.legal_moves())
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Preparing", total=moves)
        prepare(position.name)
        told = time.monotonic()

        def show(found: Solution) -> bool:
            nonlocal told
            done = moves - len(found.unknown_moves)
            progress.update(task, description="Solving", completed=done)
            if not console.is_terminal and time.monotonic() > told + 5:
                told = time.monotonic()
                console.print(f"{done} of {moves} moves solved")
            return False

        return solved(position, Budget(seconds, MOST_PLAYOUTS), show)

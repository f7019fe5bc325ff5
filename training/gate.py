"""The gating match: new weights replace those that ship only by beating them."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

import typer

from hexhall.arena.intervals import share_interval
from training.store import Run, report, write_whole

#: The share of the games that a candidate must win, as in AlphaGo Zero.
BAR = 0.55


def play_gate(
    run: Run,
    candidate: Path,
    shipped: Path,
    games: int,
    settings: object,
    play: Callable[[int], tuple[float, int]],
) -> None:
    """Copies the candidate over the shipped weights if it passes, and otherwise exits with 1.

    `play` takes the games played so far as its seed, and gives the wins and the games of one more
    round. The score is saved after each, so a match that is stopped goes on where it was.
    """
    weights = candidate.read_bytes()
    match = hashlib.sha256(weights + shipped.read_bytes() + repr(settings).encode()).hexdigest()
    saved = run.folder / f"gate-{match[:16]}.json"
    wins, played = json.loads(saved.read_bytes()) if saved.exists() else (0, 0)
    while played < games:
        more_wins, more_games = play(played)
        wins, played = wins + more_wins, played + more_games
        write_whole(saved, json.dumps([wins, played]).encode())
        report(f"the candidate has won {wins:g} of {played}")
    low, high = share_interval(wins / played, played)
    score = f"{wins / played:.1%} of {played} ({low:.0%} to {high:.0%})"
    if wins < BAR * played:
        report(f"failed with {score}; {shipped} is unchanged")
        raise typer.Exit(1)
    write_whole(shipped, weights)
    report(f"passed with {score}; {shipped} is replaced")

"""The registry of coaches. A game that is not listed has hints without reasons, and no analysis."""

from hexhall.learn import hex as hex_learning
from hexhall.learn import prism as prism_learning
from hexhall.learn.coach import Coach
from hexhall.learn.hex import puzzles
from hexhall.learn.hex.lessons import filled_at_random

# The routes for puzzles and for the full board take no game, so theirs is chosen here.
__all__ = ["COACHES", "filled_at_random", "is_exercise", "puzzles"]

COACHES: dict[str, Coach] = {"hex": hex_learning.COACH, "prism": prism_learning.COACH}


def is_exercise(address: str) -> bool:
    """Whether the page has a lesson, a puzzle or the lab at this path."""
    lessons = (f"/learn/{game}/{name}" for game in COACHES for name in COACHES[game].lessons)
    numbered = (f"/puzzle/{number}" for number in range(1, len(puzzles.puzzles()) + 1))
    return address in ("/lab", *lessons, *numbered)

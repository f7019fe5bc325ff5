"""A Hex position as a page gets it."""

from dataclasses import dataclass
from typing import Literal

from hexhall.games.game import BoardView


@dataclass(frozen=True, slots=True)
class Advice:
    """For a beginner who is to move."""

    route: list[str]
    """From edge to edge, with the fewest stones still to place."""
    cell: str
    """Where it crosses the other colour's."""


@dataclass(frozen=True, slots=True)
class HexView(BoardView):
    game: Literal["hex"]
    size: int
    colour: int | None
    owners: tuple[int, ...]
    black: list[str]
    white: list[str]
    last: str | None
    chain: list[str]
    """The winner's shortest chain, from edge to edge."""
    can_swap: bool
    movers: tuple[int, ...]
    """By move, the colour that made it."""
    placed: tuple[str | None, ...]
    """By move, the cell on which it put a stone. For a swap of pieces, that is the mirrored one."""
    cleared: int
    """So many of the first moves have had their stones taken off, by a swap of pieces."""
    advice: Advice | None = None
    """Only in a room that is `guided`."""

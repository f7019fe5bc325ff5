"""A Hex position as a page gets it."""

from dataclasses import dataclass
from typing import Literal

from hexhall.games.game import BoardView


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

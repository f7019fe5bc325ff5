"""What `analyse` and `solve` answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Solution:
    """What is proved about a position."""

    #: The seats that can make sure of first place. Empty if that is not proved of any.
    winners: tuple[int, ...]
    #: The moves that are proved to keep the mover's win, and those not yet proved either way.
    winning_moves: tuple[str, ...] = ()
    unknown_moves: tuple[str, ...] = ()

    @classmethod
    def of(cls, winners: Iterable[int], wins: Mapping[str, bool | None]) -> Self:
        """`wins` says of each move whether it wins, or None if that is unknown."""
        winning = tuple(move for move in wins if wins[move])
        return cls(tuple(sorted(winners)), winning, tuple(m for m in wins if wins[m] is None))

    def verdict(self, move: str) -> bool | None:
        return None if move in self.unknown_moves else move in self.winning_moves


@dataclass(frozen=True)
class RankedMove:
    move: str
    #: To the seat that makes the move; higher is better. Each game has its own scale.
    value: float
    #: The playouts behind the value.
    visits: int
    #: Whether it is one of `solve`'s winning moves, or None if that is unknown.
    wins: bool | None = None

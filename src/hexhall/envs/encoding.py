"""What a game gives its environment: numbers for its moves, and arrays for its positions."""

from collections.abc import Iterable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from hexhall.games import Game
from hexhall.geometry import Grid

Array = NDArray[np.int8]


class Encoding(Protocol):
    """Its methods take positions that follow from `start`."""

    @property
    def start(self) -> Game: ...

    @property
    def action_count(self) -> int: ...

    def move(self, action: int) -> str: ...

    def action(self, move: str) -> int | None:
        """None if no position of this setup allows the move, which is spelt as in records."""

    def mask(self, position: Any) -> Array:
        """By action, whether it is legal in an open position."""

    def arrays(self, position: Any, seat: int) -> dict[str, Array]:
        """Zeros and ones, as one seat sees it. `observation` goes by row, column and plane."""


def planes_of(grid: Grid, bitboards: Iterable[int]) -> Array:
    """Zeros and ones by row, column and bitboard."""
    return unpacked(grid, bitboards).reshape(-1, grid.size, grid.stride).T[: grid.size]


def unpacked(grid: Grid, bitboards: Iterable[int]) -> Array:
    """Zeros and ones by bitboard and the grid's index."""
    bits = grid.size * grid.stride
    width = (bits + 7) // 8
    packed = b"".join(cells.to_bytes(width, "little") for cells in bitboards)
    rows = np.frombuffer(packed, np.uint8).reshape(-1, width)
    return np.unpackbits(rows, axis=1, count=bits, bitorder="little").view(np.int8)

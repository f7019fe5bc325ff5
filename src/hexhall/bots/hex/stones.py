"""Positions and cells as the kernels take them."""

from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bits, cell_name


def sets_of(position: Hex) -> tuple[int, int]:
    """Black's cells and White's, with cell `size * r + q` as that bit."""
    black, white = (
        sum(
            1 << position.size * r + q
            for q, r in map(position.board.cell, bits(position.stones(c)))
        )
        for c in (BLACK, WHITE)
    )
    return black, white


def name_of(size: int, cell: int) -> str:
    return cell_name(Cell(cell % size, cell // size))

"""Positions and cells as the kernels take them. This module loads no NumPy."""

from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bits, cell_name


def index_of(size: int, q: int, r: int) -> int:
    """A cell's bit in a bitboard."""
    return size * r + q


def coordinates(size: int, cell: int) -> Cell:
    return Cell(cell % size, cell // size)


def name_of(size: int, cell: int) -> str:
    return cell_name(coordinates(size, cell))


def bitboards_of(position: Hex) -> tuple[int, int]:
    """Black's cells and White's."""

    def bitboard(colour: int) -> int:
        cells = map(position.board.cell, bits(position.bitboard(colour)))
        return sum(1 << index_of(position.size, *cell) for cell in cells)

    return bitboard(BLACK), bitboard(WHITE)

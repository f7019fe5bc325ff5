"""Positions as the network's search takes them: arrays of the views of `kernels/planes.py`."""

from typing import Any

import numpy as np

from hexhall.bots.hex.kernels.planes import EMPTY, OTHER, OWN
from hexhall.games.hex import BLACK, WHITE, Hex, opponent
from hexhall.geometry import Cell, bits, cell_name

_EXCHANGED = np.array([EMPTY, OTHER, OWN], np.int8)


def views_of(*positions: Hex) -> Any:
    """The positions must be open, and of one size."""
    size = positions[0].size
    views = np.zeros((len(positions), size, size), np.int8)
    for view, position in zip(views, positions, strict=True):
        colour = position.colour or BLACK
        upright = view if colour == BLACK else view.T
        for stone, side in ((OWN, colour), (OTHER, opponent(colour))):
            for q, r in map(position.board.cell, bits(position.bitboard(side))):
                upright[r, q] = stone
    return views


def move_at(position: Hex, cell: int) -> str:
    """The name of a cell of the position's view."""
    row, column = divmod(int(cell), position.size)
    return cell_name(Cell(row, column) if position.colour == WHITE else Cell(column, row))


def passed(views: Any) -> Any:
    """The same stones, as the other side sees them."""
    return np.ascontiguousarray(_EXCHANGED[views].swapaxes(-1, -2))


def after(views: Any, cells: Any) -> Any:
    """The positions after a move in each."""
    played = views.copy()
    played.reshape(len(views), -1)[np.arange(len(views)), cells] = OWN
    return passed(played)


def empty(views: Any) -> Any:
    """By position and cell, whether a stone may go there."""
    return views.reshape(len(views), -1) == EMPTY

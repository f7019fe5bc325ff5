"""The rules of Prism Hex."""

from hexhall.games.prism.game import Prism
from hexhall.games.prism.kit import GRID, PIECES, Piece
from hexhall.games.prism.moves import write_move
from hexhall.games.prism.table import Table

__all__ = ["GRID", "PIECES", "Piece", "Prism", "Table", "write_move"]

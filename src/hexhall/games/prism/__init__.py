"""The rules of Prism Hex."""

from hexhall.games.prism.board import PrismBoard
from hexhall.games.prism.game import Prism
from hexhall.games.prism.kit import GRID, PIECES, Piece
from hexhall.games.prism.moves import write_move

__all__ = ["GRID", "PIECES", "Piece", "Prism", "PrismBoard", "write_move"]

"""Hex's actions and planes."""

import numpy as np

from hexhall.envs.encoding import Array, planes_of
from hexhall.games.hex import SWAP_PIECES, WHITE, Hex, opponent
from hexhall.geometry import Cell, cell_name


class HexEncoding:
    def __init__(self, start: Hex) -> None:
        self.start = start
        lines = range(start.size)
        self._moves = [cell_name(Cell(q, r)) for r in lines for q in lines]
        self._moves += [SWAP_PIECES] * start.swap
        self._actions = {move: action for action, move in enumerate(self._moves)}
        self.action_count = len(self._moves)

    def move(self, action: int) -> str:
        return self._moves[action]

    def action(self, move: str) -> int | None:
        return self._actions.get(move)

    def mask(self, position: Hex) -> Array:
        swap = np.full(int(position.swap), position.can_swap, np.int8)
        return np.append(planes_of(position.board, [position.empty]), swap)

    def arrays(self, position: Hex, seat: int) -> dict[str, Array]:
        colour, board = position.owners.index(seat) + 1, position.board
        layers = [position.bitboard(colour), position.bitboard(opponent(colour)), position.empty]
        layers += [board.all * (colour == WHITE), board.all * position.can_swap]
        return {"observation": np.ascontiguousarray(planes_of(board, layers))}

"""Prism Hex's actions and planes."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexhall.envs.encoding import Array, planes_of, unpacked
from hexhall.games.prism import GRID, PIECES, Prism, write_move
from hexhall.games.prism.board import fits
from hexhall.games.prism.kit import Layout
from hexhall.games.prism.moves import read_move
from hexhall.geometry import bits

_LARGEST_PIECE = max(piece.size for piece in PIECES.values())


class _Actions(NamedTuple):
    """Every placement on one board: by piece, then orientation, then column and row."""

    cells: list[int]
    by_cells: dict[int, int]
    of_piece: dict[str, slice]
    #: By cell, the set of the actions that cover it, 64 to a word.
    covering: NDArray[np.uint64]


class PrismEncoding:
    def __init__(self, start: Prism) -> None:
        self.start = start
        self._board, self._actions = start.layout.cells, _actions(start.layout)
        self.action_count = len(self._actions.cells)
        columns, rows = zip(*GRID.cells(self._board), strict=True)
        self._window = slice(min(rows), max(rows) + 1), slice(min(columns), max(columns) + 1)

    def move(self, action: int) -> str:
        return write_move(self._actions.cells[action])

    def action(self, move: str) -> int | None:
        read = read_move(move)
        is_whole = read.piece is not None and PIECES[read.piece].size == len(read.indices)
        return self._actions.by_cells.get(read.cells) if is_whole else None

    def mask(self, position: Prism) -> Array:
        """A placement is legal if it covers an anchor and only free cells, and its piece is held.

        Whole sets of actions are joined, which is several times as fast as listing the moves.
        """
        actions, board, colour = self._actions, position.board, position.colour or 1
        free, anchors = board.free(colour), board.anchors(colour)
        near = anchors
        # A piece that leaves the free cells does so within four steps of its anchor.
        for _ in range(_LARGEST_PIECE - 2):
            near = GRID.grow(near) & free
        cells = unpacked(GRID, [anchors, GRID.grow(near) & self._board & ~free]).view(bool)
        anchored, blocked = (
            np.bitwise_or.reduce(actions.covering.compress(row, 0)) for row in cells
        )
        mask = np.unpackbits((anchored & ~blocked).view(np.uint8), count=self.action_count)
        for piece in actions.of_piece.keys() - position.hand(colour):
            mask[actions.of_piece[piece]] = 0
        return mask.view(np.int8)

    def arrays(self, position: Prism, seat: int) -> dict[str, Array]:
        """The colours go in the order of play, from the seat's own that moves next."""
        owners, mover, board = position.owners, position.colour or 1, position.board
        order = [*range(mover, len(owners) + 1), *range(1, mover)]
        own = next(n for n, colour in enumerate(order) if owners[colour - 1] == seat)
        colours = order[own:] + order[:own]
        layers = [self._board, *(board.covered[colour - 1] for colour in colours)]
        planes = planes_of(GRID, layers + [board.anchors(colour) for colour in colours])
        hands, pieces = position.view().hands, position.layout.pieces
        held = bytearray().join([_held(hands[colour - 1].pieces, pieces) for colour in colours])
        return {
            "observation": np.ascontiguousarray(planes[self._window]),
            "hands": np.frombuffer(held, np.int8).reshape(len(colours), -1),
        }


@lru_cache(maxsize=1024)
def _held(hand: tuple[str, ...], pieces: tuple[str, ...]) -> bytes:
    return bytes(piece in hand for piece in pieces)


@cache
def _actions(layout: Layout) -> _Actions:
    cells: list[int] = []
    of_piece = {}
    for name in layout.pieces:
        first = len(cells)
        cells += fits(PIECES[name], layout.cells, layout.cells)
        of_piece[name] = slice(first, len(cells))
    covering = np.zeros((GRID.size * GRID.stride, -(-len(cells) // 64) * 8), np.uint8)
    indices, actions = np.array([(i, n) for n, own in enumerate(cells) for i in bits(own)]).T
    np.bitwise_or.at(covering, (indices, actions // 8), (128 >> actions % 8).astype(np.uint8))
    by_cells = {own: action for action, own in enumerate(cells)}
    return _Actions(cells, by_cells, of_piece, covering.view(np.uint64))

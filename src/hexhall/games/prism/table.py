"""Where each colour may go, worked out on bitboards."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from hexhall.games.prism.kit import GRID, Layout, Piece
from hexhall.geometry import bits, shift


class Table(NamedTuple):
    """The cells of a position, without hands or turns."""

    empty: int
    #: By colour: the cells it covers, and the index of its start cell.
    covered: tuple[int, ...]
    starts: tuple[int, ...]
    #: By direction: the cells whose bridge that way has both flanks under one piece.
    cut: tuple[int, ...]
    #: By colour: the cells that are neither its own nor next to them.
    apart: tuple[int, ...]

    @classmethod
    def bare(cls, layout: Layout) -> Self:
        colours = len(layout.starts)
        return cls(layout.cells, (0,) * colours, layout.starts, (0,) * 6, (layout.cells,) * colours)

    def after(self, colour: int, cells: int) -> "Table":
        """The table with one more piece on it."""
        covered, apart = list(self.covered), list(self.apart)
        covered[colour - 1] |= cells
        apart[colour - 1] &= ~GRID.grow(cells)
        cut = tuple(
            before | shift(cells, -left) & shift(cells, -right)
            for before, (left, right) in zip(self.cut, GRID.flanks, strict=True)
        )
        return Table(self.empty & ~cells, tuple(covered), self.starts, cut, tuple(apart))

    def free(self, colour: int) -> int:
        """The empty cells that do not touch the colour."""
        return self.empty & self.apart[colour - 1]

    def anchors(self, colour: int) -> int:
        """The cells where the colour's one-cell piece would be legal."""
        own = self.covered[colour - 1]
        if not own:
            return self.empty & 1 << self.starts[colour - 1]
        ends = 0
        for cut, (left, right) in zip(self.cut, GRID.flanks, strict=True):
            ends |= shift(own & ~cut, left + right)
        return ends & self.free(colour)

    def bridges(self, colour: int) -> list["Span"]:
        """The colour's bridges, open or cut, that end on a cell free for it."""
        own, free = self.covered[colour - 1], self.free(colour)
        return [
            Span(start, start + left + right, start + left, not cut & 1 << start)
            for cut, (left, right) in zip(self.cut, GRID.flanks, strict=True)
            for start in bits(own & shift(free, -left - right))
        ]


class Span(NamedTuple):
    """A bridge on the table, by the indices of its ends and of one of its flanks."""

    own: int
    end: int
    flank: int
    is_open: bool

    @property
    def flanks(self) -> int:
        """Both, as a bitboard."""
        return 1 << self.flank | 1 << self.own + self.end - self.flank


def fits(piece: Piece, free: int, anchors: int) -> Iterator[int]:
    """Each placement of the piece that lies wholly on `free` and covers one of `anchors`."""
    for offsets, form in piece.forms:
        roomy, anchored = free, 0
        for offset in offsets:
            roomy &= free >> offset
            anchored |= anchors >> offset
        if origins := roomy & anchored:
            for origin in bits(origins):
                yield form << origin

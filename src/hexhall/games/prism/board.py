"""Where each colour may go, worked out on bitboards."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple, Self

from hexhall.games.prism.kit import GRID, Layout, Piece
from hexhall.geometry import bits, shift


class PrismBoard(NamedTuple):
    """The cells of a position, without hands or turns."""

    empty: int
    #: By colour: the cells it covers, and the index of its start cell.
    covered: tuple[int, ...]
    starts: tuple[int, ...]
    #: By direction: the cells whose bridge that way has both flanks under one piece.
    cut: tuple[int, ...]
    #: By colour: the cells that are neither its own nor next to them.
    apart: tuple[int, ...]
    #: By colour: the cells where its one-cell piece would be legal.
    anchor_cells: tuple[int, ...]

    @classmethod
    def bare(cls, layout: Layout) -> Self:
        colours, starts = len(layout.starts), layout.starts
        anchors = tuple(1 << start for start in starts)
        return cls(
            layout.cells, (0,) * colours, starts, (0,) * 6, (layout.cells,) * colours, anchors
        )

    def after(self, colour: int, cells: int) -> "PrismBoard":
        """The board with one more piece on it."""
        empty, covered, apart = self.empty & ~cells, list(self.covered), list(self.apart)
        covered[colour - 1] |= cells
        apart[colour - 1] &= ~GRID.grow(cells)
        cuts = _cuts(cells)
        cut = tuple(map(or_, self.cut, cuts))
        # Unless it has moved or lost a bridge, a colour only loses the anchors that are covered.
        affected = reduce(or_, cuts, cells)
        anchors = tuple(
            (_bridge_ends(own, cut) & room if own & affected else before) & empty
            for own, room, before in zip(covered, apart, self.anchor_cells, strict=True)
        )
        return PrismBoard(empty, tuple(covered), self.starts, cut, tuple(apart), anchors)

    def anchors_after(self, colour: int, cells: int) -> int:
        """The colour's anchors in `after(colour, cells)`, without the work for the others."""
        cut = tuple(map(or_, self.cut, _cuts(cells)))
        ends = _bridge_ends(self.covered[colour - 1] | cells, cut)
        return ends & self.free(colour) & ~GRID.grow(cells)

    def free(self, colour: int) -> int:
        """The empty cells that do not touch the colour."""
        return self.empty & self.apart[colour - 1]

    def anchors(self, colour: int) -> int:
        return self.anchor_cells[colour - 1]

    def bridge_ends(self, cells: int) -> int:
        """Where the open bridges from some cells lead."""
        return _bridge_ends(cells, self.cut)

    def bridge_starts(self, colour: int) -> list[int]:
        """By direction, the colour's cells whose bridge, open or cut, ends on a free cell."""
        own, free = self.covered[colour - 1], self.free(colour)
        return [own & shift(free, -left - right) for left, right in GRID.flanks]

    def bridges(self, colour: int) -> list["BoardBridge"]:
        ways = zip(self.bridge_starts(colour), self.cut, GRID.flanks, strict=True)
        return [
            BoardBridge(start, start + left + right, start + left, not cut & 1 << start)
            for starts, cut, (left, right) in ways
            for start in bits(starts)
        ]


def _cuts(cells: int) -> list[int]:
    """What one piece adds to `PrismBoard.cut`."""
    return [shift(cells, -left) & shift(cells, -right) for left, right in GRID.flanks]


def _bridge_ends(own: int, cut: tuple[int, ...]) -> int:
    ends = 0
    for closed, (left, right) in zip(cut, GRID.flanks, strict=True):
        ends |= shift(own & ~closed, left + right)
    return ends


class BoardBridge(NamedTuple):
    """A bridge on the board, by the indices of its ends and of one of its flanks."""

    own: int
    end: int
    flank: int
    is_open: bool

    @property
    def flanks(self) -> int:
        """The two cells that it runs between, as a bitboard."""
        return 1 << self.flank | 1 << self.own + self.end - self.flank


def fits(piece: Piece, free: int, anchors: int) -> Iterator[int]:
    """Each placement of the piece that lies wholly on `free` and covers one of `anchors`."""
    for offsets, form in piece.forms:
        for origin in bits(_origins(offsets, free, anchors)):
            yield form << origin


def one_fit(piece: Piece, free: int, anchors: int) -> int:
    """One of `fits`, or 0 if there is none."""
    for offsets, form in piece.forms:
        if origins := _origins(offsets, free, anchors):
            return form << origins.bit_length() - 1
    return 0


def cells_of_fits(piece: Piece, free: int) -> int:
    """The cells that the piece could cover, if it needed no anchor."""
    cells = 0
    for offsets, _ in piece.forms:
        origins = _origins(offsets, free, free)
        for offset in offsets:
            cells |= origins << offset
    return cells


def _origins(offsets: tuple[int, ...], free: int, anchors: int) -> int:
    """The cells on which a form's first cell may lie."""
    roomy, anchored = free, anchors
    for offset in offsets[1:]:
        roomy &= free >> offset
        anchored |= anchors >> offset
    return roomy & anchored

"""Sets of cells as the bits of one integer."""

from collections.abc import Iterable, Iterator

from hexhall.geometry.cells import STEPS, Cell, cell_name


def bits(cells: int) -> Iterator[int]:
    """The index of each set bit, lowest first."""
    while cells:
        rest = cells & (cells - 1)
        yield (cells ^ rest).bit_length() - 1
        cells = rest


def shift(cells: int, offset: int) -> int:
    """Move every cell by the same offset, which may be negative."""
    return cells << offset if offset >= 0 else cells >> -offset


class Grid:
    """Numbers the cells of a rhombus from `a1`, column by column.

    Two unused bits follow each column, so that neither a step nor a bridge wraps into the next.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 2
        cells = [Cell(q, r) for q in range(size) for r in range(size)]
        self.all = self.mask(cells)
        #: The offsets of the six neighbours.
        self.steps = tuple(self.index(step) for step in STEPS)
        #: The offsets of the two flanks of each bridge. Their sum is the offset of its far end.
        self.flanks = tuple(zip(self.steps, self.steps[1:] + self.steps[:1], strict=True))
        self._names = {self.index(cell): cell_name(cell) for cell in cells}
        self._known = frozenset(self._names.values())

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.q < self.size and 0 <= cell.r < self.size

    def index(self, cell: Cell) -> int:
        return cell.q * self.stride + cell.r

    def cell(self, index: int) -> Cell:
        return Cell(*divmod(index, self.stride))

    def cells(self, cells: int) -> list[Cell]:
        return [self.cell(index) for index in bits(cells)]

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum({1 << self.index(cell) for cell in cells})

    def name(self, index: int) -> str:
        return self._names[index]

    def has_name(self, name: str) -> bool:
        return name in self._known

    def layer_at(self, cell: Cell, layers: Iterable[int]) -> int | None:
        """The number, from 1, of the first of the bitboards that holds the cell."""
        index = self.index(cell)
        return next((number for number, cells in enumerate(layers, 1) if cells >> index & 1), None)

    def names(self, cells: int) -> list[str]:
        """The cells' names, by column and then row."""
        # Taking the highest bit first shrinks the integer, which is twice as quick as `bits`.
        names = []
        while cells:
            index = cells.bit_length() - 1
            names.append(self._names[index])
            cells ^= 1 << index
        return names[::-1]

    def grow(self, cells: int) -> int:
        """The cells together with their neighbours."""
        forward = cells | cells << 1 | cells << self.stride | cells << self.stride - 1
        return (forward | cells >> 1 | cells >> self.stride | cells >> self.stride - 1) & self.all

    def flood(self, seeds: int, within: int) -> int:
        """The cells of `within` that chains of its cells join to `seeds`."""
        reached = seeds & within
        while (grown := self.grow(reached) & within) != reached:
            reached = grown
        return reached

    def shortest_chain(self, source: int, target: int, within: int) -> list[int]:
        """The indices along a shortest chain in `within` from `source` to `target`, if any."""
        layers = [seen := source & within]
        while layers[-1] and not layers[-1] & target:
            layers.append(self.grow(layers[-1]) & within & ~seen)
            seen |= layers[-1]
        if not layers[-1]:
            return []
        chain = []
        for layer in reversed(layers):
            chain.append(next(bits(layer & target)))
            target = self.grow(1 << chain[-1])
        return chain[::-1]

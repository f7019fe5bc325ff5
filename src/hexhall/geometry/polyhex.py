"""Polyhexes: shapes made of neighbouring cells, under turns and flips."""

from collections.abc import Iterable, Iterator
from functools import cache

from hexhall.geometry.cells import STEPS, Cell

#: Cells in order, the first of them at (0, 0).
Shape = tuple[Cell, ...]

_COLUMN = 1000
#: The twelve turns and flips, each as the numbers of the cells that (1, 0) and (0, 1) go to.
_SYMMETRIES = [
    tuple(_COLUMN * step.q + step.r for step in (STEPS[way], STEPS[(way + turn) % 6]))
    for way in range(6)
    for turn in (1, -1)
]


def normalise(cells: Iterable[Cell]) -> Shape:
    """The same shape, lying the same way, wherever it was."""
    ordered = sorted(cells)
    q0, r0 = ordered[0]
    return tuple(Cell(q - q0, r - r0) for q, r in ordered)


def orientations(cells: Iterable[Cell]) -> list[Shape]:
    """Each different way the shape can lie: from 1 for a single cell to 12."""
    turned = list(cells)
    found = set()
    for _ in range(6):
        turned = [Cell(-r, q + r) for q, r in turned]
        found |= {normalise(turned), normalise(Cell(r, q) for q, r in turned)}
    return sorted(found)


def polyhexes(size: int) -> list[Shape]:
    """Every shape of `size` cells, counting turns and flips as the same."""
    if size < 1:
        raise ValueError("a polyhex has at least one cell")
    shapes: list[Shape] = [(Cell(0, 0),)]
    for _ in range(size - 1):
        shapes = list(_grown(shapes))
    return sorted(shapes)


def _grown(shapes: list[Shape]) -> Iterator[Shape]:
    """Each shape with one more cell, once.

    For speed a cell is one number here, which sorts as its column and row do.
    """
    seen: set[tuple[int, ...]] = set()
    steps = [_COLUMN * q + r for q, r in STEPS]
    for shape in shapes:
        cells = [_COLUMN * q + r for q, r in shape]
        for added in {cell + step for cell in cells for step in steps}.difference(cells):
            if _from_first([*cells, added]) not in seen:
                pairs = [*shape, _cell_numbered(added)]
                forms = [_from_first([a * q + b * r for q, r in pairs]) for a, b in _SYMMETRIES]
                seen.update(forms)
                yield tuple(map(_cell_numbered, min(forms)))


def _from_first(cells: list[int]) -> tuple[int, ...]:
    cells.sort()
    first = cells[0]
    return tuple([cell - first for cell in cells])


@cache
def _cell_numbered(number: int) -> Cell:
    q = round(number / _COLUMN)
    return Cell(q, number - _COLUMN * q)

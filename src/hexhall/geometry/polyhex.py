"""Polyhexes: shapes made of neighbouring cells, under turns and flips."""

from collections.abc import Iterable

from hexhall.geometry.cells import Cell, neighbours

#: Cells in order, the first of them at (0, 0).
Shape = tuple[Cell, ...]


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


def canonical(cells: Iterable[Cell]) -> Shape:
    """One orientation that stands for all of a shape's orientations."""
    return orientations(cells)[0]


def polyhexes(size: int) -> list[Shape]:
    """Every shape of `size` cells, counting turns and flips as the same."""
    if size < 1:
        raise ValueError("a polyhex has at least one cell")
    shapes: set[Shape] = {(Cell(0, 0),)}
    for _ in range(size - 1):
        shapes = {
            canonical((*shape, added))
            for shape in shapes
            for added in {near for cell in shape for near in neighbours(cell)} - set(shape)
        }
    return sorted(shapes)

"""The hands, boards and starts that are tried. Cells are axial, from the centre."""

import cmath
import math
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from hexhall.games.prism import PIECES
from hexhall.games.prism.kit import new_layout
from hexhall.geometry import Cell, distance, neighbours

#: A phone of 360 by 640 shows this many columns and rows with a cell's side at 15 px, which is
#: where the page stops zooming in.
COLUMNS, ROWS = 15, 13
_HAND = 9
_MOST_STEPS, _REACH = 3, 4
_CELLS = [Cell(*cell) for cell in product(range(-10, 11), repeat=2)]


class Design(NamedTuple):
    hand: frozenset[str]
    cells: tuple[Cell, ...]
    #: By seat, the angle from the centre to its start, and how far that lies inside the rim. They
    #: are free, since a later seat needs more room to make up for its turn.
    ways: tuple[float, ...]
    steps: tuple[int, ...]

    @property
    def starts(self):
        rim = (_on_rim(self.cells, way) for way in self.ways)
        return [_inwards(*start) for start in zip(rim, self.steps, strict=True)]

    @property
    def is_safe(self):
        """Whether no first piece can cover another's start."""
        return all(distance(*pair) > _REACH for pair in combinations(self.starts, 2))

    def layout(self):
        return new_layout(self.cells, self.starts, range(1, len(self.ways) + 1), self.hand)

    def setup(self):
        """As `set.json` has it."""
        columns = [list(column) for _, column in groupby(self.cells, lambda cell: cell.q)]
        return {
            "pieces": self.layout().pieces,
            "starts": self.starts,
            "columns": [[*column[0], column[-1].r] for column in columns],
        }


def random_design(players, rng):
    """Every hand has the dot, since the cells that glow are those where it fits."""
    hand = frozenset(["dot", *rng.sample([name for name in PIECES if name != "dot"], _HAND - 1)])
    room = players * sum(PIECES[name].size for name in hand) * rng.uniform(1, 1.25)
    cells = min(_boards(), key=lambda cells: abs(len(cells) - room))
    first = rng.uniform(-5 / 6, -1 / 2) * math.pi
    ways = [first + 2 * math.pi * seat / players + rng.gauss(0, 0.25) for seat in range(players)]
    return Design(hand, cells, tuple(ways), (0,) * players)


def changed(design, rng):
    """The design with another piece, another start or another board."""
    part = rng.random()
    if part < 0.35:
        out = rng.choice(sorted(design.hand - {"dot"}))
        added = rng.choice([name for name in PIECES if name not in design.hand])
        return design._replace(hand=design.hand - {out} | {added})
    if part < 0.9:
        return _with_start_moved(design, rng)
    alike = [cells for cells in _boards() if abs(len(cells) / len(design.cells) - 1) < 0.12]
    return design._replace(cells=rng.choice(alike))


def _with_start_moved(design, rng):
    ways, steps, seat = list(design.ways), list(design.steps), rng.randrange(len(design.ways))
    if rng.random() < 0.7:
        ways[seat] += rng.choice([-1, 1]) * rng.uniform(0.12, 0.35)
    else:
        steps[seat] = rng.randint(0, _MOST_STEPS)
    return design._replace(ways=tuple(sorted(ways)), steps=tuple(steps))


@cache
def _boards():
    """Rectangles, and hexagons with or without their corners."""
    found = set()
    for wide, high in product(range(3, COLUMNS // 2 + 1), range(6, ROWS)):
        found.add(tuple(cell for cell in _CELLS if _in_hexagon(*cell, wide, high)))
        if abs(_point((wide, 0)).real - _point((0, high / 2)).imag) < 2.5:
            found.add(tuple(c for c in _CELLS if abs(c.q) <= wide and abs(c.q + 2 * c.r) <= high))
    return sorted(found)


def _in_hexagon(q, r, wide, high):
    by_columns, by_rows = (q, r, q + r), (2 * q + r, q + 2 * r, q - r)
    return max(map(abs, by_columns)) <= wide and max(map(abs, by_rows)) <= high


@cache
def _rim(cells):
    return [cell for cell in cells if not set(neighbours(cell)) <= set(cells)]


def _on_rim(cells, way):
    return min(_rim(cells), key=lambda cell: abs(cmath.phase(_point(cell) / cmath.rect(1, way))))


def _inwards(cell, steps):
    for _ in range(steps):
        cell = min(sorted(neighbours(cell)), key=lambda near: round(abs(_point(near)), 6))
    return cell


def _point(cell):
    """Where a cell is drawn, in sides. The angle grows clockwise on the screen."""
    q, r = cell
    return complex(1.5 * q, math.sqrt(3) * (r + q / 2))

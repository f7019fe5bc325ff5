"""The hands, boards and starts that are tried. Cells are axial, from the centre."""

import cmath
import math
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from hexhall.games.prism import PIECES
from hexhall.games.prism.kit import new_layout
from hexhall.geometry import Cell, neighbours

#: A phone of 360 by 640 shows this many columns and rows with a cell's side at 15 px, which is
#: where the page stops zooming in.
COLUMNS, ROWS = 15, 13
_HAND = 9
_MOST_STEPS = 2
_CELLS = [Cell(*cell) for cell in product(range(-10, 11), repeat=2)]


class Design(NamedTuple):
    hand: frozenset[str]
    cells: tuple[Cell, ...]
    #: By seat, a cell of the rim, and how many steps from it towards the centre the seat starts.
    #: No seat has fewer steps than the one before, since they make up for moving later.
    ring: tuple[Cell, ...]
    steps: tuple[int, ...]

    @property
    def starts(self):
        return [_inwards(*start) for start in zip(self.ring, self.steps, strict=True)]

    def layout(self):
        return new_layout(self.cells, self.starts, range(1, len(self.ring) + 1), self.hand)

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
    room = players * sum(PIECES[name].size for name in hand) * rng.uniform(1, 1.4)
    cells = min(_boards(players), key=lambda cells: abs(len(cells) - room))
    steps = sorted(rng.randint(0, _MOST_STEPS) for _ in range(players - 1))
    return Design(hand, cells, rng.choice(_rings(cells, players)), (0, *steps))


def changed(design, rng):
    """The design with another piece, another board, or other starts."""
    players, part = len(design.ring), rng.random()
    if part < 0.55:
        out = rng.choice(sorted(design.hand - {"dot"}))
        added = rng.choice([name for name in PIECES if name not in design.hand])
        return design._replace(hand=design.hand - {out} | {added})
    if part < 0.75:
        steps = list(design.steps)
        steps[rng.randrange(1, players)] = rng.randint(0, _MOST_STEPS)
        return design._replace(steps=tuple(sorted(steps)))
    alike = [cells for cells in _boards(players) if abs(len(cells) / len(design.cells) - 1) < 0.12]
    cells = rng.choice(alike)
    return design._replace(cells=cells, ring=rng.choice(_rings(cells, players)))


@cache
def _boards(players):
    """Rectangles for four, hexagons with or without corners for the others, and both for two."""
    found = set()
    for wide, high in product(range(3, COLUMNS // 2 + 1), range(6, ROWS)):
        if players != 4:
            found.add(tuple(cell for cell in _CELLS if _in_hexagon(*cell, wide, high)))
        if players in (2, 4) and abs(_point((wide, 0)).real - _point((0, high / 2)).imag) < 2.5:
            found.add(tuple(c for c in _CELLS if abs(c.q) <= wide and abs(c.q + 2 * c.r) <= high))
    return sorted(found)


def _in_hexagon(q, r, wide, high):
    by_columns, by_rows = (q, r, q + r), (2 * q + r, q + 2 * r, q - r)
    return max(map(abs, by_columns)) <= wide and max(map(abs, by_rows)) <= high


@cache
def _rings(cells, players):
    """Cells of the rim, evenly spread and in clockwise order, the first at the upper left."""
    rim = [cell for cell in cells if not set(neighbours(cell)) <= set(cells)]
    found = []
    for q, r in rim:
        angle = cmath.phase(_point((q, r)))
        if not -5 / 6 * math.pi - 0.2 <= angle <= -math.pi / 2:
            continue
        if players == 4:
            ring = [Cell(q, r), Cell(-q, r + q), Cell(-q, -r), Cell(q, -r - q)]
        else:
            ways = (cmath.rect(1, angle + 2 * math.pi * n / players) for n in range(players))
            ring = [min(rim, key=lambda c, w=way: abs(cmath.phase(_point(c) / w))) for way in ways]
        if len(set(ring)) == players:
            found.append(tuple(ring))
    return found


def _inwards(cell, steps):
    for _ in range(steps):
        cell = min(sorted(neighbours(cell)), key=lambda near: round(abs(_point(near)), 6))
    return cell


def _point(cell):
    """Where a cell is drawn, in sides. The angle grows clockwise on the screen."""
    q, r = cell
    return complex(1.5 * q, math.sqrt(3) * (r + q / 2))

"""The hexagonal grid that the games share.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.geometry.cells import (
    STEPS,
    Bridge,
    Cell,
    bridges,
    cell_name,
    column_name,
    distance,
    neighbours,
    parse_cell,
)
from hexhall.geometry.grid import Grid, bits, shift
from hexhall.geometry.polyhex import Shape, normalise, orientations, polyhexes

__all__ = [
    "STEPS",
    "Bridge",
    "Cell",
    "Grid",
    "Shape",
    "bits",
    "bridges",
    "cell_name",
    "column_name",
    "distance",
    "neighbours",
    "normalise",
    "orientations",
    "parse_cell",
    "polyhexes",
    "shift",
]

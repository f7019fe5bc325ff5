"""A Prism Hex position as a picture."""

from typing import TYPE_CHECKING

from hexhall.games.prism.kit import GRID
from hexhall.geometry import bits
from hexhall.geometry.drawing import SvgDrawing

if TYPE_CHECKING:
    from hexhall.games.prism.game import Prism

_GEMS = ("#e5304f", "#2f62e8", "#ffb520", "#14b673", "#a95ff0", "#d5e6f5")


def picture_of(position: "Prism", shows_names: bool) -> SvgDrawing:
    drawing, layout = SvgDrawing("#101326"), position.layout
    drawing.cells(map(GRID.cell, bits(layout.cells)), "#222749", "#090b19")
    for index in bits(position.board.empty if shows_names else 0):
        ink = _GEMS[layout.starts.index(index)] if index in layout.starts else "#8f96c4"
        drawing.text(GRID.cell(index), GRID.name(index), ink)
    for colour, start in enumerate(() if shows_names else layout.starts):
        drawing.text(GRID.cell(start), "★", _GEMS[colour])
    for colour, placed in position.placed:
        cells = [GRID.cell(index) for index in bits(placed)]
        drawing.piece(cells, _GEMS[colour - 1], "#090b19")
        drawing.text(cells[len(cells) // 2], str(colour), "#090b19")
    return drawing

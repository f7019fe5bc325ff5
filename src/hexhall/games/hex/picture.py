"""A Hex position as a picture."""

import cmath
import math
from typing import TYPE_CHECKING

from hexhall.geometry import bits, column_name, neighbours, parse_cell
from hexhall.geometry.drawing import SvgDrawing

if TYPE_CHECKING:
    from hexhall.games.hex.game import Hex

_POINTY = cmath.rect(1, -math.pi / 6)
_STONES = ("#24357f", "#f39a3d")


def picture_of(position: "Hex") -> SvgDrawing:
    drawing, board, view = SvgDrawing("#f6f2ea", _POINTY), position.board, position.view()
    cells = [board.cell(index) for index in bits(board.all)]
    for axis, colour in zip((1, 0), _STONES, strict=True):
        rim = [
            [drawing.corner(cell, side), drawing.corner(cell, side + 1)]
            for cell in cells
            for side, near in enumerate(neighbours(cell))
            if not 0 <= near[axis] < position.size
        ]
        drawing.lines(rim, colour, 12)
    drawing.cells(cells, "#fffdf8", "#c9c0ae")
    for line in range(position.size):
        drawing.text((line + 0.25, -1.3), column_name(line), "#595d76")
        drawing.text((-1.25, line + 0.1), str(line + 1), "#595d76")
    for number, colour in enumerate(_STONES, 1):
        for index in bits(position.bitboard(number)):
            drawing.disc(board.cell(index), 13.5, colour)
    if last := parse_cell(view.last or ""):
        drawing.disc(last, 3.5, "#fff")
    if view.chain:
        drawing.lines(
            [[drawing.centre(cell) for cell in map(parse_cell, view.chain) if cell]], "#fff", 5
        )
    return drawing

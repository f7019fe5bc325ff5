"""SVG pictures of positions and shapes."""

import cmath
import math
from collections.abc import Iterable, Sequence
from xml.sax.saxutils import escape

from hexhall.games import Hex, Prism
from hexhall.games.prism.kit import GRID, LAYOUTS
from hexhall.geometry import Cell, bits, column_name, neighbours, parse_cell
from hexhall.records.record import Record

_SIDE = 20
_POINTY = cmath.rect(1, -math.pi / 6)
_STONES = ("#24357f", "#f39a3d")
_GEMS = ("#e5304f", "#2f62e8", "#ffb520", "#14b673", "#a95ff0", "#d5e6f5")


class _Drawing:
    """Points are complex numbers. Cells lie flat side up, unless the whole is tilted."""

    def __init__(self, tilt: complex = 1) -> None:
        self._tilt = tilt
        self._parts: list[str] = []
        self._points = [0j]

    def centre(self, cell: tuple[float, float]) -> complex:
        q, r = cell
        return _SIDE * self._tilt * complex(1.5 * q, math.sqrt(3) * (r + q / 2))

    def corner(self, cell: Cell, number: int) -> complex:
        return self.centre(cell) + self._tilt * cmath.rect(_SIDE, number * math.pi / 3)

    def lines(
        self, lines: Iterable[Sequence[complex]], stroke: str, width: float, fill: str = "none"
    ) -> None:
        path = ""
        for line in lines:
            self._points += line
            path += "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in line)
        self._parts.append(
            f'<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'
        )

    def cells(self, cells: Iterable[Cell], fill: str, stroke: str) -> None:
        self.lines(([self.corner(cell, n) for n in range(7)] for cell in cells), stroke, 1, fill)

    def piece(self, cells: Sequence[Cell], fill: str, ink: str) -> None:
        self.cells(cells, fill, "#00000030")
        rim = [
            (c, side) for c in cells for side, near in enumerate(neighbours(c)) if near not in cells
        ]
        self.lines(([self.corner(c, side), self.corner(c, side + 1)] for c, side in rim), ink, 3)

    def disc(self, cell: Cell, radius: float, fill: str) -> None:
        at = self.centre(cell)
        self._parts.append(
            f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius}" fill="{fill}"/>'
        )

    def text(self, cell: tuple[float, float], text: str, fill: str) -> None:
        at = self.centre(cell)
        self._points.append(at)
        self._parts.append(
            f'<text x="{at.real:.1f}" y="{at.imag + 5:.1f}" fill="{fill}">{text}</text>'
        )

    def svg(self, title: str, ground: str) -> str:
        xs, ys = [p.real for p in self._points[1:]], [p.imag for p in self._points[1:]]
        left, top = round(min(xs)) - _SIDE, round(min(ys)) - _SIDE
        width, height = round(max(xs)) + _SIDE - left, round(max(ys)) + _SIDE - top
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
            'font-family="sans-serif" font-size="14" text-anchor="middle" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f"<title>{escape(''.join(filter(str.isprintable, title)))}</title>"
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{ground}"/>'
            f"{''.join(self._parts)}</svg>"
        )


def to_svg(record: Record) -> str:
    """The last position."""
    position, title = record.position, ", ".join(filter(None, record.names))
    if isinstance(position, Prism):
        return _prism(position).svg(title or "Prism Hex", "#101326")
    assert isinstance(position, Hex)
    return _hex(position).svg(title or "Hex", "#f6f2ea")


def shapes_to_svg(shapes: Sequence[Sequence[Cell]], title: str) -> str:
    drawing, across = _Drawing(), math.ceil(math.sqrt(len(shapes)))
    pitch = len(shapes[0]) // 2 * 2 + 2
    for number, shape in enumerate(shapes):
        row, column = divmod(number, across)
        heights = [2 * r + q for q, r in shape]
        shift = Cell(
            column * pitch, row * pitch - column * pitch // 2 - (min(heights) + max(heights)) // 4
        )
        drawing.piece([cell.moved(shift) for cell in shape], "#ffdc85", "#1d2140")
    return drawing.svg(title, "#fff")


def _hex(position: Hex) -> _Drawing:
    drawing, board, view = _Drawing(_POINTY), position.board, position.view()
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
        for index in bits(position.stones(number)):
            drawing.disc(board.cell(index), 13.5, colour)
    if last := parse_cell(view.last or ""):
        drawing.disc(last, 3.5, "#fff")
    if view.chain:
        drawing.lines(
            [[drawing.centre(cell) for cell in map(parse_cell, view.chain) if cell]], "#fff", 5
        )
    return drawing


def _prism(position: Prism) -> _Drawing:
    drawing, layout = _Drawing(), LAYOUTS[position.players]
    drawing.cells(map(GRID.cell, bits(layout.cells)), "#222749", "#090b19")
    for colour, start in enumerate(layout.starts):
        drawing.text(GRID.cell(start), "★", _GEMS[colour])
    for colour, placed in position.placed:
        cells = [GRID.cell(index) for index in bits(placed)]
        drawing.piece(cells, _GEMS[colour - 1], "#090b19")
        drawing.text(cells[len(cells) // 2], str(colour), "#090b19")
    return drawing

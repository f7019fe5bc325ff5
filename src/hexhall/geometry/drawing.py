"""SVG pictures of cells, pieces and stones."""

import cmath
import math
from collections.abc import Iterable, Sequence
from html import escape

from hexhall.geometry.cells import Cell, neighbours

_SIDE = 20


class SvgDrawing:
    """Points are complex numbers. Cells lie flat side up, unless the whole is tilted."""

    def __init__(self, background: str, tilt: complex = 1) -> None:
        self._background = background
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

    def svg(self, title: str, longest_side: int | None = None) -> str:
        """With no `longest_side` in pixels, it fills whatever shows it."""
        xs, ys = [p.real for p in self._points[1:]], [p.imag for p in self._points[1:]]
        left, top = round(min(xs)) - _SIDE, round(min(ys)) - _SIDE
        width, height = round(max(xs)) + _SIDE - left, round(max(ys)) + _SIDE - top
        scale = (longest_side or 0) / max(width, height)
        size = f'width="{width * scale:.0f}" height="{height * scale:.0f}" ' if scale else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
            f"{size}"
            'font-family="sans-serif" font-size="14" text-anchor="middle" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f"<title>{escape(''.join(filter(str.isprintable, title)), quote=False)}</title>"
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" '
            f'fill="{self._background}"/>'
            f"{''.join(self._parts)}</svg>"
        )


def shapes_to_svg(shapes: Sequence[Sequence[Cell]], title: str) -> str:
    drawing, across = SvgDrawing("#fff"), math.ceil(math.sqrt(len(shapes)))
    pitch = len(shapes[0]) // 2 * 2 + 2
    for number, shape in enumerate(shapes):
        row, column = divmod(number, across)
        heights = [2 * r + q for q, r in shape]
        shift = Cell(
            column * pitch, row * pitch - column * pitch // 2 - (min(heights) + max(heights)) // 4
        )
        drawing.piece([cell.moved(shift) for cell in shape], "#ffdc85", "#1d2140")
    return drawing.svg(title)

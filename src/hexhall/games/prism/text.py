"""A Prism Hex board as text."""

from hexhall.games.prism.board import PrismBoard
from hexhall.games.prism.kit import GRID
from hexhall.geometry import bits, column_name

_COLUMN_WIDTH = 3


def draw(board: PrismBoard) -> str:
    """Cells flat side up, so a column's cells stand on every other line. `*` is a start cell."""
    marks = {index: "*" if index in board.starts else "." for index in bits(board.empty)}
    for colour, covered in enumerate(board.covered, 1):
        marks |= dict.fromkeys(bits(covered), str(colour))
    spots = {}
    for index, mark in marks.items():
        q, r = GRID.cell(index)
        spots[q, 2 * r + q] = mark
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*spots, strict=True))
    rows = [[column_name(q) for q in across]]
    rows += [[spots.get((q, line), "") for q in across] for line in down]
    return "\n".join("".join(mark.ljust(_COLUMN_WIDTH) for mark in row).rstrip() for row in rows)

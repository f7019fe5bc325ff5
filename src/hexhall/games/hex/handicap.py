"""Where the stones of a head start stand. Records depend on these cells, so they never change."""

from hexhall.geometry import Cell

MOST_STONES = 4


def handicap_cells(size: int) -> list[Cell]:
    """Black's cells: a head start of n stones takes the first n. White's are their reflection.

    They are the centre, a cell towards each obtuse corner, and one towards an acute corner. Each
    head start holds the one before it, so it is never worse.
    """
    near = (size - 1) // 4
    far = size - 1 - near
    cells = [Cell((size - 1) // 2, size // 2), Cell(far, near), Cell(near, far), Cell(near, near)]
    return cells[: min(MOST_STONES, (size - 1) // 2)]

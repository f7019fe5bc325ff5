"""A Prism Hex move as text: its cells, joined by commas."""

from functools import lru_cache
from typing import NamedTuple

from hexhall.games.errors import MalformedMoveError, quoted
from hexhall.games.prism.kit import GRID, PIECE_OF_SHAPE
from hexhall.geometry import cell_name, normalise, parse_cell

_MOST_CELLS_READ = 50


class ParsedMove(NamedTuple):
    """A well-formed move, which may still be illegal."""

    #: Its usual spelling.
    text: str
    #: The piece that has its shape, if there is one.
    piece: str | None
    #: The indices of those of its cells that lie on the grid, and the same as a bitboard.
    indices: tuple[int, ...]
    cells: int


# A move is read once to check it, once to place it, and once to record it.
@lru_cache(maxsize=1)
def read_move(move: str) -> ParsedMove:
    """Raises MalformedMoveError."""
    names = move.split(",", _MOST_CELLS_READ)
    cells = sorted([cell for name in names if (cell := parse_cell(name.strip()))])
    if len(cells) < len(names):
        raise MalformedMoveError(
            f"{quoted(move)} is not a Prism Hex move; join its cells with commas, as in f12,f13"
        )
    indices = tuple([GRID.index(cell) for cell in cells if cell in GRID])
    text, piece = ",".join(map(cell_name, cells)), PIECE_OF_SHAPE.get(normalise(cells))
    return ParsedMove(text, piece, indices, sum({1 << index for index in indices}))


def write_move(cells: int) -> str:
    """The move that covers a bitboard."""
    return ",".join(GRID.names(cells))

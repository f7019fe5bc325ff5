"""How cells, moves and per-colour flags are packed into integers.

A *cell* numbers a column and a row of a grid that has a margin round the board, so that no step
from the board leaves the arrays. Steps between cells are differences of those numbers. A *form* is
a piece in one orientation, and a *move* is a form with its first cell on an *origin*.
"""

from hexhall.bots.native.jit import inlined

MAX_COLOURS = 6
#: How far a piece reaches from an anchor, and so the width of the margin.
REACH = 4
COLUMNS, _ROWS = 38, 32
CELLS = COLUMNS * _ROWS

#: A *colour word* has a byte for each colour. This one has a 1 in each.
EACH_COLOUR = 0x010101010101
#: The top bit of a byte.
FLAG = 0x80
ALL_FLAGS, _BELOW_FLAGS = FLAG * EACH_COLOUR, (FLAG - 1) * EACH_COLOUR


def pack_cell(column: int, row: int) -> int:
    return _ROWS * column + row


@inlined
def column_of(cell: int) -> int:
    return cell >> 5


@inlined
def row_of(cell: int) -> int:
    return cell & _ROWS - 1


@inlined
def row_bit(cell: int) -> int:
    """The cell's bit in a *column word*, which has a margin below row 0."""
    return 1 << row_of(cell) + REACH


@inlined
def pack_move(origin: int, form: int) -> int:
    return (origin << 7) + form


@inlined
def origin_of(move: int) -> int:
    return move >> 7


@inlined
def form_of(move: int) -> int:
    return move & 127


@inlined
def pack_ply(move: int, colour: int) -> int:
    """A move together with the colour that makes it."""
    return move << 3 | colour


@inlined
def unpack_ply(ply: int) -> tuple[int, int]:
    return ply >> 3, ply & 7


@inlined
def byte_of(word: int, colour: int) -> int:
    return word >> 8 * colour & 0xFF


@inlined
def in_byte(value: int, colour: int) -> int:
    """The colour word with this value for one colour, and zero for the others."""
    return value << 8 * colour


@inlined
def first_bytes(word: int, colours: int) -> int:
    """A colour word without the colours that are not in the game."""
    return word & in_byte(1, colours) - 1


@inlined
def nonzero_flags(word: int) -> int:
    """The colour word with `FLAG` in each byte that is not zero."""
    return ((word & _BELOW_FLAGS) + _BELOW_FLAGS | word) & ALL_FLAGS

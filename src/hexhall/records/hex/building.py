"""Building a Hex record from the parts that a foreign format gives."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hexhall.games import Colour, Hex, SetupError
from hexhall.games.hex import MAX_SIZE, MIN_SIZE, SWAP_PIECES, SWAP_SIDES
from hexhall.records.json_format import check_length
from hexhall.records.record import Record, RecordError


def square_size(columns: str, rows: str | None = None) -> int:
    sizes = {int(side[:9]) for side in (columns, rows or columns)}
    if len(sizes) > 1 or not MIN_SIZE <= min(sizes) <= MAX_SIZE:
        board = f"{columns[:9]}x{(rows or columns)[:9]}"
        raise RecordError(
            f"the board is {board}; its size must be square, from {MIN_SIZE} to {MAX_SIZE}",
            "board_size",
        )
    return min(sizes)


def hex_record(
    size: int,
    moves: Sequence[str],
    setup: Mapping[str, Sequence[str]] | None = None,
    first: Colour = 1,
    swap: bool = False,
) -> Record:
    check_length(moves)
    options = {"size": size, "swap": swap or SWAP_PIECES in moves or SWAP_SIDES in moves}
    try:
        return Record.new(Hex.name, options, setup, first).replay(moves)
    except SetupError as error:
        raise RecordError(str(error)) from error


def ended(record: Record, ending: str, winner: int) -> Record:
    """The game, given to a seat. One that was decided on the board stays as it is."""
    return record if record.is_over else replace(record, ending=ending, awarded=(winner,))


def given_up(record: Record, ending: str, colour: int) -> Record:
    return ended(record, ending, 3 - record.position.owners[colour - 1])


def loser_of(record: Record) -> int | None:
    """The colour that lost off the board, if one did."""
    if len(record.awarded) != 1:
        return None
    return record.position.owners.index(3 - record.awarded[0]) + 1


def start_of(record: Record) -> Hex:
    assert isinstance(record.start, Hex)
    return record.start

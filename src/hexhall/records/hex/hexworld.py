"""HexWorld links, such as https://hexworld.org/board/#7c1,d4:sc3."""

import re
from itertools import zip_longest
from urllib.parse import unquote

from hexhall.games import quoted
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, WHITE
from hexhall.records.hex.building import given_up, hex_record, loser_of, square_size, start_of
from hexhall.records.record import Record, RecordError

#: A link anywhere in a text, or only its fragment on a line of its own.
_LINK = re.compile(
    r"hexworld\.org/[^\s#]{0,50}#([^\s)>\"']*)|^[ \t]*#([0-9][^\s,]*,\S*(?=[ \t]*$)|[0-9]\w*\s*\Z)",
    re.MULTILINE,
)

_BOARD = re.compile(r"(?:([0-9]+)(?:x([0-9]+))?)?(?:r[0-9]+|c[0-9]|m|n)*")
_STEP = re.compile(r"[a-z]+[0-9]+|:[rf][bw]|:[sSp]|.+")
_SPECIAL = {":s": SWAP_PIECES, ":S": SWAP_SIDES, ":p": PASS}
_ENDS = {
    f":{ending[0]}{letter}": (ending, colour)
    for ending in ("resign", "forfeit")
    for letter, colour in (("b", BLACK), ("w", WHITE))
}


def from_hexworld(text: str) -> Record | None:
    """The moves that the first link shows as played. Those that it shows as undone are left out."""
    link = _LINK.search(text)
    if link is None:
        return None
    fragment = link[1] or link[2] or ""
    board, played, *_ = (*unquote(fragment.strip().rstrip(".")).split(","), "")
    found = _BOARD.fullmatch(board)
    if found is None:
        raise RecordError(f"the link's board, {quoted(board)}, is not a size", "board_size")
    steps = _STEP.findall(played)
    end = _ENDS[steps.pop()] if steps and steps[-1] in _ENDS else None
    size = square_size(found[1] or "11", found[2])
    record = hex_record(size, [_SPECIAL.get(step, step) for step in steps])
    return given_up(record, *end) if end else record


def to_hexworld(record: Record) -> str:
    """A link has no setup, so those stones are played first, with passes between."""
    size, setup = start_of(record).size, dict(record.setup)
    pairs = zip_longest(setup.get(BLACK, ()), setup.get(WHITE, ()), fillvalue=PASS)
    moves = [move for pair in pairs for move in pair] + [PASS] * (record.first == WHITE)
    moves += record.moves
    while record.start.is_over and moves[-1] == PASS:
        moves.pop()
    hex_record(size, moves)
    written = {move: step for step, move in _SPECIAL.items()}
    steps = [written.get(move, move) for move in moves]
    if loser := loser_of(record):
        steps.append(f":{'r' if record.ending == 'resign' else 'f'}{' bw'[loser]}")
    return f"https://hexworld.org/board/#{size}c1,{''.join(steps)}"

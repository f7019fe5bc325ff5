"""Links that hold a game, like https://hexworld.org/board/#7c1,d4:sc3.

PlayHex's Hexplorer, TRMPH and copies of HexWorld's board write the same after the `#`.
"""

import re
from html import unescape
from itertools import zip_longest
from urllib.parse import unquote

from hexhall.games import quoted
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, WHITE
from hexhall.records.hex.list_words import Kind, words_of
from hexhall.records.hex.sizes import DEFAULT_SIZE, SIZE, size_named, square_size
from hexhall.records.hex.transcript import (
    GIVING_UP,
    Transcript,
    Turn,
    has_swap,
    loser_of,
    play_turn,
    setup_of,
    start_of,
)
from hexhall.records.notices import NoticeKind, Notices, holds_a_cell
from hexhall.records.record import Record, RecordError
from hexhall.records.tree import GameTree

#: Any address, with or without its scheme.
URL = re.compile(r"(?i:https?://|(?<![\w.-])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,6}/)[!-~]*")

#: What mail and chat programs put into a long link, so that it may wrap.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060]|=\n")
_LOOK = r"(?:r[0-9]+|c[0-9]|m|n)*"
_SIZE_AND_LOOK = rf"(?:([0-9]+)(?:x([0-9]+))?)?{_LOOK}"
#: A fragment ends at the first character that it cannot contain, so other text may touch it.
_LINK = re.compile(
    r"(?i:hexworld\.org|trmph\.com/hex/|/hexplorer)[\w./?=&\\-]{0,200}#([A-Za-z0-9,:]*)"
    # On any other site, the address has to name Hex and the fragment a board and a move.
    r"|(?<![A-Za-z0-9.-])(?=[\w./:-]{0,200}(?i:hex))[A-Za-z0-9.-]{1,100}(?::[0-9]{1,5})?/"
    rf"[\w./?=&-]{{0,200}}#([0-9]+(?:x[0-9]+)?{_LOOK},[a-z][0-9][A-Za-z0-9,:]*)"
    r"|^[ \t]*#([0-9][^\s,]*,[A-Za-z0-9,:]*(?=[ \t.]*$)|[0-9]\w*(?=\s*\Z))",
    re.MULTILINE | re.ASCII,
)
#: A fragment without its link, which could as well be a number and a move list.
_FRAGMENT = re.compile(
    rf"(?<![A-Za-z0-9,:/])((?:[3-9]|1[0-9])(?:x[0-9]+)?{_LOOK}"
    r",(?:[a-z][0-9]{1,2}|:[rf][bw]|:[sSp]|,)+)(?![A-Za-z0-9])"
)
#: A link can say no other ending. PlayHex too writes a loss on time as a forfeit.
LINK_ENDINGS = {"resign": "r", "forfeit": "f", "time": "f"}
_STEP = re.compile(r"swap|[A-Za-z]+[0-9]+|:[rf][bw]|:[sSp]|.+")
_SPECIAL = {":s": SWAP_PIECES, ":S": SWAP_SIDES, ":p": PASS}
_TURNS = {step: Turn(move) for step, move in (_SPECIAL | {"swap": SWAP_PIECES}).items()} | {
    f":{ending[0]}{letter}": Turn(ending, colour)
    for ending in GIVING_UP
    for letter, colour in (("b", BLACK), ("w", WHITE))
}


def from_link(text: str, size: int | None, notices: Notices) -> Record | None:
    """The moves that the first link shows as played. Those that it has undone are a variation."""
    text = _INVISIBLE.sub("", unquote(unescape(text)))
    pattern, text = (_LINK, text) if _LINK.search(text) else (_FRAGMENT, URL.sub(" ", text))
    links, rest = list(pattern.finditer(text)), pattern.sub(" ", text)
    if not links:
        return None
    # A link's label may be its address, shortened.
    whole = [link for link in links if not text.startswith(("…", "..."), link.end())]
    first, *others = dict.fromkeys(
        str(link[link.lastindex or 0]).rstrip(",:") for link in whole or links
    )
    prose = URL.sub(" ", rest)
    if pattern is _FRAGMENT and holds_a_cell(SIZE.sub("", prose)):
        return None
    board, played, undone, *_ = (*first.split(","), "", "")
    found = re.fullmatch(_SIZE_AND_LOOK, board)
    if found is None:
        message = f"the link's board, {quoted(board)}, is not a size"
        raise RecordError(message, "board_size", value=board)
    size = square_size(found[1], found[2]) if found[1] else size_named(prose, size, notices)
    record = _record_of(size or DEFAULT_SIZE, _turns(played), _turns(undone), notices)
    if others:
        notices.add(NoticeKind.OTHER_GAMES, len(others))
    if not whole:
        notices.add(NoticeKind.CUT_OFF)
    for address in URL.findall(rest):
        if re.search(r"[a-z]/.", address):
            notices.skip(address)
    for line in SIZE.sub("", prose).splitlines():
        kinds = {word.kind for word in words_of(line.lower())}
        if holds_a_cell(line) or kinds & {Kind.GIVES_UP, Kind.WINS}:
            notices.skip(line)
    return record


def _turns(steps: str) -> list[Turn]:
    return [_TURNS.get(step, Turn(step)) for step in _STEP.findall(steps)]


def _record_of(size: int, played: list[Turn], undone: list[Turn], notices: Notices) -> Record:
    transcript = Transcript(size, notices, played, swap_rule=has_swap(undone))
    record = transcript.record()
    after_end = played[len(transcript.plies) :]
    later = [turn for turn in after_end + undone if turn.move not in GIVING_UP]
    if undone:
        notices.add(NoticeKind.UNDONE, len(undone))
    if not later:
        return record
    tree = GameTree.of(record)
    node = tree.nodes[-1]
    for number, turn in enumerate(later):
        try:
            node = play_turn(tree, node, [turn])
        except RecordError:
            if undone:
                notices.add(NoticeKind.VARIATIONS_CUT, len(later) - number)
            break
    return tree.annotated(record)


def to_hexworld(record: Record) -> str:
    """A link has no setup, so those stones are played first, with passes between."""
    size, setup = start_of(record).size, setup_of(record)
    pairs = zip_longest(setup.get(BLACK, ()), setup.get(WHITE, ()), fillvalue=PASS)
    moves = [move for pair in pairs for move in pair] + [PASS] * (record.first == WHITE)
    moves += record.moves
    while record.start.is_over and moves[-1] == PASS:
        moves.pop()
    if len(Transcript(size, Notices(), list(map(Turn, moves))).record().moves) < len(moves):
        raise RecordError("a link cannot hold this setup, which is won before it is complete")
    written = {move: step for step, move in _SPECIAL.items()}
    steps = [written.get(move, move) for move in moves]
    if record.ending in LINK_ENDINGS and (loser := loser_of(record)):
        steps.append(f":{LINK_ENDINGS[record.ending]}{' bw'[loser]}")
    later = (v for v in record.variations if (v.parent, v.ply) == (0, len(record.moves)))
    if undone := next((variation.moves for variation in later if not variation.edit), None):
        steps += [",", *(written.get(move, move) for move in undone)]
    return f"https://hexworld.org/board/#{size}c1,{''.join(steps)}"

"""Hex moves as people type them, with titles, labels, colours, marks and a result."""

import re
import unicodedata

from hexhall.games.hex import BLACK, MAX_SIZE, WHITE
from hexhall.geometry import parse_cell
from hexhall.records.hex.links import URL
from hexhall.records.hex.list_lines import game_words
from hexhall.records.hex.list_order import interleaved
from hexhall.records.hex.list_words import Kind, Word, names_swap_rule
from hexhall.records.hex.sizes import SIZE, size_named
from hexhall.records.hex.transcript import Transcript, Turn, with_result
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError

_USUAL_SIZE = 7
_PAINTS = ("red", "orange", "blue")
_CIRCLED = re.compile("[①-⑳]")
#: Replacements that simplify the text before it is split into words.
_REWRITES = [
    (URL, " "),
    # A chat's speaker becomes a label.
    (re.compile(r"^(?:\[([^\]\n]*)\] ?\[[^\]\n]*\d:\d\d\]|<(\w+)>)", re.MULTILINE), r"\1\2:"),
    (re.compile(r"(?<![a-z\d])\d{1,2}(?::\d\d)+"), " "),
    # In `resigned: white`, the colour comes second.
    (re.compile(r"\b(resign\w{0,2}|forfeit\w{0,2}|기권) ?(?:[:(]|by) ?(\w+)\)?"), r"\2 \1"),
    # A list's only slash offers another move, as in `d4 e3/f2 c5`.
    (re.compile(r"\A([^/]*\d)/(\w+)(?= [^/]*\Z)"), r"\1 (\2)"),
]


def from_move_list(text: str, size: int | None, notices: Notices) -> Record | None:
    """With no size given or named, the board is 7×7, or as much larger as the moves need."""
    bare = unicodedata.normalize("NFKC", _CIRCLED.sub(r" \g<0>. ", text)).lower()
    for pattern, plainer in _REWRITES:
        bare = pattern.sub(plainer, bare)
    words, result = game_words(SIZE.sub(" ", bare), notices)
    if not words:
        if address := URL.search(text):
            message = "this link holds no moves; download the game's SGF there, and give that"
            raise RecordError(message, "link_without_moves", value=address[0])
        return None
    colours = _colours(words, result, notices)
    turns = _turns(words, colours, notices)
    size = size_named(bare, size, notices)
    needed = (max(cell) + 1 for turn in turns if (cell := parse_cell(turn.move)))
    fitting = min(MAX_SIZE, max([_USUAL_SIZE, *needed]))
    board = fitting if size is None else size
    record = Transcript(board, notices, turns, swap_rule=names_swap_rule(bare)).record()
    # Moves after the end suggest that the real board was larger.
    went_on = NoticeKind.AFTER_END in notices and record.position.is_over
    if size is None and (fitting != _USUAL_SIZE or went_on):
        notices.add(NoticeKind.SIZE_GUESSED, fitting)
    return _with_written_result(record, result, colours, notices) if result else record


def _colours(words: list[Word], result: list[Word], notices: Notices) -> dict[str, int]:
    """Programs differ on whether red or blue starts, so the first move's colour decides."""
    named = [word.meaning for word in words + result if word.meaning in _PAINTS]
    first = words[0].meaning if words[0].meaning in _PAINTS else "red" if "red" in named else "blue"
    if named and words[0].meaning not in _PAINTS:
        notices.add(NoticeKind.COLOURS_GUESSED)
    return dict.fromkeys(["white", *_PAINTS], WHITE) | {"black": BLACK, first: BLACK}


def _turns(words: list[Word], colours: dict[str, int], notices: Notices) -> list[Turn]:
    turns: list[Turn] = []
    colour, undone = None, 0
    for word in words:
        if word.kind is Kind.COLOUR:
            colour = colours[word.meaning]
        elif word.kind is Kind.UNDO and turns:
            turns.pop()
            notices.add(NoticeKind.UNDONE, undone := undone + 1)
        else:
            move = word.meaning if word.kind in (Kind.MOVE, Kind.GIVES_UP) else word.written
            turns.append(Turn(move, colour))
            colour = None
    return interleaved(turns, notices)


def _with_written_result(
    record: Record, words: list[Word], colours: dict[str, int], notices: Notices
) -> Record:
    # A result may stand both above and below the moves.
    written = " ".join(dict.fromkeys(word.written for word in words))
    said = {word.kind: word.meaning for word in reversed(words)}
    named = {colours[word.meaning] for word in words if word.kind is Kind.COLOUR}
    if len(named) == 1 and (Kind.WINS in said or record.is_over):
        winner = record.position.owners[named.pop() - 1]
    elif Kind.SCORE in said and not named:
        winner = 1 if said[Kind.SCORE].startswith("1") else 2
        if not record.is_over:
            notices.add(NoticeKind.RESULT_GUESSED, written)
    else:
        notices.add(NoticeKind.RESULT_IGNORED, written)
        return record
    ending = said.get(Kind.BY) or said.get(Kind.WINS) or "decision"
    return with_result(record, ending, winner, written, notices)

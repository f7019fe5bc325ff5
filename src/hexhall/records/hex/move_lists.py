"""Hex moves as people type them, with titles, labels, colours, marks and a result."""

import unicodedata
from itertools import takewhile, zip_longest

from hexhall.games.hex import BLACK, MAX_SIZE, WHITE
from hexhall.geometry import parse_cell
from hexhall.records.hex.links import URL
from hexhall.records.hex.list_lines import game_words
from hexhall.records.hex.list_words import Kind, Word
from hexhall.records.hex.sizes import SIZE, size_named
from hexhall.records.hex.transcript import GIVING_UP, Transcript, Turn, with_result
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError

_USUAL_SIZE = 7


def from_move_list(text: str, size: int | None, notices: Notices) -> Record | None:
    """With no size given or named, the board is 7×7, or as much larger as the moves need."""
    bare = URL.sub(" ", unicodedata.normalize("NFKC", text).lower())
    words, result = game_words(SIZE.sub(" ", bare), notices)
    if not words:
        if address := URL.search(text):
            message = "this link holds no moves; download the game's SGF there, and give that"
            raise RecordError(message, "link_without_moves", value=address[0])
        return None
    colours = _colours(words + result)
    turns = _turns(words, colours, notices)
    size = size_named(bare, size, notices)
    needed = (max(cell) + 1 for turn in turns if (cell := parse_cell(turn.move)))
    fitting = min(MAX_SIZE, max([_USUAL_SIZE, *needed]))
    record = Transcript(fitting if size is None else size, notices, turns).record()
    # Moves after the end suggest that the real board was larger.
    if size is None and (fitting != _USUAL_SIZE or NoticeKind.AFTER_END in notices):
        notices.add(NoticeKind.SIZE_GUESSED, fitting)
    return _with_written_result(record, result, colours, notices) if result else record


def _colours(words: list[Word]) -> dict[str, int]:
    """Sites differ on whether red or blue starts, so the one that is named first does."""
    painted = (word.meaning for word in words if word.meaning in ("red", "blue"))
    first, second = ("blue", "red") if next(painted, None) == "blue" else ("red", "blue")
    return {"black": BLACK, "white": WHITE, first: BLACK, second: WHITE}


def _turns(words: list[Word], colours: dict[str, int], notices: Notices) -> list[Turn]:
    turns, colour = [], None
    for word in words:
        if word.kind is Kind.COLOUR:
            colour = colours[word.meaning]
        else:
            move = word.meaning if word.kind in (Kind.MOVE, Kind.GIVES_UP) else word.written
            turns.append(Turn(move, colour))
            colour = None
    return _interleaved(turns, notices)


def _interleaved(turns: list[Turn], notices: Notices) -> list[Turn]:
    """For `Black: a1 b2` and then `White: c3 d4`, which list each colour's moves apart."""
    moves = list(takewhile(lambda turn: turn.move not in GIVING_UP, turns))
    named = {n: turn.colour for n, turn in enumerate(moves) if turn.colour}
    if sorted(named.values()) != [BLACK, WHITE] or 0 not in named or 1 in named:
        return turns
    notices.add(NoticeKind.ORDER_GUESSED)
    sides = {named[0]: moves[: max(named)], named[max(named)]: moves[max(named) :]}
    black, white = ([Turn(turn.move, c) for turn in sides[c]] for c in (BLACK, WHITE))
    merged = [turn for pair in zip_longest(black, white) for turn in pair if turn]
    return merged + turns[len(moves) :]


def _with_written_result(
    record: Record, words: list[Word], colours: dict[str, int], notices: Notices
) -> Record:
    written = " ".join(word.written for word in words)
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

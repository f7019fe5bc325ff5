"""Hex moves as people type them."""

import re
import unicodedata

from hexhall.games.hex import MAX_SIZE, PASS, SWAP_PIECES, SWAP_SIDES
from hexhall.geometry import parse_cell
from hexhall.records.hex.building import given_up, hex_record
from hexhall.records.record import Record

_USUAL_SIZE = 7
_NUMBER = re.compile(r"(?<![\w-])[0-9]+(?:[.):]+|(?![\w-]))")
_WORD = re.compile(r"[^\s,;.]+")
_CELLS = re.compile(r"(?:[a-z]{1,2}[0-9]{1,3})+")
_WORDS = {"swap": SWAP_PIECES, **{word: word for word in (SWAP_PIECES, SWAP_SIDES, PASS, "resign")}}


def from_move_list(text: str, size: int | None = None) -> Record | None:
    """Without a size the board is 7×7, or as much larger as the moves need."""
    lines = [_words(line) for line in unicodedata.normalize("NFKC", text).lower().splitlines()]
    title = next((n for n, words in enumerate(lines) if words and not _is_title(words)), None)
    if title is None:
        return None
    moves = [
        move for words in lines[title:] for word in words for move in _moves_in(word) or [word]
    ]
    resigns = moves[-1] == "resign"
    lines_needed = (max(cell) + 1 for move in moves if (cell := parse_cell(move)))
    fitting = min(MAX_SIZE, max(_USUAL_SIZE, max(lines_needed, default=0)))
    record = hex_record(fitting if size is None else size, moves[:-1] if resigns else moves)
    return given_up(record, "resign", record.position.colour or 1) if resigns else record


def _words(line: str) -> list[str]:
    """Less a label that stands before the moves, as in `Mina v Joon: d4`."""
    label, _, rest, whole = (
        _WORD.findall(_NUMBER.sub(" ", part)) for part in (*line.partition(":"), line)
    )
    is_labelled = label and rest and _is_title(label) and all(map(_CELLS.fullmatch, rest))
    return rest if is_labelled else whole


def _moves_in(word: str) -> list[str]:
    if _CELLS.fullmatch(word):
        return re.findall(r"[a-z]+[0-9]+", word)
    return [_WORDS[word]] if word in _WORDS else []


def _is_title(words: list[str]) -> bool:
    """Mostly words, and plainly not a line of moves with a slip in it."""
    moves = [bool(_moves_in(word)) for word in words]
    wordy = any(re.search(r"[^\W\d]{3}|[^\x00-\x7f]|[-=#*]{1,3}$", word) for word in words)
    return (
        wordy and not moves[0] and sum(moves) <= len(moves) // 3 and not words[0].startswith("swap")
    )

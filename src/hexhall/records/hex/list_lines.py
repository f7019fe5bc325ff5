"""Telling a typed list's moves and result from its title, labels and comments."""

import re
from itertools import dropwhile, takewhile
from typing import NamedTuple

from hexhall.records.hex.list_order import by_number
from hexhall.records.hex.list_words import Kind, Word, words_of
from hexhall.records.notices import NoticeKind, Notices, first_cell, holds_a_cell

_ASIDE = re.compile(
    r"\([^()]*\) | \{[^{}]*\} | (?<!\b[bw])\[[^\[\]]*\] | ~~[^~]*~~ | //.* | (?<=[\d~)])[ ]\#.*",
    re.VERBOSE,
)
_PLAYED = {Kind.MOVE, Kind.UNDO}
_RESULT = {Kind.WINS, Kind.BY, Kind.SCORE}
_NEXT_GAME = re.compile(r"(?:game|round|match) ?#?\d|\d ?국|\[event|clear_board")


class _Line(NamedTuple):
    text: str
    #: What stands before the moves, as in `Mina v Joon: d4`.
    label: str
    words: list[Word]

    @property
    def moves(self) -> int:
        return sum(word.kind is Kind.MOVE for word in self.words)


def game_words(text: str, notices: Notices) -> tuple[list[Word], list[Word]]:
    """The words of the moves, and those of the result. Neither, if no line lists moves."""
    lines = _first_game([_line(one, notices) for one in _without_asides(text, notices)], notices)
    found = _listed(lines, notices)
    if not found:
        return [], []
    first, last, listed = found[0], found[-1], set(found)
    body: list[Word] = []
    result: list[Word] = []
    for number, (line, label, words) in enumerate(lines):
        kinds = {word.kind for word in words} - {Kind.NUMBER}
        is_plain = Kind.OTHER not in kinds and not label
        # A sentence among the moves may hold one of them, so it stays, and is refused.
        is_among = Kind.MOVE in kinds and first < number < last and not label
        says_who_starts = len(words) == 1 and kinds == {Kind.COLOUR}
        if number in listed or is_among or says_who_starts or (number > first and is_plain):
            body += words
        elif kinds & _RESULT and is_plain:
            result += words
        elif number > first or _says_something(words):
            notices.skip(line)
    moves, after = _trimmed(by_number(body, notices), notices)
    return moves, result + after


def _first_game(lines: list[_Line], notices: Notices) -> list[_Line]:
    """Up to the first heading that has moves on both sides."""
    listed = [n for n, line in enumerate(lines) if _lists_moves(line.words)]
    among = range(listed[0] + 1, listed[-1] + 1) if listed else ()
    headings = [n for n in among if _NEXT_GAME.search(lines[n].text)]
    if headings:
        notices.add(NoticeKind.OTHER_GAMES, len(headings))
    return lines[: headings[0]] if headings else lines


def _listed(lines: list[_Line], notices: Notices) -> list[int]:
    """The numbers of the lines that hold the game. `Room: b2` and `Better: f2` do not."""
    found = [n for n, line in enumerate(lines) if _lists_moves(line.words)]
    # `Pass and play` is a title.
    found = list(dropwhile(lambda n: not holds_a_cell(lines[n].text), found)) or found
    bare = [n for n in found if not lines[n].label]
    if bare:
        is_head = lines[found[0]].moves > 1 or lines[bare[0]].moves == 1
        found = sorted({*bare, *found[:is_head]})
    counts = [lines[n].moves for n in found]
    has_gap = counts[:1] == [2] and max(counts) == 2 and 1 in counts[:-1]
    if has_gap or (not bare and counts[1:] and max(counts) > 1):
        notices.add(NoticeKind.ORDER_DOUBTFUL)
    return found


def _trimmed(words: list[Word], notices: Notices) -> tuple[list[Word], list[Word]]:
    """The moves, less any prose before and after them, and the result that follows them."""
    start = len(list(takewhile(_is_prose, words)))
    end = max(n for n, word in enumerate(words, 1) if word.kind in _PLAYED or _is_slip(word))
    ending = takewhile(lambda word: word.kind is not Kind.OTHER, words[end:])
    end += max((n for n, word in enumerate(ending, 1) if word.kind is Kind.GIVES_UP), default=0)
    before, moves, after = words[:start], words[start:end], words[end:]
    # In `d4 (b) c3 (w)`, colours follow their moves.
    paired = moves + after[:1]
    if len(paired) > 2 and all(w.kind is Kind.COLOUR for w in (*paired[1::2], paired[-1])):
        pairs = zip(paired[1::2], paired[::2], strict=False)
        moves, after = [word for pair in pairs for word in pair], after[1:]
    for part in (before, after):
        if any(word.kind is Kind.OTHER for word in part):
            notices.skip(" ".join(word.written for word in part))
            part.clear()
    return moves, after


def _without_asides(text: str, notices: Notices) -> list[str]:
    """Its lines, less comments and variations in brackets, unless the whole list is in those."""
    if not any(_lists_moves(words_of(line)) for line in _ASIDE.sub(" ", text).splitlines()):
        return text.splitlines()
    title_ends = first_cell(text)

    def kept(aside: re.Match[str]) -> str:
        words = words_of(aside[0])
        is_comment = any(word.kind is Kind.OTHER for word in words) or (words and "?" in aside[0])
        if aside.end() <= title_ends or not (is_comment or holds_a_cell(aside[0])):
            return aside[0]
        notices.skip(aside[0])
        return " "

    return _ASIDE.sub(kept, text).splitlines()


def _line(text: str, notices: Notices) -> _Line:
    before, _, rest = text.partition(":")
    label, moves = words_of(before), words_of(rest)
    is_title = any(map(_is_prose, label)) and not _lists_moves(label)
    # A title may look like a cell, as `G1` for the first game does.
    looks_like_a_cell = len(label) == 1 and holds_a_cell(before) and len(moves) > 1
    if not ((is_title or looks_like_a_cell) and _lists_moves(moves)):
        return _Line(text, "", words_of(text))
    if any(word.kind not in (Kind.OTHER, Kind.COLOUR, Kind.NUMBER) for word in label):
        notices.skip(before)
    colours = [word for word in label if word.kind is Kind.COLOUR]
    # A label that names one colour says whose moves these are, and is no title.
    return _Line(text, "", colours + moves) if len(colours) == 1 else _Line(text, before, moves)


def _lists_moves(words: list[Word]) -> bool:
    """Whether a line is of moves, and not a sentence or a title that mentions one."""
    moves = sum(word.kind is Kind.MOVE for word in words)
    if not moves or not any(map(_is_prose, words)):
        return moves > 0
    others = sum(word.kind is Kind.OTHER for word in words)
    first = next(word for word in words if word.kind is not Kind.NUMBER)
    return first.kind is Kind.MOVE or moves >= max(2, others)


def _says_something(title: list[Word]) -> bool:
    """Whether it holds a move, a result or a colour, and is not just the heading `Black White`."""
    meant = [word.meaning for word in title if word.kind not in (Kind.OTHER, Kind.NUMBER)]
    return bool(meant) and (meant != ["black", "white"] or len(title) > 2)


def _is_prose(word: Word) -> bool:
    is_wordy = re.search(r"[^\W\d]{3}|[^\x00-\x7f]", word.written)
    return word.kind is Kind.OTHER and is_wordy is not None


def _is_slip(word: Word) -> bool:
    """Whether it is a mistyped move such as `5e`, which is refused and never skipped."""
    return word.kind is Kind.OTHER and bool(re.fullmatch(r"(?=.*\d)[a-z\d]{2,4}", word.written))

"""Telling a typed list's moves and result from its title, labels and comments."""

import re
from itertools import takewhile

from hexhall.records.hex.list_words import Kind, Word, words_of
from hexhall.records.notices import Notices, first_cell, holds_a_cell

_ASIDE = re.compile(r"\([^()]*\)|\{[^{}]*\}|(?<!\b[bw])\[[^\[\]]*\]|//.*")
_RESULT = {Kind.WINS, Kind.BY, Kind.SCORE}


def game_words(text: str, notices: Notices) -> tuple[list[Word], list[Word]]:
    """The words of the moves, and those of the result. Neither, if no line lists moves."""
    lines = [(line, _unlabelled(line, notices)) for line in _without_asides(text, notices)]
    listed = [number for number, (_, words) in enumerate(lines) if _lists_moves(words)]
    if not listed:
        return [], []
    body: list[Word] = []
    result: list[Word] = []
    for number, (line, words) in enumerate(lines):
        kinds = {word.kind for word in words}
        # A sentence among the moves may hold one of them, so it stays, and is refused.
        has_moves = Kind.MOVE in kinds and listed[0] <= number <= listed[-1]
        if has_moves or (number > listed[0] and Kind.OTHER not in kinds):
            body += words
        elif kinds & _RESULT and Kind.OTHER not in kinds:
            result += words
        elif number > listed[0] or kinds - {Kind.OTHER, Kind.COLOUR} or _names_a_colour(words):
            notices.skip(line)
    moves, after = _trimmed(body, notices)
    return moves, result + after


def _trimmed(words: list[Word], notices: Notices) -> tuple[list[Word], list[Word]]:
    """The moves, less any prose before and after them, and the result that follows them."""
    start = len(list(takewhile(_is_prose, words)))
    end = max(n for n, word in enumerate(words, 1) if word.kind is Kind.MOVE or _is_slip(word))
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
        is_comment = any(word.kind is Kind.OTHER for word in words_of(aside[0]))
        if aside.end() <= title_ends or not (is_comment or holds_a_cell(aside[0])):
            return aside[0]
        notices.skip(aside[0])
        return " "

    return _ASIDE.sub(kept, text).splitlines()


def _unlabelled(line: str, notices: Notices) -> list[Word]:
    """Its words, less a label that stands before the moves, as in `Mina v Joon: d4`."""
    text, _, rest = line.partition(":")
    label, moves = words_of(text), words_of(rest)
    if not any(map(_is_prose, label)) or _lists_moves(label) or not _lists_moves(moves):
        return words_of(line)
    if any(word.kind not in (Kind.OTHER, Kind.COLOUR) for word in label):
        notices.skip(text)
    colours = [word for word in label if word.kind is Kind.COLOUR]
    return colours * (len(colours) == 1) + moves


def _lists_moves(words: list[Word]) -> bool:
    """Whether a line is of moves, and not a sentence or a title that mentions one."""
    moves = sum(word.kind is Kind.MOVE for word in words)
    if not moves or not any(map(_is_prose, words)):
        return moves > 0
    others = sum(word.kind is Kind.OTHER for word in words)
    return words[0].kind is Kind.MOVE or moves >= max(2, others)


def _names_a_colour(words: list[Word]) -> bool:
    """Whether a title may say who plays which colour, or which begins. `Black White` does not."""
    colours = sum(word.kind is Kind.COLOUR for word in words)
    return colours > 0 and (colours, len(words)) != (2, 2)


def _is_prose(word: Word) -> bool:
    is_wordy = re.search(r"[^\W\d]{3}|[^\x00-\x7f]", word.written)
    return word.kind is Kind.OTHER and is_wordy is not None


def _is_slip(word: Word) -> bool:
    """Such as `5e`: a mistyped move, which is refused and never skipped."""
    return word.kind is Kind.OTHER and bool(re.fullmatch(r"(?=.*\d)[a-z\d]{2,4}", word.written))

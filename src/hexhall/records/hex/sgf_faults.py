"""Pointing at the place where an SGF is broken. The parser says only that it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hexhall.games import quoted
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import RecordError

_VALUE = re.compile(r"\[((?:[^\]\\]|\\.)*+)(?:\]|\\?\Z)", re.DOTALL)
#: What may stand between two values.
_SYNTAX = re.compile(r"[\s;()]*+(?:[A-Z][A-Za-z]*+\s*+)?")
#: What is left after a game that a `)` in one of its texts has ended.
_REST_OF_A_GAME = re.compile(r"[^\]]*+\]\s*+(?:[;()]|[A-Z]{1,2}\[)")
#: How a text ends if its own bracket is missing, or follows a backslash.
_SWALLOWED = re.compile(r"(?:;|\\\])\s*+([A-Z]{1,2}\[[^\[\]]*+)\Z")
_EXCERPT = 30


class Property(NamedTuple):
    """One value, found without regard to the grammar."""

    #: All that stands between it and the value before, and so ends in its name.
    before: str
    value: str
    #: The place after its closing bracket.
    end: int

    @property
    def name(self) -> str:
        return re.split(r"[^A-Za-z0-9]", self.before.rstrip()[-_EXCERPT:])[-1]


def properties_of(text: str) -> Iterator[Property]:
    end = 0
    for found in _VALUE.finditer(text):
        yield Property(text[end : found.start()], found[1], end := found.end())


def ended_early(after: str) -> bool:
    """Whether the text that follows a game is more of it."""
    return _REST_OF_A_GAME.match(_VALUE.sub("", after)) is not None and after.rstrip().endswith(")")


def fault_in(text: str, first_line: int, cause: str) -> RecordError:
    """`cause` is the parser's, for a fault that has no place."""
    found = list(properties_of(text))
    gaps = [*(one.before for one in found[1:]), text[found[-1].end :]] if found else []
    place = next((n for n, gap in enumerate(gaps) if not _SYNTAX.fullmatch(gap)), None)
    if place is None:
        return RecordError(f"the SGF is broken: {cause}", detail="sgf_syntax")
    is_bracket = any("]" in gap for gap in gaps[place:])
    # In `C[Sam [2k] Bo [3k] met]`, the first fault still looks like two properties.
    while is_bracket and place and _is_open(found[place - 1].value):
        place -= 1
    name, value, end = found[place].name, *found[place][1:]
    broken = f"the SGF is broken on line {first_line + text.count(chr(10), 0, end)}"
    shown = f"{name}[{value}]" if len(value) <= _EXCERPT else f"…{value[-_EXCERPT:]}]"
    if not is_bracket:
        shown += gaps[place][:_EXCERPT]
        return RecordError(f"{broken}, at {quoted(shown)}", detail="sgf_syntax", value=shown)
    message = f"{broken}: the bracket that ends {quoted(shown)} closes its text early; write \\]"
    return RecordError(message, detail="sgf_bracket", value=shown)


def note_slips(game: str, notices: Notices) -> None:
    """Adds notices for typing slips that are valid SGF, but lose a move or some text."""
    for one in properties_of(game):
        if one.name.islower():
            notices.skip(f"{one.name}[{one.value}]")
        elif swallowed := _SWALLOWED.search(one.value):
            notices.add(NoticeKind.UNCLOSED, f"{swallowed[1]}]")


def _is_open(value: str) -> bool:
    return value.count("[") > value.count("\\]")

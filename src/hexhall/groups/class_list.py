"""Finding the names in a pasted class list: one a line, or columns from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from hexhall.groups import limits
from hexhall.rooms.refusals import conflict, invalid

#: Headers, as `_key` writes them.
_WHOLE_NAME = re.compile(
    r"(학생|회원|선수|한글)?(이름|성명)|학생명?|회원명|선수명"
    r"|(full|students?|pupils?|members?|players?|childs?)?names?|(student|pupil|member|player)s?"
)
_GIVEN_NAME = re.compile(r"(first|given|fore)names?|first")
_FAMILY_NAME = re.compile(r"(last|family|sur)names?|last|성")
#: The number before a name, as in `1. Mina`, `(2) Joon`, `3번 민수` and `4 지아`, or a bullet.
_NUMBERING = re.compile(r"^(?:[(\[#]?\d+(?:번\s*|\s*[.):\]]\s*|\s+-?\s*|(?=[가-힣]{2}))|[-*•·]\s+)")
#: An address, a date, a telephone number, a class or a total.
_NO_NAME = re.compile(
    r"\S+@\S+|[\d\s.,:/+%()~#_-]*|[\d\s]+(학년|반|번|명)[\d\s반번]*|합계|총계|total", re.IGNORECASE
)
_UNSEEN = ("Cc", "Cf", "Cs")
_MOST_ROWS, _MOST_COLUMNS, _MOST_TITLES, _LONGEST_CELL = 1000, 100, 10, 200

_Row = list[str]


@dataclass(frozen=True, slots=True)
class Column:
    number: int
    """Counted from 0."""
    label: str
    """Its header, or else its first cell."""
    chosen: bool


@dataclass(frozen=True, slots=True)
class ClassList:
    """The names that a pasted text holds."""

    names: list[str]
    columns: list[Column]
    """The columns that could hold names. A row's chosen cells make its name."""
    left_out: list[str]
    """The rows that are not empty and gave no name, such as a title and the header."""
    too_long: list[str]
    """The names that must be shortened before they can be added."""


def read_class_list(text: str, longest: int, columns: Sequence[int] | None = None) -> ClassList:
    """With no `columns`, the header or else the cells decide. Raises RefusalError."""
    above, header, body = _parts(_rows(text))
    cells = [list(map(_name_in, column)) for column in zip_longest(*body, fillvalue="")]
    titles = {
        number: "".join(header[number : number + 1]) or next(filter(None, column))
        for number, column in enumerate(cells)
        if any(column)
    }
    wanted = _likely(header, cells) if columns is None else columns
    chosen = [number for number in titles if number in wanted]
    # A wide sheet may go on in a second block, under the same header.
    is_split = bool(header) and len({titles[number] for number in chosen}) == 1
    blocks = [[number] for number in chosen] if is_split else [chosen]
    found = (
        _joined([cells[n][row] for n in block]) for block in blocks for row in range(len(body))
    )
    names = list(filter(None, found))
    if len(names) > limits.MEMBERS:
        raise conflict("group_full", f"A group has at most {limits.MEMBERS} members.")
    nameless = [row for place, row in enumerate(body) if not any(cells[n][place] for n in chosen)]
    return ClassList(
        names,
        [Column(number, title, number in chosen) for number, title in titles.items()],
        [" ".join(filter(None, row)) for row in (*above, header, *nameless) if row],
        [name for name in names if len(name) > longest],
    )


def _rows(text: str) -> list[_Row]:
    """The rows that hold anything. A single line is a list of names."""
    lines = io.StringIO(unicodedata.normalize("NFC", text), newline=None)
    counts = {mark: sum(mark in line for line in text.splitlines()) for mark in "\t;,"}
    delimiter = max(counts, key=counts.__getitem__)
    try:
        read = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        message = "A quotation mark is not closed, or text follows it. Take it out."
        raise invalid("bad_quotes", message) from None
    rows = [row for row in (list(map(_tidy, row)) for row in read) if any(row)]
    if len(rows) == 1 and not any(map(_is_header, rows[0])):
        rows = [[cell] for cell in rows[0] if cell]
    if len(rows) > _MOST_ROWS or any(len(row) > _MOST_COLUMNS for row in rows):
        message = f"A list has at most {_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns."
        raise invalid("too_large", message)
    return rows


def _parts(rows: list[_Row]) -> tuple[list[_Row], _Row, list[_Row]]:
    """The titles, the header and the rest. With no header, titles are lone cells above a table."""
    for place, row in enumerate(rows[:_MOST_TITLES]):
        if any(map(_is_header, row)):
            return rows[:place], row, [other for other in rows[place:] if other != row]
    wide = [place for place, row in enumerate(rows) if _filled(row) > 1]
    top = wide[0] if len(wide) > len(rows) / 2 else 0
    return rows[:top], [], rows[top:]


def _tidy(cell: str) -> str:
    """Removes invisible characters. Joiners stay, since some scripts and emoji need them."""
    spaced = " ".join(cell.split())[:_LONGEST_CELL]
    seen = (c for c in spaced if unicodedata.category(c) not in _UNSEEN or c in "\u200c\u200d")
    return "".join(seen).strip()


def _filled(row: _Row) -> int:
    return sum(map(bool, row))


def _key(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", cell.casefold())


def _is_header(cell: str) -> bool:
    return bool(_WHOLE_NAME.fullmatch(_key(cell)) or _GIVEN_NAME.fullmatch(_key(cell)))


def _name_in(cell: str) -> str:
    name = _NUMBERING.sub("", cell)
    return "" if _NO_NAME.fullmatch(cell) or _NO_NAME.fullmatch(name) else name


def _likely(header: _Row, cells: list[list[str]]) -> list[int]:
    """With no header, the first column of names that mostly differ. A class or a sex repeats."""

    def under(pattern: re.Pattern[str]) -> list[int]:
        found = [n for n, title in enumerate(header) if pattern.fullmatch(_key(title))]
        found = [n for n in found if n < len(cells) and any(cells[n])]
        return [n for n in found if header[n] == header[found[0]]]

    whole, given, family = map(under, (_WHOLE_NAME, _GIVEN_NAME, _FAMILY_NAME))
    if given or whole:
        return (given or whole)[:1] + family[:1] if family or not whole else whole
    if len(header) >= len(cells):
        return []
    variety = [len(set(column) - {""}) for column in cells]
    varied = [n for n, count in enumerate(variety) if count and count >= 0.7 * max(variety)]
    # Two columns of single words are a name's two parts. In Korean one word is a whole name.
    are_parts = all(re.fullmatch(r"[^\s가-힣]*", cell) for n in varied[:2] for cell in cells[n])
    return varied[: 2 if are_parts else 1]


def _joined(parts: list[str]) -> str:
    """A Korean family name has no space after it."""
    is_korean = all(re.fullmatch("[가-힣]*", part) for part in parts)
    return ("" if is_korean else " ").join(filter(None, parts))

"""A board's size, as formats and titles give it."""

import re

from hexhall.games.hex import MAX_SIZE, MIN_SIZE
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import RecordError

#: What SGF and links mean when they give none.
DEFAULT_SIZE = 11

#: Such as `11x11`, `size 11` and `11줄`.
SIZE = re.compile(
    r"""
    (?: (?<![a-z]) (?: (?:board[ _-]?)?size | sz | 크기 | 사이즈 ) [ \t:=,"'\[-]{0,9}
      | (?<![a-z]) (?: board | 판 ) [ \t]{0,9} [:=] [ \t]{0,9}
      | (?<![a-z]) (?: hex | 헥스 | 보드 ) [ :-]{0,2} )
        (\d{1,2}) (?: [ \t]? (?:[x×✕*]|by) [ \t]? (\d{1,2}) )? (?![\d국])
    | (?<![a-z0-9]) (\d{1,2}) [ \t]? (?:[x×✕*]|-?by-?) [ \t]? (\d{1,2}) (?![a-z0-9])
        (?! [ \t]? (?:min|sec|분|초) )
    | (?<![a-z0-9]) (\d{1,2}) [ \t]? (?:줄|칸|路)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def square_size(columns: str, rows: str | None = None) -> int:
    sizes = {int(side[:9]) for side in (columns, rows or columns)}
    if len(sizes) > 1 or not MIN_SIZE <= min(sizes) <= MAX_SIZE:
        board = f"{columns[:9]}x{(rows or columns)[:9]}"
        message = f"the board is {board}; its size must be square, from {MIN_SIZE} to {MAX_SIZE}"
        raise RecordError(message, "board_size", value=board)
    return min(sizes)


def size_named(prose: str, given: int | None, notices: Notices) -> int | None:
    """The size that is `given`, or else the first that the text round a record names."""
    named = [[side for side in found.groups() if side] for found in SIZE.finditer(prose)]
    # `2x2` is a kind of match, and `3x4` beside `11x11` is something else too.
    named = [sides for sides in named if int(sides[0]) >= MIN_SIZE]
    if given is None and named:
        given = square_size(*next((s for s in named if len(set(s)) == 1), named[0]))
    for sides in named:
        if {int(side) for side in sides} != {given}:
            notices.add(NoticeKind.SIZE_IGNORED, f"{sides[0]}x{sides[-1]}")
    return given

"""Reading a record of any kind, and writing one in a named format."""

import re
from collections.abc import Callable
from typing import Literal

from hexhall.games import quoted
from hexhall.records import hexworld, sgf
from hexhall.records.decoding import decode
from hexhall.records.json_format import check_size, from_json, to_json
from hexhall.records.move_lists import from_move_list
from hexhall.records.pictures import to_svg
from hexhall.records.record import Record, RecordError
from hexhall.records.sgf_writing import to_sgf

Format = Literal["json", "sgf", "hexworld", "svg"]

_WRITERS: dict[Format, Callable[[Record], str]] = {
    "json": to_json,
    "sgf": to_sgf,
    "hexworld": hexworld.to_hexworld,
    "svg": to_svg,
}
#: What a chat or a forum puts round a pasted record.
_FENCE = re.compile(r"^```(?:json|sgf|text)?[ \t]*$", re.MULTILINE)
_JSON = re.compile(r'^[ \t]*\{(?=\s*(?:["}\']|\Z))', re.MULTILINE)


def read_record(source: str | bytes, size: int | None = None) -> Record:
    """A game from our JSON, SGF, a HexWorld link or a move list. Raises RecordError.

    `size` is the board of a move list. Lines above the record are taken for a title.
    """
    check_size(source)
    text = (decode(source) if isinstance(source, bytes) else source).lstrip("\ufeff")
    text = _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise RecordError("the record is empty", "empty")
    as_json, as_sgf = _JSON.search(text), sgf.START.search(text)
    if as_json and not (as_sgf and as_sgf.start() < as_json.start()):
        return from_json(text[as_json.start() :])
    if as_sgf:
        return sgf.from_sgf(text[as_sgf.start() :])
    if link := hexworld.LINK.search(text):
        return hexworld.from_hexworld(link[1] or link[2] or "")
    return from_move_list(text, size)


def write_record(record: Record, form: Format = "json") -> str:
    """Raises RecordError if the format cannot hold the game."""
    if form not in _WRITERS:
        raise RecordError(f"{quoted(form)} is not a format; choose {', '.join(_WRITERS)}")
    return _WRITERS[form](record)

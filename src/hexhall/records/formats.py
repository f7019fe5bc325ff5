"""Reading a record of any kind, and writing one in a named format."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexhall.games import GAMES, new_game, quoted
from hexhall.records.decoding import decode
from hexhall.records.json_format import check_size, from_json, to_json
from hexhall.records.limits import MAX_RECORD_BYTES
from hexhall.records.names import MAX_NAME, with_plain_names
from hexhall.records.notation import SGF_START, Format
from hexhall.records.notices import NoticeKind, Notices, ReadingNotice
from hexhall.records.record import Record, RecordError
from hexhall.records.registry import NOTATIONS

#: What messages call each format.
_LABELS: dict[Format, str] = {
    "json": "JSON",
    "sgf": "SGF",
    "hexworld": "a HexWorld link",
    "svg": "SVG",
}
_SUFFIXES: dict[Format, str] = {"json": "json", "sgf": "sgf", "hexworld": "txt", "svg": "svg"}
MEDIA_TYPES: dict[Format, str] = {
    "json": "application/json",
    "sgf": "application/x-go-sgf",
    "hexworld": "text/plain",
    "svg": "image/svg+xml",
}
_LONGEST_ENDING = 100
#: What a chat, a forum or a quoted mail puts round a pasted record.
_FENCE = re.compile(r"^```(?:json|sgf|text)?[ \t]*$|^>[> ]*", re.MULTILINE)
_VALUE_OR_FENCE = re.compile(
    rf"(\[(?:[^\]\\]|\\[\s\S])*+(?:\]|\\?\Z))|{_FENCE.pattern}", re.MULTILINE
)
_JSON = re.compile(r'^[ \t]*\{(?=\s*(?:["}\']|\Z))', re.MULTILINE)


@dataclass(frozen=True)
class ExportedFile:
    """A record that has been written."""

    text: str
    name: str
    media_type: str


class Reading(NamedTuple):
    record: Record
    notices: list[ReadingNotice]


def read_record(source: str | bytes, size: int | None = None) -> Record:
    """A game from our JSON, SGF, a HexWorld link or a move list. Raises RecordError.

    `size` is the board of a move list. Lines above the record are taken for a title.
    """
    return read(source, size).record


def read(source: str | bytes, size: int | None = None, longest_name: int = MAX_NAME) -> Reading:
    """`read_record`, with notices of what was guessed or left out."""
    check_size(source)
    notices = Notices()
    text = (decode(source, notices) if isinstance(source, bytes) else source).lstrip("\ufeff")
    text = _unwrapped(text.replace("\r\n", "\n").replace("\r", "\n"))
    try:
        record = with_plain_names(_parse(text, size, notices), longest_name, notices)
    except RecordError as error:
        # In Shift_JIS, GBK and Big5, the second byte of a letter can look like a bracket.
        if error.detail == "sgf_bracket" and NoticeKind.CHARSET_GUESSED in notices:
            message = (
                f"{error}, or if it shows none, save the file as UTF-8: its charset is a guess"
            )
            raise RecordError(message, detail="sgf_bracket_or_charset", value=error.value) from None
        raise
    if len(record.ending or "") > _LONGEST_ENDING:
        message = f'"ending" holds at most {_LONGEST_ENDING} characters'
        raise RecordError(message, detail="field", value="ending")
    # What is exported must import again.
    if (record.notes or record.variations) and len(_exported(record)) > MAX_RECORD_BYTES:
        record = replace(record, notes=(), variations=())
        notices.pop(NoticeKind.VARIATIONS, None)
        notices.add(NoticeKind.TREE_TOO_LARGE)
    check_exportable(record)
    if to_json(record).isascii():
        notices.pop(NoticeKind.CHARSET_GUESSED, None)
    return Reading(record, list(notices.values()))


def check_exportable(record: Record) -> None:
    """Raises RecordError if its file would be too large to import."""
    check_size(_exported(record))


def _exported(record: Record) -> bytes:
    return to_json(record).encode() + b"\r\n"


def _unwrapped(text: str) -> str:
    """Strips quoting and code fences, but not from inside a bare SGF's values."""
    start = SGF_START.search(text)
    if start and not _FENCE.search(text, 0, start.start()):
        return _VALUE_OR_FENCE.sub(lambda found: found[1] or "", text)
    return _FENCE.sub("", text)


def _parse(text: str, size: int | None, notices: Notices) -> Record:
    if not text.strip():
        raise RecordError("the record is empty", "empty")
    as_json, as_sgf = _JSON.search(text), SGF_START.search(text)
    if as_json and not (as_sgf and as_sgf.start() < as_json.start()):
        notices.skip_prose(text[: as_json.start()])
        return from_json(text[as_json.start() :], notices)
    readers = [entry for notation in NOTATIONS.values() for entry in notation.readers.items()]
    for _, reader in readers:
        if record := reader(text, size, notices):
            return record
    *others, last = ["JSON", *(label for label, _ in readers)]
    line = text.strip().splitlines()[0]
    message = f"{quoted(line)} is not {', '.join(others)} or {last}"
    raise RecordError(message, "unknown_format", value=line)


def write_record(record: Record, form: Format = "json") -> str:
    """Raises RecordError if the format cannot hold the game."""
    if form not in _LABELS:
        raise RecordError(f"{quoted(form)} is not a format; choose {', '.join(_LABELS)}")
    if form == "json":
        return to_json(record)
    if form == "svg" and (picture := record.position.picture()):
        return picture.svg(", ".join(filter(None, record.names)) or record.start.title)
    if record.game in NOTATIONS and form in NOTATIONS[record.game].writers:
        return NOTATIONS[record.game].writers[form](record)
    held = " and ".join(kind.title for name, kind in GAMES.items() if form in _formats_of(name))
    advice = f"use {' or '.join(_formats_of(record.game))} for this game"
    raise RecordError(f"{_LABELS[form]} holds only {held}; {advice}")


def file_name(record: Record, game_id: str, form: Format) -> str:
    return f"{record.game}-{game_id[:8]}.{_SUFFIXES[form]}"


def file_of(record: Record, game_id: str, form: Format, text: str) -> ExportedFile:
    return ExportedFile(text, file_name(record, game_id, form), MEDIA_TYPES[form])


def _formats_of(game: str) -> list[Format]:
    foreign = NOTATIONS[game].writers if game in NOTATIONS else {}
    return ["json", *foreign, "svg"] if new_game(game).picture() else ["json", *foreign]

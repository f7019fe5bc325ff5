"""The product's own record format."""

import json
from collections.abc import Sized
from dataclasses import replace
from typing import Any, TypeVar

from hexhall.games import SetupError, quoted
from hexhall.records.notices import Notices
from hexhall.records.record import Record, RecordError, Resignation

#: Only a record with a handicap is written in format 2, since a reader of format 1 would skip it.
FORMAT, HANDICAP_FORMAT = 1, 2
MAX_RECORD_BYTES = 100_000
#: Twice the cells of the largest board, which leaves room for a pass after every stone.
MAX_MOVES = 722

_KEYS = (
    *("format", "game", "options", "setup", "first", "handicap", "moves"),
    *("winners", "ending", "resigned", "names"),
)

_Item = TypeVar("_Item")
_KIND_NAMES = {str: "text", int: "whole numbers", list: "a list", dict: "an object"}


def check_size(text: Sized) -> None:
    if len(text) > MAX_RECORD_BYTES:
        raise RecordError(f"a record holds at most {MAX_RECORD_BYTES:,} bytes", "too_large")


def check_length(moves: Sized) -> None:
    if len(moves) > MAX_MOVES:
        raise RecordError(
            f"a record holds at most {MAX_MOVES} moves", "too_large", detail="too_long"
        )


def to_dict(record: Record) -> dict[str, Any]:
    labels = record.start.colour_labels
    data: dict[str, Any] = {"format": FORMAT, "game": record.game, "options": record.options}
    if record.setup:
        data["setup"] = {str(labels[colour - 1]): list(moves) for colour, moves in record.setup}
    if record.setup or record.first != 1:
        data["first"] = labels[record.first - 1]
    if record.handicap:
        data |= {"format": HANDICAP_FORMAT, "handicap": list(record.handicap)}
    data |= {"moves": list(record.moves), "winners": list(record.winners)}
    if record.ending:
        data["ending"] = record.ending
    if record.resignations:
        data["resigned"] = [{"seat": one.seat, "ply": one.ply} for one in record.resignations]
    if record.names:
        data["names"] = list(record.names)
    return data


def to_json(record: Record) -> str:
    return json.dumps(to_dict(record), ensure_ascii=False)


def from_json(text: str | bytes, notices: Notices | None = None) -> Record:
    """Read and check a record. Bytes may be UTF-8, -16 or -32. Raises RecordError."""
    check_size(text)
    if not text.strip():
        raise RecordError("the record is empty", "empty")
    try:
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except UnicodeDecodeError as error:
        raise RecordError(
            "the record is not Unicode text; save it as UTF-8", detail="not_text"
        ) from error
    except RecursionError as error:
        raise RecordError(
            "the record is nested too deeply", "too_large", detail="too_complex"
        ) from error
    except ValueError as error:
        raise RecordError(f"the record is not JSON: {error}", detail="json_syntax") from error
    record = from_dict(data)
    if notices is not None and (unknown := [key for key in data if key not in _KEYS]):
        notices.skip(", ".join(unknown))
    return record


def from_dict(data: object, begun: Record | None = None) -> Record:
    """Check a parsed record by replaying it. Raises RecordError.

    `begun` is an earlier state of the same game, whose moves need no second check.
    """
    if not isinstance(data, dict) or "game" not in data:
        raise _bad_field("game", 'a record is a JSON object with "game" and "moves"')
    version = data.get("format", FORMAT)
    if type(version) is not int or version not in (FORMAT, HANDICAP_FORMAT):
        message = (
            f"this hexhall reads formats {FORMAT} and {HANDICAP_FORMAT}, not {quoted(version)}"
        )
        raise RecordError(message, detail="newer_format")
    if "moves" not in data:
        raise _bad_field("moves", 'the record has no "moves"')
    moves = _list_of(str, data, "moves")
    check_length(moves)
    if begun is None or begun.ending or list(begun.moves) != moves[: len(begun.moves)]:
        begun = _start_of(data)
    record = _with_names(begun, data).replay(moves[len(begun.moves) :])
    return _with_result(_with_resignations(record, data), data)


def _start_of(data: dict[str, Any]) -> Record:
    setup = _field(dict, data, "setup")
    try:
        return Record.new(
            _field(str, data, "game"),
            _field(dict, data, "options"),
            {colour: _list_of(str, setup, colour) for colour in setup},
            1 if data.get("first") is None else data["first"],
            _list_of(int, data, "handicap"),
        )
    except SetupError as error:
        raise RecordError(str(error), detail="start") from error


def _with_names(record: Record, data: dict[str, Any]) -> Record:
    names = _list_of(str, data, "names")
    if names and len(names) != record.start.seats:
        raise _bad_field(
            "names", f'"names" needs one name for each of the {record.start.seats} seats'
        )
    return replace(record, names=tuple(names))


def _with_resignations(record: Record, data: dict[str, Any]) -> Record:
    seats, plies = range(1, record.start.seats + 1), range(len(record.moves) + 1)
    found = []
    for entry in _list_of(dict, data, "resigned"):
        seat, ply = entry.get("seat"), entry.get("ply")
        if type(seat) is not int or type(ply) is not int or seat not in seats or ply not in plies:
            message = f'"resigned" needs a "seat" and a "ply" of the game: {quoted(entry)}'
            raise _bad_field("resigned", message)
        found.append(Resignation(seat, ply))
    return replace(record, resignations=tuple(found))


def _with_result(record: Record, data: dict[str, Any]) -> Record:
    winners = tuple(sorted(set(_list_of(int, data, "winners"))))
    if not all(1 <= seat <= record.start.seats for seat in winners):
        raise _bad_field("winners", f'"winners" lists seats, from 1 to {record.start.seats}')
    if ending := _field(str, data, "ending"):
        record = replace(record, ending=ending, awarded=() if record.is_over else winners)
    if winners and winners != record.winners:
        outcome = f"{list(record.winners)} won" if record.is_over else "the game is still open"
        message = f'"winners" is {list(winners)}, but by the moves {outcome}'
        raise RecordError(message, detail="wrong_winner")
    return record


def _bad_field(key: str, message: str) -> RecordError:
    return RecordError(message, detail="field", value=key)


def _field(kind: type[_Item], data: dict[str, Any], key: str) -> _Item:
    """A value of the given type. One that is missing or null counts as empty."""
    value = data.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        raise _bad_field(key, f"{quoted(key)} must be {_KIND_NAMES[kind]}, not {quoted(value)}")
    return _printable(value, key)


def _list_of(kind: type[_Item], data: dict[str, Any], key: str) -> list[_Item]:
    items: list[Any] = _field(list, data, key)
    for item in items:
        if type(item) is not kind:
            message = f"{quoted(key)} must list {_KIND_NAMES[kind]}, not {quoted(item)}"
            raise _bad_field(key, message)
    return [_printable(item, key) for item in items]


def _printable(value: _Item, key: str) -> _Item:
    """JSON can spell half a surrogate pair, which no file or terminal can hold."""
    if isinstance(value, str) and any("\ud800" <= letter <= "\udfff" for letter in value):
        raise _bad_field(key, f"{quoted(key)} holds text that is not valid Unicode")
    return value

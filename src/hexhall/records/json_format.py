"""The product's own record format."""

import json
from collections.abc import Sized
from dataclasses import replace
from typing import Any

from hexhall.games import GameError, SetupError, quoted
from hexhall.records import json_annotations
from hexhall.records.json_fields import bad_field, field_of, list_of
from hexhall.records.limits import MAX_MOVES, MAX_RECORD_BYTES
from hexhall.records.notices import Notices
from hexhall.records.record import STOPPED, Record, RecordError, Resignation

#: A record is written in the lowest format that holds it, as an older reader would skip the rest.
FORMAT, HANDICAP_FORMAT, ANNOTATED_FORMAT, STOPPED_FORMAT = 1, 2, 3, 4

_KEYS = (
    *("format", "game", "options", "setup", "first", "handicap", "moves"),
    *("winners", "ending", "resigned", "names", "hues", *json_annotations.KEYS),
)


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
    if record.hues:
        data["hues"] = list(record.hues)
    if annotations := json_annotations.to_fields(record):
        data |= {"format": ANNOTATED_FORMAT, **annotations}
    if record.counted:
        data["format"] = STOPPED_FORMAT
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
    record = from_dict(data, notices=notices)
    if notices is not None and (unknown := [key for key in data if key not in _KEYS]):
        notices.skip(", ".join(unknown))
    return record


def from_dict(data: object, begun: Record | None = None, notices: Notices | None = None) -> Record:
    """Check a parsed record by replaying it. Raises RecordError.

    `begun` is an earlier state of the same game, whose moves need no second check.
    """
    if not isinstance(data, dict) or "game" not in data:
        raise bad_field("game", 'a record is a JSON object with "game" and "moves"')
    version = data.get("format", FORMAT)
    if type(version) is not int or version < FORMAT:
        raise bad_field("format", f'"format" is a whole number from 1, not {quoted(version)}')
    if version > STOPPED_FORMAT:
        message = f"this hexhall reads formats {FORMAT} to {STOPPED_FORMAT}, not {quoted(version)}"
        raise RecordError(message, detail="newer_format")
    if "moves" not in data:
        raise bad_field("moves", 'the record has no "moves"')
    moves = list_of(str, data, "moves")
    check_length(moves)
    if begun is None or begun.ending or list(begun.moves) != moves[: len(begun.moves)]:
        begun = _start_of(data)
    record = _with_names(begun, data).replay(moves[len(begun.moves) :])
    record = _with_result(_with_resignations(record, data), data, version)
    record = _with_hues(record, data, notices)
    try:
        return json_annotations.with_fields(record, data)
    except RecordError:
        if version >= ANNOTATED_FORMAT:
            raise
    # The earlier formats left these keys free for other uses.
    if notices is not None:
        notices.skip(", ".join(key for key in json_annotations.KEYS if key in data))
    return record


def _start_of(data: dict[str, Any]) -> Record:
    setup = field_of(dict, data, "setup")
    try:
        return Record.new(
            field_of(str, data, "game"),
            field_of(dict, data, "options"),
            {colour: list_of(str, setup, colour) for colour in setup},
            1 if data.get("first") is None else data["first"],
            list_of(int, data, "handicap"),
        )
    except SetupError as error:
        raise RecordError(str(error), detail="start") from error


def _with_names(record: Record, data: dict[str, Any]) -> Record:
    names = list_of(str, data, "names")
    if names and len(names) != record.start.seats:
        raise bad_field(
            "names", f'"names" needs one name for each of the {record.start.seats} seats'
        )
    return replace(record, names=tuple(names))


def _with_hues(record: Record, data: dict[str, Any], notices: Notices | None) -> Record:
    """They only say how the game looked, so a value that does not fit is skipped."""
    try:
        return record.with_hues(list_of(int, data, "hues")) if "hues" in data else record
    except GameError:
        if notices is not None:
            notices.skip("hues")
        return record


def _with_resignations(record: Record, data: dict[str, Any]) -> Record:
    seats, plies = range(1, record.start.seats + 1), range(len(record.moves) + 1)
    found = []
    for entry in list_of(dict, data, "resigned"):
        seat, ply = entry.get("seat"), entry.get("ply")
        if type(seat) is not int or type(ply) is not int or seat not in seats or ply not in plies:
            message = f'"resigned" needs a "seat" and a "ply" of the game: {quoted(entry)}'
            raise bad_field("resigned", message)
        found.append(Resignation(seat, ply))
    return replace(record, resignations=tuple(found))


def _with_result(record: Record, data: dict[str, Any], version: int) -> Record:
    winners = tuple(sorted(set(list_of(int, data, "winners"))))
    if not all(1 <= seat <= record.start.seats for seat in winners):
        raise bad_field("winners", f'"winners" lists seats, from 1 to {record.start.seats}')
    ending = field_of(str, data, "ending")
    # In the earlier formats this word is free text, like any other.
    if ending == STOPPED and version >= STOPPED_FORMAT:
        try:
            record = record.stop()
        except GameError as error:
            raise bad_field("ending", str(error)) from error
    elif ending:
        record = replace(record, ending=ending, awarded=() if record.is_over else winners)
    if winners and winners != record.winners:
        outcome = f"{list(record.winners)} won" if record.is_over else "the game is still open"
        message = f'"winners" is {list(winners)}, but by the moves {outcome}'
        raise RecordError(message, detail="wrong_winner")
    return record

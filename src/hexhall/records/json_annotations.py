"""What format 3 adds to a JSON record: the clock, the moves' times, notes and variations."""

from dataclasses import asdict, replace
from itertools import zip_longest
from typing import Any, get_args

from hexhall.games import Game, SetupError, quoted
from hexhall.records.annotations import Edit, Note, Notes, Shape, Variation
from hexhall.records.json_fields import bad_field, field_of, list_of
from hexhall.records.move_times import MoveTime, trimmed
from hexhall.records.record import Record
from hexhall.records.tree import GameTree
from hexhall.time_rules import ClockRule, clock_rule_from

KEYS = ("clock", "times", "time_left", "notes", "variations")
_MOST_SECONDS = 10**9


def to_fields(record: Record) -> dict[str, Any]:
    """The annotations' JSON fields, without the empty ones."""
    if not (record.clock or record.times or record.notes or record.variations):
        return {}
    spent, left = [time.spent for time in record.times], [time.left for time in record.times]
    return _filled(
        clock=record.clock and asdict(record.clock),
        times=spent * any(seconds is not None for seconds in spent),
        time_left=left * any(seconds is not None for seconds in left),
        notes=_write_notes(record.notes),
        variations=[_write_variation(record.start, one) for one in record.variations],
    )


def with_fields(record: Record, data: dict[str, Any]) -> Record:
    """Raises RecordError."""
    if data.keys().isdisjoint(KEYS):
        return record
    columns = [_read_seconds(data, key, len(record.moves)) for key in ("times", "time_left")]
    record = replace(
        record,
        clock=_read_clock(field_of(dict, data, "clock")),
        times=trimmed([MoveTime(*row) for row in zip_longest(*columns)]),
        notes=_read_notes(data),
        variations=tuple(
            _read_variation(record.start, v) for v in list_of(dict, data, "variations")
        ),
    )
    return GameTree.of(record).annotated(record) if record.notes or record.variations else record


def _filled(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _write_notes(notes: Notes) -> list[dict[str, Any]]:
    return [
        {"ply": ply, **_filled(comment=one.comment, marks=dict(one.marks), labels=dict(one.labels))}
        for ply, one in notes
    ]


def _write_variation(start: Game, variation: Variation) -> dict[str, Any]:
    data: dict[str, Any] = {"from": variation.parent, "ply": variation.ply}
    if edit := variation.edit:
        labels = start.colour_labels
        data["setup"] = {str(labels[colour - 1]): list(moves) for colour, moves in edit.setup}
        data["first"] = labels[edit.first - 1]
    return data | {"moves": list(variation.moves), **_filled(notes=_write_notes(variation.notes))}


def _read_clock(data: dict[str, Any]) -> ClockRule | None:
    if not data:
        return None
    try:
        return clock_rule_from(data)
    except ValueError as error:
        raise bad_field("clock", f'"clock" is none that hexhall has: {quoted(data)}') from error


def _read_seconds(data: dict[str, Any], key: str, most: int) -> list[float | None]:
    found: list[Any] = field_of(list, data, key)
    is_fit = all(s is None or (type(s) in (int, float) and 0 <= s < _MOST_SECONDS) for s in found)
    if len(found) > most or not is_fit:
        raise bad_field(key, f'"{key}" lists seconds, one number for each move')
    return found


def _read_notes(data: dict[str, Any]) -> Notes:
    notes = []
    for entry in list_of(dict, data, "notes"):
        marks, labels = field_of(dict, entry, "marks"), field_of(dict, entry, "labels")
        if any(shape not in get_args(Shape) for shape in marks.values()):
            raise bad_field("marks", f"a mark is one of {', '.join(get_args(Shape))}")
        texts = {cell: field_of(str, labels, cell) for cell in labels}
        note = Note.of(field_of(str, entry, "comment"), marks, texts)
        notes.append((field_of(int, entry, "ply"), note))
    return tuple(notes)


def _read_variation(start: Game, data: dict[str, Any]) -> Variation:
    edit, setup = None, field_of(dict, data, "setup")
    if data.get("setup") is not None or data.get("first") is not None:
        try:
            stones = tuple((start.colour_number(c), tuple(list_of(str, setup, c))) for c in setup)
            edit = Edit(stones, start.colour_number(data.get("first") or 1))
        except SetupError as error:
            raise bad_field("variations", f"in a variation, {error}") from error
    moves = tuple(list_of(str, data, "moves"))
    parent, ply = field_of(int, data, "from"), field_of(int, data, "ply")
    return Variation(parent, ply, moves, _read_notes(data), edit)

"""`hexhall show`."""

import sys
from typing import Annotated, Literal

import typer

from hexhall.records import MAX_RECORD_BYTES, Record, from_json, to_json


def show(
    record: Annotated[typer.FileBinaryRead, typer.Argument(help="A JSON record, or - for input.")],
    form: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Check a record and print it."""
    game = from_json(record.read(MAX_RECORD_BYTES + 1))
    text = to_json(game) if form == "json" else f"{game.position}\n\n{_standing(game)}"
    sys.stdout.buffer.write(f"{text}\n".encode())


def _standing(record: Record) -> str:
    def who(seat: int) -> str:
        name = record.names[seat - 1] if record.names else ""
        return "".join(filter(str.isprintable, name)) or f"Seat {seat}"

    played = f"Moves played: {len(record.moves)}."
    if record.turn is not None:
        return f"{played} {who(record.turn)} is to move."
    return f"{played} Won by: {', '.join(map(who, record.winners)) or 'nobody'}."

"""The RECORD argument."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from hexhall.cli.mistakes import report
from hexhall.games import quoted
from hexhall.records import MAX_RECORD_BYTES, Record, read_record

Source = Annotated[
    list[str],
    typer.Argument(metavar="RECORD", help="A file, - for input, a HexWorld link or a move list."),
]
Size = Annotated[int | None, typer.Option(help="A move list's board: 7, or what the moves need.")]


def load(source: list[str], size: int | None) -> Record:
    """A move list may come as several arguments."""
    text = " ".join(source)
    if text == "-":
        return read_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1), size)
    try:
        with Path(text).open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        is_path = re.fullmatch(r"[^#({\n]*(/[^#]*|\.[a-zA-Z]{3,4})", text) and ". " not in text
        if is_path or (text and isinstance(error, IsADirectoryError | PermissionError)):
            report(f"cannot read {quoted(text)}: {error.strerror}")
        return read_record(text, size)
    return read_record(data, size)

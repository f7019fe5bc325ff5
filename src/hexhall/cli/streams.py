"""Standard streams that are closed or full."""

import io
import os
import sys
from typing import Any

from hexhall.cli.mistakes import report, silence


class _Output(io.FileIO):
    """Ends the command when a write fails, whichever library made it."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            silence(self.fileno())
            if isinstance(error, BrokenPipeError):
                sys.exit(1)
            report(f"cannot write to standard output: {error.strerror}")


def guard_streams() -> None:
    # A launcher may close them, and Python then leaves None in their place.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, os.fdopen(nowhere, mode, encoding="utf-8", closefd=False))
    # A terminal does not fill up, and on Windows it needs Python's own writer.
    if isinstance(plain := sys.stdout, io.TextIOWrapper) and not plain.isatty():
        output = io.BufferedWriter(_Output(plain.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(
            output, plain.encoding, plain.errors, line_buffering=plain.write_through
        )

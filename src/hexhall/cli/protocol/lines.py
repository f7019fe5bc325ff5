"""An engine's input. It is read ahead, so that a command can be interrupted while it runs."""

from collections.abc import Iterator
from queue import Queue
from threading import Event, Thread
from typing import BinaryIO, NamedTuple

MAX_LINE_BYTES = 10_000
_READ_AHEAD = 100
#: What HexGui's stop button sends. To other engines it is a comment.
_INTERRUPT = ["#", "interrupt"]


class Line(NamedTuple):
    #: None for a line past the limit.
    text: str | None
    interrupted: Event


def lines_of(stream: BinaryIO) -> Iterator[Line]:
    waiting: Queue[Line | None] = Queue(_READ_AHEAD)

    def read() -> None:
        latest = Line("", Event())
        try:
            for text in _texts(stream):
                if text and text.split() == _INTERRUPT:
                    latest.interrupted.set()
                else:
                    waiting.put(latest := Line(text, Event()))
        finally:
            waiting.put(None)

    Thread(target=read, daemon=True).start()
    return iter(waiting.get, None)


def _texts(stream: BinaryIO) -> Iterator[str | None]:
    while line := stream.readline(MAX_LINE_BYTES + 1):
        if len(line) <= MAX_LINE_BYTES:
            yield line.decode(errors="replace")
            continue
        yield None
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)

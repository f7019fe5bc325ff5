"""What a game gives the records' registry."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from hexhall.records.drawing import Drawing
from hexhall.records.notices import Notices
from hexhall.records.record import Record

Format = Literal["json", "sgf", "hexworld", "svg"]

#: Where an SGF game tree begins.
SGF_START = re.compile(r"\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|\Z)")

#: Takes a text and the board size that was given with it, and notes what it guesses or leaves out.
#: None says that the text is of another format.
Reader = Callable[[str, int | None, Notices], Record | None]


@dataclass(frozen=True)
class Notation:
    """One game's picture, and its formats other than our JSON."""

    #: Takes a position of its own game.
    draw: Callable[[Any], Drawing]
    #: In the order in which they are tried, by what a message calls the format.
    readers: Mapping[str, Reader] = field(default_factory=dict)
    writers: Mapping[Format, Callable[[Record], str]] = field(default_factory=dict)

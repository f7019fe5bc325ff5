"""The formats of one game, as `registry.py` lists them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from hexhall.records.notices import Notices
from hexhall.records.record import Record

Format = Literal["json", "sgf", "hexworld", "svg"]

#: Where an SGF game tree begins.
SGF_START = re.compile(r"\(\s*;\s*(?:[A-Za-z0-9]+\s*\[|[;()]|\Z)")

#: Takes a text and the board size that was given with it, and notes what it guesses or leaves out.
#: None says that the text is of another format.
Reader = Callable[[str, int | None, Notices], Record | None]


@dataclass(frozen=True)
class Notation:
    """One game's formats other than our JSON."""

    #: In the order in which they are tried, by what a message calls the format.
    readers: Mapping[str, Reader]
    writers: Mapping[Format, Callable[[Record], str]]

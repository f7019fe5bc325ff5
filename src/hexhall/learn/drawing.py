"""What a lesson or a puzzle draws on its board."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class ColourCells:
    colour: int
    cells: list[str]


@dataclass(frozen=True, slots=True)
class BridgeMark:
    own: str
    end: str
    cut: bool = False


@dataclass(frozen=True, slots=True)
class LinkMark:
    """A line between two of a colour's groups or edges."""

    colour: int
    line: list[list[int]]
    """Each point's column and row, from 0. A point on an edge lies just off the board."""
    cells: list[str]
    """The empty cells that it needs."""
    state: Literal["safe", "broken", "open"] = "safe"
    """Only a safe link is proved. A broken one was safe a move ago, and an open one is a route."""


@dataclass(frozen=True, slots=True)
class StoneMark:
    colour: int
    cell: str


@dataclass(frozen=True, slots=True)
class Tally:
    """How much of the task is done."""

    count: int
    goal: int


@dataclass(frozen=True, slots=True)
class Drawing:
    signs: dict[str, list[str]] = field(default_factory=dict)
    """Cells by kind: `winning`, `losing`, `target` or `centre`."""
    labels: dict[str, str] = field(default_factory=dict)
    """By cell, what is written on it."""
    areas: list[list[str]] = field(default_factory=list)
    """Sets of cells, each drawn with one outline."""
    counted: list[str] = field(default_factory=list)
    """The cells that the tally counts, in order."""
    tally: Tally | None = None
    anchors: list[ColourCells] = field(default_factory=list)
    bridges: list[BridgeMark] = field(default_factory=list)
    links: list[LinkMark] = field(default_factory=list)
    mustplay: list[str] = field(default_factory=list)
    """Any move outside these cells is proved to lose."""
    dead: list[str] = field(default_factory=list)
    """Empty cells whose colour cannot change who wins."""
    sequel: list[StoneMark] = field(default_factory=list)
    """The moves that would follow, in order."""
    territory: list[ColourCells] = field(default_factory=list)
    """The empty cells that each colour can expect to get."""
    ghosts: list[ColourCells] = field(default_factory=list)
    """Pieces that are not on the board, each where it could go."""
    routes: list[ColourCells] = field(default_factory=list)
    """Each is the way that a colour can go, cell by cell."""
    muted: list[int] = field(default_factory=list)
    """Colours that take no more part, and are drawn grey."""
    focus: list[str] = field(default_factory=list)
    """Cells to bring into view. With none, the whole board is."""

"""A Prism Hex position as a page gets it."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from hexhall.games.game import BoardView


# A view holds dozens of pieces and bridges, and dicts are written as JSON in under half the time.
class PlacedView(TypedDict):
    colour: int
    move: str


@dataclass(frozen=True, slots=True)
class HandView:
    colour: int
    seat: int
    start: str
    pieces: tuple[str, ...]
    cells_left: int
    finished: bool


class BridgeView(TypedDict):
    own: str
    end: str
    blocker: int | None
    """The index in `placed` of the piece that cuts the bridge, or null if it is open."""


@dataclass(frozen=True, slots=True)
class GuideView:
    """All that a page needs to judge and explain any placement of one colour by look-ups."""

    colour: int
    anchors: list[str]
    touching: list[str]
    """The empty cells next to the colour's pieces."""
    bridges: list[BridgeView]
    """The bridges that end on a cell free for the colour."""
    fitting: list[str]
    """The pieces in hand that fit somewhere."""


@dataclass(frozen=True, slots=True)
class PrismView(BoardView):
    game: Literal["prism"]
    colour: int | None
    quick: bool
    columns: tuple[str, ...]
    """The board: each column's first and last cell, as in `f12:f27`."""
    placed: tuple[PlacedView, ...]
    hands: tuple[HandView, ...]
    guides: list[GuideView]
    handicap: tuple[int, ...]
    """By seat, the cells that count against it besides those in its hands."""
    anchors: tuple[str, ...]
    """By colour, its anchors, joined by commas."""

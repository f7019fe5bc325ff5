"""A move in its setting, as the kinds of mistake look at it, and what one of them finds."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from hexhall.bots.hex.safety import mustplay
from hexhall.bots.hex.simulating import network_ranking
from hexhall.games.hex import BLACK, Hex, opponent
from hexhall.geometry import Cell, parse_cell
from hexhall.learn.drawing import Drawing
from hexhall.learn.hex.links import Links


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    drawing: Drawing
    terms: dict[str, str] = field(default_factory=dict)
    #: The cells on which a stone would have put it right, or None if that is any good move.
    remedies: int | None = None

    def is_mended_by(self, stone: int) -> bool:
        return self.remedies is None or bool(self.remedies & stone)


@dataclass(frozen=True)
class Scene:
    #: The last few positions, up to the one in which the stone was played.
    history: tuple[Hex, ...]
    played: str

    @property
    def position(self) -> Hex:
        return self.history[-1]

    @property
    def colour(self) -> int:
        return self.position.colour or BLACK

    @property
    def rival(self) -> int:
        return opponent(self.colour)

    @cached_property
    def after(self) -> Hex:
        return self.position.play(self.played)

    @cached_property
    def stone(self) -> int:
        return self.bit(self.played)

    @cached_property
    def own(self) -> Links:
        """The mover's links, before the move."""
        return Links(self.position, self.colour)

    @cached_property
    def region(self) -> int | None:
        return mustplay(self.position)

    @cached_property
    def likeliest(self) -> list[str]:
        """Every cell, in the network's order."""
        return network_ranking(self.position)[0]

    def bit(self, move: str) -> int:
        return self.position.board.mask([cell_of(move)])

    def depth(self, cell: Cell, whose: Literal["own", "rival"] = "own") -> int:
        """How far the cell lies from that side's first edge."""
        return cell.r if (self.colour == BLACK) == (whose == "own") else cell.q

    def earlier(self) -> "Scene | None":
        """The move before this one, if it put one more stone on the board."""
        if len(self.history) < 2:
            return None
        before = self.history[-2]
        stones = before.board.names(before.empty ^ self.position.empty)
        is_plain = len(stones) == 1 and before.colour == self.rival
        return Scene(self.history[:-1], stones[0]) if is_plain else None


def leading(side: Links, ends: tuple[int, int]) -> dict[str, str]:
    """The term that says where a link leads. An edge that has stones on it counts as those."""
    return {"to": "edge" if any(end < 2 and not side.groups[end] for end in ends) else "group"}


def cell_of(move: str) -> Cell:
    cell = parse_cell(move)
    assert cell is not None
    return cell

"""A move and a better one, with what each leads to."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hexhall.games.prism import Prism
from hexhall.learn.prism.territory import Territory, rivals_of


class Reply(NamedTuple):
    """A rival's piece that the search expects before the mover's next turn."""

    colour: int
    cells: int
    #: The map with this piece added, and none of the other replies.
    territory: Territory


class Result:
    """The board after one move."""

    def __init__(self, position: Prism, move: str) -> None:
        self.move, self.position = move, position.play(move)
        self.colour, self.cells = self.position.placed[-1]
        self.size = self.cells.bit_count()
        self.territory = Territory(self.position)
        self.anchors = self.territory.anchors
        self.room = self.territory.seats_room(self.colour)

    @property
    def counts(self) -> dict[str, int]:
        rivals = rivals_of(self.position, self.colour)
        return {
            "placed": self.size,
            "glowing": self.anchors[self.colour].bit_count(),
            "rivals_glowing": sum(self.anchors[rival].bit_count() for rival in rivals),
            "room": self.room.bit_count(),
        }


@dataclass(frozen=True)
class Contrast:
    position: Prism
    played: Result
    better: Result
    #: How the search expects play to go on after the move played.
    line: tuple[str, ...]

    @property
    def colour(self) -> int:
        return self.played.colour

    @property
    def rivals(self) -> list[int]:
        return rivals_of(self.position, self.colour)

    def gain(self, count: str) -> int:
        """How much higher the better move makes one of the counts."""
        return self.better.counts[count] - self.played.counts[count]

    @cached_property
    def replies(self) -> list[Reply]:
        found, position, waiting = [], self.played.position, self.rivals
        for move in self.line:
            if position.colour == self.colour:
                break
            position = position.play(move)
            colour, cells = position.placed[-1]
            if colour in waiting:
                waiting.remove(colour)
                territory = Territory(self.played.position.with_added(colour, move))
                found.append(Reply(colour, cells, territory))
        return found

"""A move and a better one, with the boards that they lead to."""

from collections.abc import Sequence
from typing import NamedTuple

from hexhall.games.prism import Prism, write_move
from hexhall.learn.prism.territory import Territory, rivals_of


class Reply(NamedTuple):
    """A rival's piece that the search expects before the mover's next turn."""

    colour: int
    cells: int
    #: The maps with this piece added, after the move played and, if it fits, after the better one.
    played: Territory
    better: Territory


class Contrast:
    def __init__(self, position: Prism, played: str, better: str, line: Sequence[str]) -> None:
        """`line` is how the search expects play to go on after the move played."""
        self.position, self.before = position, Territory(position)
        self.played, self.better = (Territory(position.play(move)) for move in (played, better))
        self.colour, self.played_cells = self.played.position.placed[-1]
        _, self.better_cells = self.better.position.placed[-1]
        #: The cells that are near to the better piece.
        self.opened = self.better.near_to(self.colour, self.better_cells)
        self.rivals = rivals_of(position, self.colour)
        self.replies = self._replies(line)

    def _replies(self, line: Sequence[str]) -> list[Reply]:
        """Each rival's first move in the line. It needs none of the others' to be legal."""
        first: dict[int, int] = {}
        position = self.played.position
        for move in line:
            if position.colour == self.colour:
                break
            position = position.play(move)
            first.setdefault(*position.placed[-1])
        return [
            Reply(rival, cells, _with(self.played, rival, cells), _with(self.better, rival, cells))
            for rival, cells in first.items()
            if rival in self.rivals
        ]


def _with(territory: Territory, colour: int, cells: int) -> Territory:
    position = territory.position
    if cells & ~position.board.empty or not cells & position.board.anchors(colour):
        return territory
    return Territory(position.with_added(colour, write_move(cells)))

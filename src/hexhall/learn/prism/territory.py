"""Who can expect to get each part of the board: whoever can reach it first.

A colour spreads from the anchors on which a piece fits, a cell a step, over the cells where one of
its pieces has room. A new piece gets past others by an open bridge, which takes more steps.
"""

from functools import reduce
from operator import or_

from hexhall.games.prism import GRID, PIECES, Prism
from hexhall.games.prism.board import cells_of_fits
from hexhall.learn.drawing import ColourCells, Drawing

#: About two pieces laid end to end.
_STEPS = 9
_STEPS_BY_BRIDGE = 4


class Territory:
    """One position's map. Each set of cells is a bitboard, and is empty for a finished colour."""

    def __init__(self, position: Prism) -> None:
        self.position = position
        spread = {colour: _spread(position, colour) for colour in position.colours}
        #: By colour, the cells that it can reach at all.
        self.reach = {colour: steps[-1] for colour, steps in spread.items()}
        self.anchors = {
            colour: position.board.anchors(colour) if reach else 0
            for colour, reach in self.reach.items()
        }
        #: By colour, the cells that it reaches before every rival.
        self.room = dict.fromkeys(position.colours, 0)
        taken = 0
        for step in range(_STEPS + 1):
            for colour, steps in spread.items():
                rivals = union(*(spread[rival][step] for rival in rivals_of(position, colour)))
                self.room[colour] |= (first := steps[step] & ~rivals & ~taken)
                taken |= first

    def seats_room(self, colour: int) -> int:
        """The room of a colour and its partner."""
        rivals = rivals_of(self.position, colour)
        return union(*(cells for other, cells in self.room.items() if other not in rivals))

    def drawing(self) -> Drawing:
        return Drawing(anchors=by_colour(self.anchors), territory=by_colour(self.room))


def draw(position: Prism) -> Drawing:
    return Territory(position).drawing()


def rivals_of(position: Prism, colour: int) -> list[int]:
    """The other seats' colours, in the order in which they move after this one."""
    later = [*position.colours[colour:], *position.colours[: colour - 1]]
    return [other for other in later if position.owners[other - 1] != position.owners[colour - 1]]


def by_colour(cells: dict[int, int]) -> list[ColourCells]:
    return [ColourCells(colour, GRID.names(some)) for colour, some in cells.items() if some]


def union(*cells: int) -> int:
    return reduce(or_, cells, 0)


def _spread(position: Prism, colour: int) -> list[int]:
    """By the number of steps, the cells that the colour has reached."""
    board, hand = position.board, [PIECES[name] for name in position.hand(colour)]
    free, anchors = board.free(colour), board.anchors(colour)
    roomy = 0
    for piece in hand:
        roomy |= cells_of_fits(piece, free)
        if roomy == free:
            break
    steps = [anchors & roomy]
    for step in range(1, _STEPS + 1):
        bridged = board.bridge_ends(steps[-_STEPS_BY_BRIDGE]) if step >= _STEPS_BY_BRIDGE else 0
        steps.append((GRID.grow(steps[-1]) | bridged) & roomy)
    return steps

"""Who can expect to get each part of the board: whoever can reach it first.

A colour spreads from its anchors, a cell a step, over the cells where one of its larger pieces has
room. A new piece gets past others by an open bridge, which takes more steps.
"""

from functools import reduce
from operator import or_

from hexhall.games.prism import GRID, PIECES, Prism
from hexhall.games.prism.board import cells_of_fits
from hexhall.geometry import bits, distance
from hexhall.learn.drawing import ColourCells, Drawing

#: In steps: about two pieces laid end to end, about four, and a bridge.
_NEAR, _FAR, _BRIDGE = 9, 18, 4
#: A smaller piece takes no room to speak of, unless the hand has no other.
_LEAST_SIZE = 3


class Territory:
    """One position's map, as bitboards by colour. A finished colour's are empty."""

    def __init__(self, position: Prism) -> None:
        self.position = position
        self.anchors = {
            colour: position.board.anchors(colour) if any(position.placements(colour)) else 0
            for colour in position.colours
        }
        self._steps = {
            colour: self._spread(colour, self.anchors[colour]) for colour in position.colours
        }
        #: The cells that the colour can reach soon, and at all.
        self.near = {colour: steps[_NEAR] for colour, steps in self._steps.items()}
        self.reach = {colour: steps[_FAR] for colour, steps in self._steps.items()}
        #: The near cells that it reaches before every rival.
        self.room = dict.fromkeys(position.colours, 0)
        rivals, taken = {colour: rivals_of(position, colour) for colour in position.colours}, 0
        for step in range(_NEAR + 1):
            for colour, steps in self._steps.items():
                theirs = union(*(self._steps[rival][step] for rival in rivals[colour]))
                self.room[colour] |= steps[step] & ~theirs & ~taken
                taken |= self.room[colour]

    def near_to(self, colour: int, piece: int) -> int:
        """The cells that the colour can reach soon from one of its pieces."""
        return self._steps_from(colour, piece)[_NEAR]

    def steps_to(self, colour: int, region: int) -> int:
        """How far the colour is from the region's nearest cell."""
        return sum(not reached & region for reached in self._steps[colour])

    def route(self, colour: int, region: int, piece: int = 0) -> list[int]:
        """A shortest way to the middle of a region in reach, from that piece or else from any."""
        steps = self._steps_from(colour, piece) if piece else self._steps[colour]
        cells = GRID.cells(region)
        end = min(
            bits(region & steps[_FAR]),
            key=lambda index: sum(distance(GRID.cell(index), cell) ** 2 for cell in cells),
        )
        route = [end]
        while step := next(n for n, reached in enumerate(steps) if reached >> route[-1] & 1):
            here = 1 << route[-1]
            before = GRID.grow(here) & steps[step - 1]
            route.append(
                next(bits(before or self.position.board.bridge_ends(here) & steps[step - _BRIDGE]))
            )
        return route[::-1]

    def drawing(self) -> Drawing:
        return Drawing(anchors=_named(self.anchors), territory=_named(self.room))

    def _steps_from(self, colour: int, piece: int) -> list[int]:
        return self._spread(colour, self.anchors[colour] & self.position.board.bridge_ends(piece))

    def _spread(self, colour: int, anchors: int) -> list[int]:
        """By the number of steps, the cells that the colour has reached."""
        board, hand = self.position.board, [PIECES[name] for name in self.position.hand(colour)]
        larger = [piece for piece in hand if piece.size >= _LEAST_SIZE] or hand
        roomy = union(*(cells_of_fits(piece, board.free(colour)) for piece in larger))
        steps = [anchors & roomy]
        for step in range(1, _FAR + 1):
            bridged = board.bridge_ends(steps[step - _BRIDGE]) if step >= _BRIDGE else 0
            steps.append((GRID.grow(steps[-1]) | bridged) & roomy)
        return steps


def draw(position: Prism) -> Drawing:
    return Territory(position).drawing()


def rivals_of(position: Prism, colour: int) -> list[int]:
    """The other seats' colours, in the order in which they move after this one."""
    later = [*position.colours[colour:], *position.colours[: colour - 1]]
    return [other for other in later if position.owners[other - 1] != position.owners[colour - 1]]


def union(*cells: int) -> int:
    return reduce(or_, cells, 0)


def _named(cells: dict[int, int]) -> list[ColourCells]:
    return [ColourCells(colour, GRID.names(some)) for colour, some in cells.items() if some]

"""Prism Hex puzzles: endings in which at most two colours still move.

| Theme | The solver must |
|---|---|
| `fit_all` | place every piece in hand |
| `squeeze` | get down to `amount` cells in hand, which is the fewest that can be forced |
| `shut_out` | let the rival place no more than `amount` pieces |
| `win` | end with fewer cells than every other seat |
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce
from operator import or_
from typing import Any, ClassVar

from hexhall.games.prism import GRID, Prism
from hexhall.learn.drawing import ColourCells, Drawing
from hexhall.learn.prism.endings import Minimax, moving_colours
from hexhall.learn.puzzles import Goal, Puzzle, read_rows

THEMES = ("fit_all", "squeeze", "shut_out", "win")


@dataclass(frozen=True)
class PrismPuzzle(Puzzle[Prism]):
    is_compiled: ClassVar[bool] = False

    amount: int
    players: int
    colour: int
    #: By colour, its pieces with spaces between them.
    pieces: list[str]

    @property
    def line(self) -> dict[str, Any]:
        setup = {str(colour): own.split() for colour, own in enumerate(self.pieces, 1)}
        start = {"options": {"players": self.players}, "setup": setup, "first": self.colour}
        return {"game": Prism.name, **start, "moves": []}

    @cached_property
    def start(self) -> Prism:
        return Prism(self.players).set_up(self.line["setup"], self.colour)

    @property
    def rival(self) -> int | None:
        return next((c for c in moving_colours(self.start) if c != self.colour), None)

    @property
    def goal(self) -> Goal:
        return replace(super().goal, rival=self.rival, amount=self.amount)

    def drawing(self, position: Prism) -> Drawing:
        start = self.start
        anchors = [
            ColourCells(
                colour, GRID.names(_reach(position, colour) & position.board.anchors(colour))
            )
            for colour in moving_colours(position)
        ]
        # The view holds the room that is at stake, and all that has been played.
        focus = _reach(start, self.rival) if self.rival else 0
        if self.theme != "shut_out":
            focus |= _reach(start, self.colour)
        focus |= start.board.empty & ~position.board.empty
        muted = [colour for colour in position.colours if colour not in (self.colour, self.rival)]
        return Drawing(anchors=anchors, muted=muted, focus=GRID.names(focus))

    def referee(self) -> Minimax:
        start, rival = self.start, self.rival
        seat = start.owners[self.colour - 1]
        if self.theme == "win":
            return Minimax(seat, lambda at: lead_of(at, seat), 1, lambda at: at.is_over)
        if self.theme == "shut_out" and rival:

            def spare(at: Prism) -> int:
                return self.amount + len(at.hand(rival)) - len(start.hand(rival))

            return Minimax(
                seat, spare, 0, lambda at: spare(at) < 0 or rival not in moving_colours(at)
            )

        def in_hand(at: Prism) -> int:
            return at.view().hands[self.colour - 1].cells_left

        return Minimax(seat, lambda at: -in_hand(at), -self.amount, lambda at: at.is_finished(seat))


def _reach(position: Prism, colour: int) -> int:
    """The cells that the colour's next piece could cover."""
    return reduce(or_, (cells for _, cells in position.placements(colour)), 0)


def lead_of(position: Prism, seat: int) -> int:
    others = list(position.cells_left)
    own = others.pop(seat - 1)
    return min(others) - own


@cache
def puzzles() -> list[PrismPuzzle]:
    return [PrismPuzzle(**row) for row in read_rows(__name__)]

"""A third game, which hexhall itself knows nothing of. `main` is hexhall with it registered."""

from dataclasses import dataclass
from typing import Literal

import hexhall.cli
from hexhall.games import GAMES, BoardView, Game, IllegalMoveError, MalformedMoveError, Reason
from hexhall.games.copies import evolved
from hexhall.games.game import check_range


@dataclass(frozen=True)
class NimView(BoardView):
    game: Literal["nim"]
    left: int


@dataclass(frozen=True)
class Nim(Game):
    """Take one or two from a heap. Whoever takes the last wins."""

    name, title, view_type = "nim", "Nim", NimView
    option_names = ("heap",)
    ends_on_resignation = True
    owners = colour_labels = (1, 2)

    heap: int = 7
    colour: int | None = 1
    taken: int = 0
    winner: int | None = None

    def __post_init__(self):
        check_range("heap", self.heap, 1, 99)

    @property
    def ranks(self):
        return {None: (), 1: (1, 2), 2: (2, 1)}[self.winner]

    def legal_moves(self):
        return ["1", "2"][: self.heap - self.taken]

    def spell(self, move):
        if move not in ("1", "2"):
            raise MalformedMoveError("take 1 or 2")
        return move

    def play(self, move):
        if self.spell(move) not in self.legal_moves():
            raise IllegalMoveError(move, Reason.GAME_OVER if self.is_over else Reason.OFF_BOARD)
        after = self.with_added(self.colour, move)
        return after.with_turn(3 - self.colour)

    def random_move(self, rng):
        return rng.choice(self.legal_moves())

    def with_added(self, colour, move):
        taken = self.taken + int(self.spell(move))
        return evolved(self, taken=taken, winner=colour if taken >= self.heap else None)

    def with_turn(self, colour):
        return evolved(self, colour=None if self.winner else colour)

    def view(self):
        return NimView("nim", self.heap - self.taken)


def main():
    GAMES[Nim.name] = Nim
    hexhall.cli.main()

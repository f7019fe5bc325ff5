"""Hex puzzles: Black to play and win."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, ClassVar

from hexhall.bots import Budget, Level, choose_move
from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.learn.puzzles import Puzzle, read_rows

#: The playouts for a defence that the learner has to beat, and for any other move.
_DEFENCE, _GLANCE = Budget(playouts=600), Budget(playouts=60)


class HexReferee:
    """The solver says who wins. `master` proposes the moves, since it goes the shortest way."""

    def holds(self, position: Hex) -> bool:
        return _winner(position) == BLACK

    def is_settled(self, position: Hex) -> bool:
        return position.is_over

    def best_move(self, position: Hex) -> str:
        from hexhall.bots.hex.solving import Solver

        colour, wins = position.colour, _winner(position) == position.colour
        budget = _DEFENCE if colour == WHITE and not wins else _GLANCE
        move = choose_move(position, Level.MASTER, Random(0), budget)
        if wins and _winner(position.play(move)) != colour:
            return Solver.kept(position.size).solve(position).move or move
        return move


def _winner(position: Hex) -> int | None:
    from hexhall.bots.hex.solving import known_winner

    return known_winner(position)


@dataclass(frozen=True)
class HexPuzzle(Puzzle[Hex]):
    is_compiled: ClassVar[bool] = True

    size: int
    black: list[str]
    white: list[str]

    @property
    def line(self) -> dict[str, Any]:
        setup = {"black": self.black, "white": self.white}
        return {"game": Hex.name, "options": {"size": self.size}, "setup": setup, "moves": []}

    @property
    def start(self) -> Hex:
        return Hex(self.size).set_up({BLACK: self.black, WHITE: self.white})

    def referee(self) -> HexReferee:
        return HexReferee()


@cache
def puzzles() -> list[HexPuzzle]:
    return [HexPuzzle(**row) for row in read_rows(__name__)]

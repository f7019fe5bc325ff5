"""Exact play for a goal in a small Prism Hex ending, in pure Python.

    value(position) = its score, if the goal is settled, and otherwise
                      the children's highest value if the solver moves, or else their lowest

Nothing is pruned. So no question about an ending searches more than its first one did, and the
bots' endgame solver, which knows no goal but the result, can check this one.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from hexhall.games.prism import Prism

#: No puzzle has more, so that a phone answers a move quickly.
MOST_POSITIONS = 2500


class TooLargeError(Exception):
    """The ending has over `MOST_POSITIONS` positions."""


def moving_colours(position: Prism) -> list[int]:
    return [hand.colour for hand in position.view().hands if not hand.finished]


@dataclass(frozen=True)
class Minimax:
    seat: int
    score: Callable[[Prism], int]
    #: The lowest score that reaches the goal.
    target: int
    is_settled: Callable[[Prism], bool]
    _values: dict[Hashable, int] = field(default_factory=dict)

    def value(self, position: Prism) -> int:
        # Pieces of one colour never touch, so the cells that it covers tell what it has in hand.
        key = position.board_key
        if key not in self._values:
            if len(self._values) >= MOST_POSITIONS:
                raise TooLargeError
            if self.is_settled(position):
                self._values[key] = self.score(position)
            else:
                choose = max if position.turn == self.seat else min
                self._values[key] = choose(map(self.value, _children(position)))
        return self._values[key]

    def holds(self, position: Prism) -> bool:
        return self.value(position) >= self.target

    def solutions(self, position: Prism) -> list[str]:
        return [move for move in position.legal_moves() if self.holds(position.play(move))]

    def best_move(self, position: Prism) -> str:
        """Of a rival's equal moves, it is one that leaves the solver few right answers."""

        def worth(move: str) -> tuple[int, int, int]:
            after = position.play(move)
            if position.turn == self.seat:
                return self.value(after), 0, move.count(",")
            is_open = after.turn == self.seat and not self.is_settled(after)
            answers = len(self.solutions(after)) if is_open else MOST_POSITIONS
            return -self.value(after), -answers if self.holds(after) else 0, move.count(",")

        return max(position.legal_moves(), key=worth)


def _children(position: Prism) -> list[Prism]:
    return [position.play(move) for move in position.legal_moves()]

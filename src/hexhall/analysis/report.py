"""What a search has found. Hints, review, the analysis board and the library all read this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hexhall.bots.answers import RankedMove, Solution

LONGEST_LINE = 8
_LONGEST_SHORTLIST = 4
#: Of the visits to the search's choice: the share that lets a move with a higher value replace it,
#: and the share below which a move's value is not worth showing.
_CONTENDERS_SHARE, _LEAST_SHARE = 0.5, 0.005


@dataclass(frozen=True, slots=True)
class Report:
    #: By seat, the chance of winning, or with scores the expected lead over the best rival.
    standings: list[float]
    #: Whether the standings are the outcome of perfect play, and not an estimate.
    proved: bool
    solution: Solution
    #: In the search's order. Each has the value that was measured, which may be out of order.
    moves: tuple[RankedMove, ...] = ()
    #: The best few, whose values are in order.
    shortlist: tuple[RankedMove, ...] = ()
    #: The best move, and how play is expected to go on. This is never a proof.
    line: tuple[str, ...] = ()
    playouts: int = 0

    @property
    def best(self) -> str | None:
        return self.line[0] if self.line else None


def ranked(moves: Iterable[RankedMove]) -> tuple[RankedMove, ...]:
    """Proved wins first and proved losses last, and otherwise in the order given."""
    return tuple(sorted(moves, key=lambda one: (True, None, False).index(one.wins)))


def shortlist_of(moves: Sequence[RankedMove]) -> tuple[RankedMove, ...]:
    """A high mean of a few playouts is mostly luck, so such a move is left out."""
    first = moves[0]

    def having(share: float) -> list[RankedMove]:
        return [one for one in moves if one.visits >= share * first.visits or one.wins]

    contenders = (one for one in having(_CONTENDERS_SHARE) if one.wins == first.wins)
    best = max(contenders, key=lambda one: one.value)
    others = [one for one in having(_LEAST_SHARE) if one != best and one.value <= best.value]
    return best, *sorted(others[: _LONGEST_SHORTLIST - 1], key=lambda one: -one.value)


def leads(cells_left: Sequence[float]) -> list[float]:
    """By seat, the lead over the best of the others. It is above zero only for the leader."""
    return [
        round(min(*cells_left[:seat], *cells_left[seat + 1 :], float("inf")) - own, 1)
        for seat, own in enumerate(cells_left)
    ]

"""What a search has found. Hints, review, the analysis board and the library all read this."""

from dataclasses import dataclass

from hexhall.bots.answers import RankedMove, Solution

LONGEST_LINE = 8


@dataclass(frozen=True, slots=True)
class Report:
    #: By seat, the chance of winning, or with scores the expected lead over the best rival.
    standings: list[float]
    #: Whether the standings are the outcome of perfect play, and not an estimate.
    proved: bool
    solution: Solution
    #: In the search's order, each with the value that was measured. So the values may be out of order.
    moves: tuple[RankedMove, ...] = ()
    #: The move to make, and how play is expected to go on. This is never a proof.
    line: tuple[str, ...] = ()
    playouts: int = 0

    @property
    def best(self) -> str | None:
        return self.line[0] if self.line else None

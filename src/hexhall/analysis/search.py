"""A search of one position, which can stop and go on. It has a tree, and a solver beside it.

Work is counted in playouts, the solver's too, and is done in short slices. The same slices give
the same report, however they are spread over time and over processes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from hexhall.analysis.report import LONGEST_LINE, Report
from hexhall.bots.answers import Solution
from hexhall.bots.effort import Effort
from hexhall.games import Game

_Position = TypeVar("_Position", bound=Game)


class Search(ABC, Generic[_Position]):
    """The position must be open. A new search has made its first playout."""

    #: The playouts of one thread's slice, which take about 10 ms.

    slice_playouts: ClassVar[int]
    #: A review's playouts, and as much of the line as its judge reads.
    review_playouts: ClassVar[int]
    review_line: ClassVar[int]

    def __init__(self, position: _Position, is_portable: bool) -> None:
        """One that `is_portable` is smaller, and shares no memory, so that it can be packed."""
        self.position = position
        #: The work that the tree has had, and the solver.
        self.playouts, self.proving = 1, 0.0

    def advance(self, effort: Effort, until: Callable[[], bool] = lambda: False) -> None:
        """Shares the effort between the tree and the solver."""
        last = self.playouts + self.proving + effort.playouts
        while not (self.is_done or until()):
            left, share = last - self.playouts - self.proving, self.solvers_share
            is_due = self.proving < share * (self.playouts + self.proving)
            if self._may_prove and (is_due or not self._may_grow):
                self.proving += self._prove(min(self.slice_playouts, max(1, share * left)))
            else:
                self.grow(
                    int(min(self.slice_playouts * effort.threads, max(1, left))), effort.threads
                )
            if self.playouts + self.proving >= last or not effort.within(1):
                return

    def prove(self, effort: Effort, until: Callable[[], bool] = lambda: False) -> None:
        """Gives the effort to the solver alone. It settles who wins, and then each move."""
        last = self.proving + effort.playouts
        while self.can_prove and not until():
            self.proving += self._prove(min(self.slice_playouts, last - self.proving))
            if self.proving >= last or not effort.within(1):
                return

    def grow(self, playouts: int, threads: int = 1) -> None:
        """Gives playouts to the tree alone."""
        self._grow(playouts, threads)
        self.playouts += playouts

    @property
    def is_done(self) -> bool:
        return not (self._may_prove or self._may_grow)

    @property
    def _may_prove(self) -> bool:
        return self.solvers_share > 0 and self.can_prove

    @property
    def _may_grow(self) -> bool:
        is_settled = self.is_proved and not self.can_prove
        return self.can_grow and not (is_settled and self.playouts >= self.review_playouts)

    @property
    @abstractmethod
    def solvers_share(self) -> float:
        """Of the work, while both have some to do."""

    @property
    @abstractmethod
    def review_proving(self) -> int:
        """The most work that the solver has in a review."""

    @property
    @abstractmethod
    def can_prove(self) -> bool: ...

    @property
    @abstractmethod
    def can_grow(self) -> bool: ...

    @property
    @abstractmethod
    def is_proved(self) -> bool:
        """Whether the solver knows the outcome of best play."""

    @abstractmethod
    def solution(self) -> Solution: ...

    @abstractmethod
    def report(self, longest_line: int = LONGEST_LINE) -> Report: ...

    @abstractmethod
    def _prove(self, playouts: float) -> float:
        """Returns the work that it did, which is more than none."""

    @abstractmethod
    def _grow(self, playouts: int, threads: int) -> None: ...

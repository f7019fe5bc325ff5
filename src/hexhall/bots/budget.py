"""How much work a bot may put into a move."""

import math
import sys
from dataclasses import dataclass

from hexhall.games import SetupError, quoted
from hexhall.games.game import check_range

MOST_THREADS = 64
MOST_PLAYOUTS = 10**12
#: A browser never gives memory back, so trees and tables are smaller there.
IN_BROWSER = sys.platform == "emscripten"
_DEFAULT_SECONDS = 1.0


@dataclass(frozen=True)
class Budget:
    """Caps on one move. Without any, a move takes at most a second."""

    seconds: float | None = None
    playouts: int | None = None
    threads: int = 1

    def __post_init__(self) -> None:
        if self.seconds is not None and not 0 < self.seconds < math.inf:
            raise SetupError(f"seconds must be a time above zero, not {quoted(self.seconds)}")
        if self.playouts is not None:
            check_range("playouts", self.playouts, 1, MOST_PLAYOUTS)
        check_range("threads", self.threads, 1, MOST_THREADS)

    @property
    def time_limit(self) -> float:
        """A budget of playouts alone sets none."""
        return self.seconds or (math.inf if self.playouts else _DEFAULT_SECONDS)


def budget_of(given: object) -> Budget:
    """Checks a caller's budget, and gives the default for None. Raises SetupError."""
    if not isinstance(given, Budget | None):
        raise SetupError(f"give a budget, such as Budget(seconds=2), not {quoted(given)}")
    return given or Budget()

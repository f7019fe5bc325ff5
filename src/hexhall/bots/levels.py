"""How strong a bot is, and how much work it may put into a move."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"

    @property
    def is_compiled(self) -> bool:
        """Whether it searches with kernels, which have to be compiled once on each machine."""
        return self in (Level.HARD, Level.MASTER)


@dataclass(frozen=True)
class Budget:
    """Caps on one move. Without any, a move takes at most a second."""

    seconds: float | None = None
    playouts: int | None = None
    threads: int = 1

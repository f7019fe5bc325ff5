"""How strong a bot is, and how much work it may put into a move."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"


@dataclass(frozen=True)
class Budget:
    """Caps on one move. Where there is none, the level's own default holds."""

    seconds: float | None = None
    playouts: int | None = None
    threads: int = 1

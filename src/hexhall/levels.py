"""The bots' levels. They are apart from `hexhall.bots`, so that a room can name one cheaply."""

from enum import StrEnum
from typing import NoReturn

from hexhall.games import SetupError, quoted


class Level(StrEnum):
    """How strong a bot is, weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    CASUAL = "casual"
    NORMAL = "normal"
    SKILLED = "skilled"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise SetupError(f"{quoted(value)} is not a level; choose {', '.join(cls)}")

    @property
    def is_compiled(self) -> bool:
        """Whether it searches with kernels, which have to be compiled once on each machine."""
        return self in (Level.SKILLED, Level.HARD, Level.EXPERT, Level.MASTER)

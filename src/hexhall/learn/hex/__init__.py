"""Teaching and explaining Hex."""

from typing import get_args

from hexhall.bots.hex import book
from hexhall.games.hex import Hex
from hexhall.learn.coach import Coach
from hexhall.learn.drawing import Drawing
from hexhall.learn.hex.effects import Kind, effects_of
from hexhall.learn.hex.lessons import CHAPTERS
from hexhall.learn.hex.puzzles import puzzles
from hexhall.learn.mistakes import Choice, Judgement


# These two load the kernels, which a device's first worker does not have.
def _judge(choice: Choice[Hex]) -> Judgement:
    from hexhall.learn.hex.judging import judge

    return judge(choice)


def _draw(position: Hex) -> Drawing:
    from hexhall.learn.hex.marks import draw

    return draw(position)


COACH = Coach(
    CHAPTERS,
    puzzles,
    daily_pool=512,
    effect_kinds=get_args(Kind),
    effects=effects_of,
    judge=_judge,
    draw=_draw,
    proves_moves=lambda position: position.size <= book.SIZE,
)

"""Teaching and explaining Hex."""

from typing import get_args

from hexhall.learn.coach import Coach
from hexhall.learn.hex.effects import Kind, effects_of
from hexhall.learn.hex.judging import draw, judge
from hexhall.learn.hex.lessons import CHAPTERS
from hexhall.learn.hex.puzzles import puzzles

COACH = Coach(
    CHAPTERS,
    puzzles,
    daily_pool=512,
    effect_kinds=get_args(Kind),
    effects=effects_of,
    judge=judge,
    draw=draw,
)

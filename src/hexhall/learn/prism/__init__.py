"""Teaching and explaining Prism Hex."""

from typing import get_args

from hexhall.learn.coach import Coach
from hexhall.learn.prism.effects import Kind, draw_effects, effects_of
from hexhall.learn.prism.judging import judge
from hexhall.learn.prism.lessons import CHAPTERS
from hexhall.learn.prism.puzzles import puzzles
from hexhall.learn.prism.territory import draw

COACH = Coach(
    CHAPTERS,
    puzzles,
    daily_pool=220,
    effect_kinds=get_args(Kind),
    effects=effects_of,
    judge=judge,
    draw=draw,
    draw_effects=draw_effects,
)

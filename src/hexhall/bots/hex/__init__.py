"""Hex bots."""

from hexhall.bots.hex.rules_of_thumb import beginner, casual, easy
from hexhall.bots.hex.sampling import normal
from hexhall.bots.lineup import Lineup
from hexhall.levels import Level

LINEUP = Lineup(
    plain={Level.BEGINNER: beginner, Level.EASY: easy, Level.CASUAL: casual, Level.NORMAL: normal},
    search_module=f"{__name__}.search",
    engine_setup=lambda start: f"boardsize {start.size} {start.size}",
)

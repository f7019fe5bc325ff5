"""Hex bots."""

from hexhall.bots.hex import protocol
from hexhall.bots.hex.rules_of_thumb import beginner, casual, easy
from hexhall.bots.hex.sampling import normal
from hexhall.bots.lineup import Lineup
from hexhall.levels import Level

LINEUP = Lineup(
    plain={Level.BEGINNER: beginner, Level.EASY: easy, Level.CASUAL: casual, Level.NORMAL: normal},
    search_module=f"{__name__}.search",
    engine_setup=lambda start: f"boardsize {start.size} {start.size}",
    engine_plays=protocol.plays_of,
    engine_options=protocol.options_for,
    engine_move=protocol.move_for,
)

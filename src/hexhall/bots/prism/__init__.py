"""Prism Hex bots."""

from hexhall.bots.lineup import Lineup
from hexhall.bots.prism.rules_of_thumb import beginner, casual, easy, normal
from hexhall.levels import Level

LINEUP = Lineup(
    plain={Level.BEGINNER: beginner, Level.EASY: easy, Level.CASUAL: casual, Level.NORMAL: normal},
    search_module=f"{__name__}.search",
    engine_setup=lambda start: f"{'set_quick' if start.quick else 'set_players'} {start.players}",
)

"""Prism Hex bots."""

from hexhall.bots.lineup import Lineup
from hexhall.bots.prism.rules_of_thumb import easy, normal
from hexhall.levels import Level

LINEUP = Lineup(
    plain={Level.EASY: easy, Level.NORMAL: normal},
    search_module=f"{__name__}.search",
    engine_setup=lambda start: f"set_players {start.players}",
)

"""The registry of bots."""

from hexhall.bots import hex as hex_bots
from hexhall.bots import prism as prism_bots
from hexhall.bots.lineup import Lineup

LINEUPS: dict[str, Lineup] = {"hex": hex_bots.LINEUP, "prism": prism_bots.LINEUP}


def lineup_of(game: str) -> Lineup:
    """A game that is not listed has only random bots."""
    return LINEUPS.get(game) or Lineup()

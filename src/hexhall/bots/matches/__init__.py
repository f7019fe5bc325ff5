"""Matches between levels and outside engines."""

from hexhall.bots.matches.match import Match, Played, Standing, standings
from hexhall.bots.matches.players import EngineError

__all__ = ["EngineError", "Match", "Played", "Standing", "standings"]

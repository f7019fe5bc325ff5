"""Matches between levels and outside engines."""

from hexhall.bots.matches.engines import Patience
from hexhall.bots.matches.match import Match, Played
from hexhall.bots.matches.results import Standing, standings
from hexhall.bots.matches.workers import play_games

__all__ = ["Match", "Patience", "Played", "Standing", "play_games", "standings"]

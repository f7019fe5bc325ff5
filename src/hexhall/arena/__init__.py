"""Matches among levels, Python functions and outside engines."""

from collections.abc import Mapping, Sequence
from contextlib import closing

from hexhall.arena.entrants import Bot
from hexhall.arena.match import Match
from hexhall.arena.results import Results
from hexhall.arena.standings import Standing
from hexhall.arena.workers import play_games
from hexhall.bots.budget import Budget, budget_of
from hexhall.games import Game

__all__ = ["Results", "Standing", "round_robin"]


def round_robin(
    game: Game | str,
    bots: Sequence[Bot] | Mapping[str, Bot],
    games: int = 20,
    *,
    opening: int = 0,
    budget: Budget | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    reply_seconds: float | None = None,
) -> Results:
    """Every table that the bots can fill plays `games` games, in `jobs` processes.

    `game` is an empty board, or a game's name. A bot is a level, a function from a position to a
    move, `module:function`, or an engine's command; a mapping also names them. `budget` caps the
    levels' moves, and each game begins with `opening` random ones.
    """
    match = Match.new(game, bots, games, opening, budget_of(budget), seed, reply_seconds)
    match.prepare()
    with closing(play_games(match, jobs)) as ending:
        return Results.of(match, list(ending))

"""Matches among levels, Python functions and outside engines."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import closing

from hexhall.arena.entrants import Bot
from hexhall.arena.match import GAMES, Match, PlayedGame
from hexhall.arena.results import MatchError, Results
from hexhall.arena.standings import Standing
from hexhall.arena.workers import play_games
from hexhall.bots.budget import Budget, budget_of
from hexhall.games import Game, GameError

__all__ = ["MatchError", "Results", "Standing", "round_robin"]


def round_robin(
    game: Game | str,
    bots: Sequence[Bot] | Mapping[str, Bot],
    games: int = GAMES,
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
    levels' moves, and each game begins with `opening` random ones. With none, a table that only
    repeats its games goes on from random openings.

    Ctrl-C stops the match, and gives the games that are finished, if there are any.
    """
    match = Match.new(game, bots, games, opening, budget_of(budget), seed, reply_seconds)
    match.prepare()
    played: list[PlayedGame] = []
    try:
        with closing(play_games(match, jobs)) as ending:
            played.extend(ending)
    except KeyboardInterrupt:
        if not played:
            raise
        warnings.warn(f"stopped after {len(played)} of {match.games} games", stacklevel=2)
    except GameError as error:
        if not played:
            raise
        raise MatchError(str(error), Results.of(match, played)) from error
    return Results.of(match, played)

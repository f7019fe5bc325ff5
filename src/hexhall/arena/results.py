"""A match's result."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from hexhall.arena.intervals import effective_count
from hexhall.arena.match import Match, PlayedGame
from hexhall.arena.ratings import pair_scores, ratings
from hexhall.arena.report import cross_table, forfeit_lines, repeat_lines
from hexhall.arena.standings import Standing, standing_of
from hexhall.games import GameError
from hexhall.records import Record


@dataclass(frozen=True)
class Results:
    """Printed, it is what `hexhall arena` prints."""

    seed: int
    #: In the order in which the bots were given. One whose every game was forfeited has none.
    standings: list[Standing]
    #: The games in order, and for each that was forfeited its number from 1, the bot and the cause.
    records: list[Record] = field(repr=False)
    forfeits: list[tuple[int, str, str]]
    _lines: list[str] = field(repr=False, compare=False)
    #: Whether every game of the match was played.
    is_complete: bool = True

    @classmethod
    def of(cls, match: Match, played: Sequence[PlayedGame]) -> Self:
        played = sorted(played, key=lambda game: game.number)
        counted = [game for game in played if game.forfeit is None]
        rated = sorted({entrant for game in counted for entrant in game.entrants})
        places = [
            dict(zip(map(rated.index, game.entrants), game.record.ranks, strict=True))
            for game in counted
        ]
        scores = pair_scores(places, len(rated))
        fitted = ratings(pair_scores(places, len(rated), _weights(counted))) if rated else []
        standings = [
            standing_of(match.entrants[entrant].name, entrant, counted, *rating)
            for entrant, rating in zip(rated, fitted, strict=True)
        ]
        forfeits = [
            (game.number + 1, match.entrants[game.forfeit.entrant].name, game.forfeit.cause)
            for game in played
            if game.forfeit
        ]
        lines = [
            *(cross_table(standings, scores) if match.tables > 1 else map(str, standings)),
            *forfeit_lines(match, played),
            *repeat_lines(match, counted),
        ]
        records = [game.record for game in played]
        return cls(match.seed, standings, records, forfeits, lines, len(played) == match.games)

    def __str__(self) -> str:
        return "\n".join(self._lines)


class MatchError(GameError):
    """A match cannot go on. Its `results` hold the games that were finished."""

    def __init__(self, message: str, results: Results) -> None:
        super().__init__(message, results)
        self.results = results

    def __str__(self) -> str:
        return str(self.args[0])


def _weights(games: Sequence[PlayedGame]) -> list[float]:
    tables = defaultdict(list)
    for game in games:
        tables[frozenset(game.entrants)].append(game.course)
    shares = {table: effective_count(courses) / len(courses) for table, courses in tables.items()}
    return [shares[frozenset(game.entrants)] for game in games]

"""A match's result."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from hexhall.arena.match import Match, Played
from hexhall.arena.ratings import pair_scores, ratings
from hexhall.arena.report import cross_table, forfeit_lines, repeat_warning
from hexhall.arena.standings import Standing, standing_of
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

    @classmethod
    def of(cls, match: Match, played: Sequence[Played]) -> Self:
        played = sorted(played, key=lambda game: game.number)
        counted = [game for game in played if game.forfeit is None]
        rated = sorted({entrant for game in counted for entrant in game.entrants})
        places = (
            dict(zip(map(rated.index, game.entrants), game.record.ranks, strict=True))
            for game in counted
        )
        scores = pair_scores(places, len(rated))
        standings = [
            standing_of(match.entrants[entrant].name, entrant, counted, *rating)
            for entrant, rating in zip(rated, ratings(scores) if rated else (), strict=True)
        ]
        forfeits = [
            (game.number + 1, match.entrants[game.forfeit.entrant].name, game.forfeit.cause)
            for game in played
            if game.forfeit
        ]
        lines = [
            *(cross_table(standings, scores) if match.tables > 1 else map(str, standings)),
            *forfeit_lines(match, played),
            *repeat_warning(counted),
        ]
        return cls(match.seed, standings, [game.record for game in played], forfeits, lines)

    def __str__(self) -> str:
        return "\n".join(self._lines)

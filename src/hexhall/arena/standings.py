"""One bot's result in a match."""

from dataclasses import dataclass
from statistics import fmean

from hexhall.arena.intervals import effective_count, mean_interval, share_interval
from hexhall.arena.match import PlayedGame


@dataclass(frozen=True)
class Standing:
    """One bot's result, in the games that nobody forfeited. Intervals are 95%."""

    name: str
    games: int
    #: The bots' ratings average 0.
    elo: float
    elo_interval: tuple[float, float]
    #: The share of first places, with ties split.
    firsts: float
    firsts_interval: tuple[float, float]
    #: In a game with scores, the lead over the average rival, and its interval's half-width.
    lead: tuple[float, float] | None
    #: Its longest move, in seconds.
    slowest: float

    def __str__(self) -> str:
        first = "first in {:.0%} ({:.0%} to {:.0%})".format(self.firsts, *self.firsts_interval)
        lead = ", {:+.1f} ± {:.1f} cells".format(*self.lead) if self.lead else ""
        elo = "Elo {:+} ({:+} to {:+})".format(*map(round, (self.elo, *self.elo_interval)))
        return f"{self.name}: {first}{lead}, slowest move {self.slowest:.2f} s, {elo}"


def standing_of(
    name: str, entrant: int, games: list[PlayedGame], elo: float, reach: float
) -> Standing:
    firsts, leads, times, courses = [], [], [], []
    for game in games:
        if entrant in game.entrants:
            seat, end = game.entrants.index(entrant), game.record.position
            firsts.append((seat + 1 in game.record.winners) / len(game.record.winners))
            times.append(game.slowest[seat])
            courses.append(game.course)
            if scores := end.scores:
                leads.append(scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1))
    share, worth = fmean(firsts), effective_count(courses)
    rating = (elo, (elo - reach, elo + reach))
    lead = mean_interval(leads, worth) if leads else None
    return Standing(
        name, len(firsts), *rating, share, share_interval(share, worth), lead, max(times)
    )

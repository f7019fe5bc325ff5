"""Playing a match, and reading its result."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, stdev

from hexhall.bots import Budget, Level, prepare
from hexhall.bots.matches.players import Bot, OutsideEngine
from hexhall.records import Record

#: Standard errors on either side, for 95% confidence.
_Z = 1.96


@dataclass(frozen=True)
class Played:
    number: int
    record: Record
    #: By seat: which of the entrants sat there, and their longest move in seconds.
    entrants: tuple[int, ...]
    slowest: tuple[float, ...]


@dataclass(frozen=True)
class Match:
    """The entrants move one seat on with each game. A full round shares one random opening."""

    start: Record
    #: One for each seat: a level, or the command of an outside engine.
    entrants: tuple[str, ...]
    budget: Budget
    seed: int
    opening_moves: int = 0

    def play(self, games: int, jobs: int) -> Iterator[Played]:
        """Each game as it ends. Raises EngineError."""
        if any(level.is_compiled and level in self.entrants for level in Level):
            prepare(self.start.game)
        pool = ProcessPoolExecutor(min(jobs, games))
        try:
            for game in as_completed([pool.submit(self.play_one, n) for n in range(games)]):
                yield game.result()
        finally:
            pool.shutdown(cancel_futures=True)

    def play_one(self, number: int) -> Played:
        count = len(self.entrants)
        seated = tuple((seat - number) % count for seat in range(count))
        record = replace(self.start, names=tuple(self.entrants[entrant] for entrant in seated))
        opening, slowest = Random(f"{self.seed} opening {number // count}"), [0.0] * count
        with ExitStack() as stack:
            players = [
                stack.enter_context(closing(self._player(name, f"{number} {seat}")))
                for seat, name in enumerate(record.names)
            ]
            while (seat := record.turn) is not None:
                if len(record.moves) < self.opening_moves:
                    record = record.play(record.position.random_move(opening))
                    continue
                began = time.monotonic()
                move = players[seat - 1].move(record)
                slowest[seat - 1] = max(slowest[seat - 1], time.monotonic() - began)
                record = record.resign(seat) if move == "resign" else record.play(move)
        return Played(number, record, seated, tuple(slowest))

    def _player(self, name: str, place: str) -> Bot | OutsideEngine:
        if name not in list(Level):
            return OutsideEngine(name, self.start)
        return Bot(Level(name), self.start.game, self.budget, Random(f"{self.seed} {place}"))


@dataclass(frozen=True)
class Standing:
    #: The share of first places, with ties split, and its 95% interval.
    firsts: float
    interval: tuple[float, float]
    #: In a game with scores, the lead over the average rival, and its 95% interval's half-width.
    lead: tuple[float, float] | None
    slowest: float


def share_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays sensible near 0 and 1."""
    centre, scale = share + _Z**2 / (2 * games), 1 + _Z**2 / games
    reach = _Z * math.sqrt(share * (1 - share) / games + (_Z / (2 * games)) ** 2)
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its interval."""
    spread = stdev(values) if len(values) > 1 else math.inf
    return fmean(values), _Z * spread / math.sqrt(len(values))


def standings(games: Sequence[Played]) -> list[Standing]:
    """One for each entrant."""
    found = []
    for entrant in range(len(games[0].entrants)):
        firsts, leads, times = [], [], []
        for game in games:
            seat, end = game.entrants.index(entrant), game.record.position
            firsts.append((seat + 1 in game.record.winners) / len(game.record.winners))
            times.append(game.slowest[seat])
            if scores := end.scores:
                leads.append(scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1))
        share, lead = fmean(firsts), mean_interval(leads) if leads else None
        found.append(Standing(share, share_interval(share, len(games)), lead, max(times)))
    return found

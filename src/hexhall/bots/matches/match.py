"""A match, and the playing of one of its games."""

import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hexhall.bots import Budget, Level, choose_move, prepare
from hexhall.bots.matches.engines import OutsideEngine, Patience
from hexhall.bots.outside import EngineError
from hexhall.records import Record


class Forfeit(NamedTuple):
    entrant: int
    cause: str


@dataclass(frozen=True)
class Played:
    number: int
    record: Record
    #: By seat: which of the entrants sat there, and their longest move in seconds.
    entrants: tuple[int, ...]
    slowest: tuple[float, ...]
    forfeit: Forfeit | None


class _Bot(NamedTuple):
    level: Level
    rng: Random
    budget: Budget

    def move(self, record: Record) -> str:
        return choose_move(record.position, *self)

    def close(self) -> None:
        """There is nothing to let go of."""


@dataclass(frozen=True)
class Match:
    """The entrants move one seat on with each game. A full round shares one random opening."""

    start: Record
    #: One for each seat: a level, or the command of an outside engine.
    entrants: tuple[str, ...]
    budget: Budget
    seed: int
    opening_moves: int
    patience: Patience

    @property
    def has_engines(self) -> bool:
        return not set(self.entrants) <= set(Level)

    def prepare(self) -> None:
        """Call it before starting workers, or each of them compiles the kernels."""
        if any(level.is_compiled and level in self.entrants for level in Level):
            prepare(self.start.game)

    def play_one(self, number: int) -> Played:
        """Raises GameError if an engine cannot be started."""
        self.prepare()
        count, forfeit = len(self.entrants), None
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
                try:
                    move = players[seat - 1].move(record)
                except EngineError as error:
                    record = replace(record.resign(seat), ending="forfeit")
                    forfeit = Forfeit(seated[seat - 1], str(error))
                    break
                slowest[seat - 1] = max(slowest[seat - 1], time.monotonic() - began)
                record = record.resign(seat) if move == "resign" else record.play(move)
        return Played(number, record, seated, tuple(slowest), forfeit)

    def _player(self, name: str, place: str) -> _Bot | OutsideEngine:
        if name not in list(Level):
            return OutsideEngine(name, self.start, self.patience)
        return _Bot(Level(name), Random(f"{self.seed} {place}"), self.budget)

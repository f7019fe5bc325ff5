"""Which of a match's games is played next, and from how many random moves."""

from collections.abc import Iterator
from heapq import heappop, heappush

from hexhall.arena.match import Fixture, Match, PlayedGame


class Schedule:
    """A *round* has each table play once from each seating.

    In a match with no opening, the second round shows which tables only repeat their games. A game
    of it that repeats the first round's is played again from a random opening, and so are that
    table's later games. This goes by the games' numbers and never by which ends first, so a seed
    gives the same match on any number of cores.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._round = match.tables * match.seats
        #: The games below this number decide the openings of the others.
        self._trials = 0 if match.opening_moves else min(2 * self._round, match.games)
        #: A heap, so that the tables take turns.
        self.waiting = [Fixture(n, match.opening_moves) for n in range(self._trials or match.games)]
        self._tried: dict[int, PlayedGame] = {}
        #: Games of the second round that ended before their counterparts in the first.
        self.held: list[PlayedGame] = []
        self._repeating: set[int] = set()

    def take(self) -> Fixture:
        return heappop(self.waiting)

    def add(self, fixture: Fixture) -> None:
        heappush(self.waiting, fixture)

    def finish(self, played: PlayedGame) -> Iterator[PlayedGame]:
        """The games that are now known to be part of the match."""
        if played.number >= self._trials or played.number in self._tried:
            yield played
            return
        self._tried[played.number] = played
        self.held.append(played)
        for game in self.held[:]:
            earlier = self._tried.get(game.number - self._round)
            if earlier is None and game.number >= self._round:
                continue
            self.held.remove(game)
            if earlier and not game.forfeit and game.course == earlier.course:
                self._repeating.add(game.number % self._match.tables)
                self.add(self._fixture(game.number))
            else:
                yield game
        self._open_table(played.number % self._match.tables)

    def _open_table(self, table: int) -> None:
        """Schedules the table's later games, once its first two rounds are over."""
        tables = self._match.tables
        if all(number in self._tried for number in range(table, self._trials, tables)):
            for number in range(2 * self._round + table, self._match.games, tables):
                self.add(self._fixture(number))

    def _fixture(self, number: int) -> Fixture:
        """A random opening has a move for each seat."""
        return Fixture(number, self._match.seats * (number % self._match.tables in self._repeating))

"""What pairing needs to know of an event's earlier rounds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from hexhall.groups.table import Seating

#: Stands for the bot. Members count from 1.
BOT = 0


class History:
    def __init__(self, seatings: Iterable[Seating], points: Mapping[int, float]) -> None:
        self.points = points
        #: How often two players have shared a table. Both (a, b) and (b, a) are keys.
        self.meetings: Counter[tuple[int, int]] = Counter()
        #: Opponents that each player moved before, less those they moved after, over all rounds.
        self.balance: Counter[int] = Counter()
        for seating in seatings:
            players = [member or BOT for member in seating]
            self.meetings.update(permutations(players, 2))
            for seat, player in enumerate(players):
                if player != BOT:
                    self.balance[player] += len(players) - 1 - 2 * seat

    def in_order(self, players: Sequence[int]) -> tuple[int, ...]:
        """Whoever has most often moved late now moves first. Ties keep their order."""
        return tuple(sorted(players, key=lambda player: self.balance[player]))

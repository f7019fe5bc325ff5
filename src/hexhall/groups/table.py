"""One game of a group: who sat at it, and how it ended."""

from dataclasses import dataclass, field

from hexhall.rooms import Phase, Room
from hexhall.rooms.access.reserved import is_unattended

#: By seat, a member's id, or None for a bot.
Seating = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Result:
    #: By seat, 1 being the best. None is a forfeit. Empty if the game was called off.
    ranks: tuple[int | None, ...]
    at: float
    rated: bool = False

    def compare(self, seat: int, other: int) -> int:
        """1 if the first seat beat the other, 0 for a tie and -1 for a loss. Seats count from 0.

        Whoever forfeits loses to everyone.
        """
        own, theirs = self.ranks[seat], self.ranks[other]
        if own is None:
            return -1
        return 1 if theirs is None else (own < theirs) - (own > theirs)


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    #: Its place among the group's games, from 1, through all its seasons.
    id: int
    room: str
    game_id: str
    game: str
    options: dict[str, int | bool] = field(default_factory=dict, hash=False)
    members: Seating
    #: The event's number and its round. None for a game outside any event.
    event: int | None = None
    round: int | None = None
    #: Outside an event, the guest who started it, and whether everyone plays on their screen.
    host: str | None = None
    one_screen: bool = False
    #: How its room's game ended. This is stored with that room's last step, and by nothing else.
    played: Result | None = None
    #: How an organiser ended it.
    ruling: Result | None = None
    void: bool = False

    @property
    def is_open(self) -> bool:
        return self.played is None and self.ruling is None

    @property
    def result(self) -> Result | None:
        """An organiser's ruling beats the played result, even if both came in the same instant."""
        return next((one for one in (self.ruling, self.played) if one and one.ranks), None)

    @property
    def counted(self) -> Result | None:
        return None if self.void else self.result


def result_of(room: Room, now: float) -> Result:
    """The result of a room whose game has ended or was called off.

    A member forfeits by resigning, or by making no more than half of their seat's moves.
    """
    if room.phase is not Phase.OVER or is_unattended(room):
        return Result((), now)
    absent, resigned = set(), set()
    bots = room.reservation.bots if room.reservation else frozenset()
    for seat in set(range(1, len(room.seats) + 1)) - bots:
        own = [player for player in room.game.players if player.seat == seat]
        people = [player for player in own if player.kind == "person"]
        total = sum(len(player.plies) for player in own)
        if any(person.resigned for person in people):
            resigned.add(seat)
        elif total and 2 * sum(len(person.plies) for person in people) <= total:
            absent.add(seat)
    places = {s: rank for s, rank in enumerate(room.record.ranks, 1) if s not in absent | resigned}
    ranks = tuple(
        1 + sum(other < places[seat] for other in places.values()) if seat in places else None
        for seat in range(1, len(room.seats) + 1)
    )
    is_helped = room.game.undone or room.game.hinted_turn is not None or bool(room.record.handicap)
    has_bots = any(player.kind == "bot" for player in room.game.players)
    return Result(ranks, now, rated=not (is_helped or has_bots or absent))

"""Who played a game: each person and bot that moved for a seat, and whose result it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hexhall.levels import Level
from hexhall.records import Record
from hexhall.rooms.seats.seat import Seat

PlayerKind = Literal["person", "bot", "stand_in", "timer"]


@dataclass(frozen=True, slots=True)
class Player:
    """A person, a bot, or what moved in a person's place: their stand-in or the timer."""

    seat: int
    kind: PlayerKind
    #: As in the occupant's `Seat`. A stand-in and the timer have those of their person.
    number: int
    guest: str | None
    name: str
    level: Level | None
    resigned: bool = False
    #: The moves that it made, counted from 0.
    plies: tuple[int, ...] = ()
    #: Set as the game ends: the seat's rank, whether the seat goes by this player's name, and
    #: whether this player scored a win.
    rank: int | None = None
    main: bool = False
    won: bool = False

    @property
    def engine(self) -> str | None:
        """An outside engine is a bot with a name."""
        return self.name if self.kind == "bot" and self.name else None


Players = tuple[Player, ...]


def with_occupants(players: Players, seats: Sequence[Seat]) -> Players:
    """Adds whoever has sat down, follows their names, and forgets those who left with no move."""
    kept = []
    for player in players:
        seat = seats[player.seat - 1]
        if player.guest and player.guest == seat.guest:
            kept.append(replace(player, name=seat.name, resigned=seat.resigned))
        elif any(other.plies for other in players if _side(other) == _side(player)):
            kept.append(player)
    for place, seat in enumerate(seats, 1):
        if _find(kept, occupant := _occupant(place, seat)) is None:
            kept.append(occupant)
    return tuple(kept)


def with_move(players: Players, place: int, seat: Seat, kind: PlayerKind, ply: int) -> Players:
    level = Level.NORMAL if kind == "stand_in" else seat.level
    mover = Player(place, kind, seat.number, seat.guest, seat.name, level, seat.resigned, (ply,))
    index = _find(players, mover)
    if index is None:
        return (*players, mover)
    known = players[index]
    return (*players[:index], replace(known, plies=(*known.plies, ply)), *players[index + 1 :])


def moved_at(players: Players, seats: Sequence[Seat]) -> list[int]:
    """By seat, the number of moves just after the person in it last made one themselves, or 0."""
    plies = [0] * len(seats)
    for one in players:
        if one.kind == "person" and one.plies and one.guest == seats[one.seat - 1].guest:
            plies[one.seat - 1] = one.plies[-1] + 1
    return plies


def without_guest(players: Players, guest: str) -> Players:
    return tuple(replace(p, guest=None, name="") if p.guest == guest else p for p in players)


def rewound(players: Players, ply: int) -> Players:
    return tuple(replace(p, plies=tuple(n for n in p.plies if n < ply)) for p in players)


def ranked(players: Players, seats: Sequence[Seat], record: Record) -> Players:
    """The players of a finished game, by seat, each with their result.

    A seat goes by whoever moved most for it, and its win is theirs. A person scores it only if
    they made more than half of the seat's moves themselves, and did not resign.
    """
    results = []
    for place, rank in enumerate(record.ranks, 1):
        own = [p for p in with_occupants(players, seats) if p.seat == place]
        occupant, total = _side(_occupant(place, seats[place - 1])), sum(len(p.plies) for p in own)
        main = max(own, key=lambda p: (_share(p, own), p.kind == "person", _side(p) == occupant))
        earned = not main.resigned and (not total or 2 * len(main.plies) > total)
        won = place in record.winners and (main.kind == "bot" or (main.kind == "person" and earned))
        results += [
            replace(p, rank=rank, main=p is main, won=won and p is main)
            for p in own
            if p.plies or p is main or (_side(p) == occupant and p.kind in ("person", "bot"))
        ]
    return tuple(results)


def assumed(seats: Sequence[Seat], record: Record) -> Players:
    """For a game that did not note who moved: each seat's moves go to its occupant."""
    players = tuple(
        replace(
            _occupant(place, seat),
            plies=tuple(ply for ply, mover in enumerate(record.movers) if mover == place),
        )
        for place, seat in enumerate(seats, 1)
    )
    return ranked(players, seats, record) if record.is_over else players


def recorded_names(players: Players) -> tuple[str, ...]:
    """A record's `names`. One with no name gets its number, if that is not its seat."""

    def name_of(player: Player) -> str:
        number = "" if player.number == player.seat else f" {player.number}"
        if player.engine:
            return f"{player.engine}{number}"
        if player.level:
            return f"{player.level} bot{number}"
        return player.name or (f"Player{number}" if number else "")

    return tuple(name_of(player) for player in players if player.main)


def _occupant(place: int, seat: Seat) -> Player:
    kind: PlayerKind = "person" if seat.guest else "bot"
    return Player(place, kind, seat.number, seat.guest, seat.name, seat.level, seat.resigned)


def _side(player: Player) -> tuple[int, str | None]:
    """The same for a person and for all that moved in their place."""
    return player.seat, player.guest or (player.engine and f"bot:{player.engine}") or player.level


def _find(players: Sequence[Player], one: Player) -> int | None:
    for index, player in enumerate(players):
        if player.seat == one.seat and player.kind == one.kind and _side(player) == _side(one):
            return index
    return None


def _share(player: Player, others: Sequence[Player]) -> int:
    """The moves that go under its name: a person's with the timer's, and all if they resigned."""
    if player.kind != "person":
        return len(player.plies) if player.kind != "timer" else 0
    kinds = ("person", "timer", "stand_in") if player.resigned else ("person", "timer")
    return sum(len(p.plies) for p in others if _side(p) == _side(player) and p.kind in kinds)

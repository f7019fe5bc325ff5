"""The people and bots of a room, as its guests see them."""

from dataclasses import dataclass, replace
from typing import Literal

from hexhall.levels import Level
from hexhall.rooms.game.players import PlayerKind, Players
from hexhall.rooms.game.state import Phase, Reaction
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals.next_game import REMATCH, wanted_by
from hexhall.rooms.room import Room
from hexhall.rooms.seats import arrivals, stand_ins
from hexhall.rooms.seats.hues import BySeat
from hexhall.rooms.seats.seat import Seat

StandIn = Literal["away", "idle", "failed"]


@dataclass(slots=True)
class SeatView:
    kind: Literal["person", "bot", "open"]
    number: int
    """Tells nameless occupants apart, and stays theirs when the seats rotate."""
    name: str
    """A bot has one only if it is an outside engine."""
    person: str | None
    level: Level | None
    mine: bool
    host: bool
    away: bool
    stand_in: StandIn | None
    """Why a bot plays for this person. `idle` lasts until they send `back` or move. An outside
    engine has `failed` if our bot of its `level` had to make its last move."""
    resigned: bool
    finished: bool
    score: int
    hints: int
    timed_out: bool
    """Whether the timer has moved for this person since they last did."""
    wants_rematch: bool
    awaited: bool
    """Whether the next game, being on a clock, waits for them to send `ask_rematch`."""
    handicap: int
    """The head start that the occupant gives. During a game and in `final_seats`, the seat's."""
    hues: tuple[int, ...]
    """One for each of its colours. During a game and in `final_seats`, as it is played."""
    chose_hues: bool
    """Whether the occupant has chosen any, so that no other guest can take them."""
    reaction: Reaction | None
    """The latest of this game. A guest with several seats says it from the first."""


@dataclass(slots=True)
class PlayerView:
    """Who moved for a seat in a finished game."""

    seat: int
    kind: PlayerKind
    """A `stand_in` and the `timer` have the name of the person they moved for."""
    number: int
    name: str
    level: Level | None
    mine: bool
    resigned: bool
    plies: tuple[int, ...]
    """Its moves, counted from 0."""
    rank: int | None
    main: bool
    """Whether the seat goes by this player, who moved most for it."""
    won: bool
    """Whether it scored a win. A person does so by making most of a winning seat's moves."""


@dataclass(slots=True)
class WatcherView:
    person: str
    name: str
    host: bool
    me: bool
    score: int
    wants_seat: bool
    gets_seat: bool
    """Whether the next game will seat them by itself. If not, the host can `give_seat`."""


@dataclass(slots=True)
class SittingOutView:
    """Someone at this screen who has no seat in this game, and comes back with a larger one."""

    number: int
    name: str
    score: int
    hues: tuple[int, ...]
    """Those that they chose."""


def player_views(players: Players, guest: str | None) -> list[PlayerView]:
    return [
        PlayerView(
            seat=player.seat,
            kind=player.kind,
            number=player.number,
            name=player.name,
            level=player.level,
            mine=guest is not None and player.guest == guest,
            resigned=player.resigned,
            plies=player.plies,
            rank=player.rank,
            main=player.main,
            won=player.won,
        )
        for player in players
    ]


def watcher_views(room: Room, host: str, moment: Moment) -> list[WatcherView]:
    scores = {seat.guest: seat.score for seat in reversed(room.bench)}
    places = arrivals.places(room, moment)
    return [
        WatcherView(
            person=person,
            name=name,
            host=person == host,
            me=False,
            score=scores.get(person, 0),
            wants_seat=person in room.asking,
            gets_seat=person in places,
        )
        for person, name in moment.present.items()
        if person not in room.people and person not in room.access.removed
    ]


def sitting_out_views(room: Room) -> list[SittingOutView]:
    return [SittingOutView(s.number, s.name, s.score, s.hues) for s in room.sitting_out]


def seat_views(
    room: Room, seats: tuple[Seat, ...], hues: BySeat, host: str, moment: Moment
) -> list[SeatView]:
    """As someone with no seat sees them."""
    guests, wanting = [seat.guest for seat in seats], wanted_by(room)
    awaited = REMATCH.awaited(room, wanting)
    said = {guests.index(g) + 1: one for g, one in room.game.reactions.items() if g in guests}
    return [
        SeatView(
            kind=seat.kind,
            number=seat.number,
            name=seat.name,
            person=seat.guest,
            level=seat.level,
            mine=False,
            host=seat.guest == host,
            away=seat.guest is not None and seat.guest not in moment.present,
            stand_in=_stand_in(room, seat, moment),
            resigned=seat.resigned,
            finished=room.record.position.is_finished(place),
            score=seat.score,
            hints=seat.hints,
            timed_out=seat.timeouts > 0,
            wants_rematch=seat.guest in wanting,
            awaited=seat.guest in awaited,
            handicap=seat.handicap,
            hues=hues[place - 1],
            chose_hues=bool(seat.hues),
            reaction=said.get(place),
        )
        for place, seat in enumerate(seats, 1)
    ]


def as_seen_by(guest: str, seats: list[SeatView]) -> list[SeatView]:
    return [replace(s, mine=True, away=False) if s.person == guest else s for s in seats]


def as_played(room: Room, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """With the record's handicaps, since whoever takes a seat over plays on with its head start."""
    given = room.record.handicap or (0,) * len(seats)
    return tuple(
        seat if seat.handicap == handicap else replace(seat, handicap=handicap)
        for seat, handicap in zip(seats, given, strict=False)
    )


def _stand_in(room: Room, seat: Seat, moment: Moment) -> StandIn | None:
    if room.phase is not Phase.PLAYING or seat.resigned:
        return None
    if seat.failed:
        return "failed"
    if stand_ins.is_idle(room, seat):
        return "idle"
    return "away" if stand_ins.is_covered(room, seat, moment) else None

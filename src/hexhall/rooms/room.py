"""What a room is. It never changes: every step returns the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal, Self

from hexhall.records import Record
from hexhall.rooms.access import Access
from hexhall.rooms.commands import ReactionKind, Stake
from hexhall.rooms.game_clock import GameClock
from hexhall.rooms.players import Players
from hexhall.rooms.refusals import conflict, forbidden, invalid
from hexhall.rooms.reservation import Reservation
from hexhall.rooms.seat import NOBODY, Seat
from hexhall.rooms.time_control import TimeControl
from hexhall.time_rules import ClockRule

Mover = Literal["person", "bot", "timer"]

_SEAT_LOST = ("seat_lost", "out_of_time")


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Request:
    """A guest's wish to go back to a ply, and who has agreed so far."""

    guest: str
    ply: int
    agreed: frozenset[str]
    asked_at: float = 0.0


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was done to a guest, which they are shown until they next act."""

    kind: Literal[
        "seat_lost",
        "undone",
        "undo_declined",
        "undo_lapsed",
        "called_off",
        "call_off_declined",
        "out_of_time",
        "pause_declined",
    ]
    seat: int | None = None
    """Who declined, or whose undo it was."""


@dataclass(frozen=True, slots=True)
class Reaction:
    """What a person last said."""

    kind: ReactionKind
    id: int
    """No two reactions in a room have the same."""


@dataclass(frozen=True, kw_only=True)
class Room:
    """Seats, a game and its rules of play. Each change raises the version by one."""

    code: str
    version: int = 1
    access: Access
    phase: Phase = Phase.LOBBY
    seats: tuple[Seat, ...]
    #: After a game, the seats as they were at its end. People may since have come and gone.
    final_seats: tuple[Seat, ...] = ()
    #: The people who have had a seat here and have none now, the latest last.
    bench: tuple[Seat, ...] = ()
    #: The game being played. In the lobby it has no id, and no moves but the opening.
    record: Record
    #: How many moves were given when the room was made. Each game begins after them.
    opening: int = 0
    players: Players = ()
    game_id: str | None = None
    games_played: int = 0
    turn_id: int = 0
    time_control: TimeControl
    #: With one, the turn timer is off.
    game_clock: GameClock | None = None
    #: Under a clock, the guests who have asked for a pause.
    wants_pause: frozenset[str] = frozenset()
    last_mover: Mover | None = None
    undo_request: Request | None = None
    call_off_request: Request | None = None
    #: Between games, the guests who have asked for the next.
    wants_rematch: frozenset[str] = frozenset()
    #: The guests who have sat down since the last game, and since its terms last changed.
    ready: frozenset[str] = frozenset()
    #: By guest.
    notices: dict[str, Notice] = field(default_factory=dict)
    shuffle: bool = False
    stand_ins: bool = True
    #: Whether an online room allows hints, and the last turn on which one was taken.
    hints: bool = False
    hinted_turn: int | None = None
    #: By ply, the moves that hints have suggested in this game.
    hints_given: dict[int, str] = field(default_factory=dict)
    #: Whether the bots play the rest of the game without pausing.
    hurry: bool = False
    #: Who has taken the room off their list.
    dismissed: frozenset[str] = frozenset()
    stake: Stake = "none"
    #: Whether the page points the way, as for a young child. It ends with the game.
    guided: bool = False
    #: Whether it has been guided. Each other game that it changes to is then a child's too.
    for_children: bool = False
    #: By seated guest, their latest reaction in this game or after it.
    reactions: dict[str, Reaction] = field(default_factory=dict)
    #: Who reacted and when, for a minute up to the latest reaction.
    reacted: tuple[tuple[str, float], ...] = ()
    #: Whether a move has been taken back in this game.
    undone: bool = False
    #: Whether a bot's move in this game had to be made by a weaker one.
    weakened: bool = False
    reservation: Reservation | None = None

    @property
    def host(self) -> str:
        return self.access.host

    @cached_property
    def people(self) -> tuple[str, ...]:
        """The seated guests, each once, in the order of their seats."""
        seated = (seat.guest for seat in self.seats if seat.guest and seat.guest != NOBODY)
        return tuple(dict.fromkeys(seated))

    @cached_property
    def members(self) -> frozenset[str]:
        return frozenset([self.host, *self.people])

    @property
    def followers(self) -> frozenset[str]:
        """Who has the room listed until they dismiss it, also after they have lost a seat."""
        told = (g for g, notice in self.notices.items() if notice.kind in _SEAT_LOST)
        benched = (g for g in told if any(seat.guest == g for seat in self.bench))
        return self.members.union(g for g in benched if not self.access.refusal_for(g)) - {NOBODY}

    @property
    def on_the_clock(self) -> frozenset[str]:
        """The guests whose time can run out while they are away. They cannot dismiss the room."""
        is_running = self.is_clocked and self.access.online and not self.paused
        return self.still_playing if is_running else frozenset()

    @property
    def still_playing(self) -> frozenset[str]:
        """The guests who have moves left to make."""
        finished = self.record.position.is_finished
        seats = (s for n, s in enumerate(self.seats, 1) if s.is_playing_person and not finished(n))
        return frozenset(str(seat.guest) for seat in seats)

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The host, and every guest whose name the room holds."""
        seated = [seat.guest for seat in (*self.seats, *self.final_seats, *self.bench)]
        guests = (self.host, *seated, *(player.guest for player in self.players))
        return frozenset(guest for guest in guests if guest and guest != NOBODY)

    @property
    def allows_hints(self) -> bool:
        return self.hints or not (self.access.online or self.reservation)

    @property
    def has_host(self) -> bool:
        return not (self.reservation and self.reservation.in_event)

    @property
    def paused(self) -> bool:
        return self.time_control.is_paused

    @property
    def clock_rule(self) -> ClockRule | None:
        return self.game_clock.rule if self.game_clock else None

    @property
    def is_clocked(self) -> bool:
        """Whether a game is being played under a bank or days a move."""
        return self.game_clock is not None and self.phase is Phase.PLAYING

    @property
    def awaits_first_moves(self) -> bool:
        """Whether the clock has yet to start. Until then any player can call the game off."""
        return self.is_clocked and self.game_clock is not None and self.game_clock.is_waiting

    @cached_property
    def turn(self) -> int | None:
        return self.record.turn if self.phase is Phase.PLAYING else None

    def seat(self, number: int) -> Seat:
        if not 1 <= number <= len(self.seats):
            raise invalid("no_such_seat", f"The seats are numbered 1 to {len(self.seats)}.")
        return self.seats[number - 1]

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats, 1) if seat.guest == guest]

    def played_by(self, guest: str) -> list[int]:
        """The guest's seats, less those they have resigned."""
        return [number for number in self.seats_of(guest) if not self.seat(number).resigned]

    def admit(self, guest: str, key: str | None = None) -> None:
        """Raises RefusalError unless the guest may see the room. A group decides for its tables."""
        if guest not in self.members and self.reservation is None:
            self.access.admit_visitor(guest, key)

    def with_turn_restarted(self, now: float) -> Self:
        control = self.time_control
        return replace(self, time_control=control.restarted(now) if self.turn else control.idle())

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[: number - 1], seat, *self.seats[number:]))

    def with_notice(self, guests: Iterable[str], notice: Notice) -> Self:
        return replace(self, notices=self.notices | dict.fromkeys(guests, notice))

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            state = {
                Phase.LOBBY: ("not_started", "The game has not started."),
                Phase.PLAYING: ("already_started", "The game has already started."),
                Phase.OVER: ("game_over", "The game is over."),
            }
            raise conflict(*state[self.phase])

    def require_seat(self, guest: str, number: int | None = None) -> int:
        """The given seat if it is the guest's. By default, the one to move or else their first."""
        own = self.played_by(guest) or self.seats_of(guest)
        if not own:
            raise forbidden("not_seated", "You have no seat in this room.")
        if number is None:
            return self.turn if self.turn in own else own[0]
        if self.seat(number).guest != guest:
            raise forbidden("not_your_seat", "That seat is not yours.")
        return number

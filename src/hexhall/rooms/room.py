"""What a room is. It never changes: every step returns the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

from hexhall.records import Record
from hexhall.rooms.access.access import Access, Reservation
from hexhall.rooms.game.state import GameState, Notice, Phase
from hexhall.rooms.proposals.proposal import Proposal
from hexhall.rooms.refusals import conflict, forbidden, invalid
from hexhall.rooms.seats.seat import NOBODY, Seat
from hexhall.rooms.settings.settings import RoomSettings
from hexhall.time_rules import ClockRule, TurnTimer

_SEAT_LOST = ("seat_lost", "out_of_time")
_WRONG_PHASE = {
    Phase.LOBBY: ("not_started", "The game has not started."),
    Phase.PLAYING: ("already_started", "The game has already started."),
    Phase.OVER: ("game_over", "The game is over."),
}


@dataclass(frozen=True, kw_only=True)
class Room:
    code: str
    #: Each change raises it by one.
    version: int = 1
    #: How many of those changed only a queued move or a preview, of which others must not learn.
    private_steps: int = 0

    # These last as long as the room.
    access: Access
    seats: tuple[Seat, ...]
    #: The people who have had a seat here and have none now, the latest last.
    bench: tuple[Seat, ...] = ()
    #: The watchers who ask for a seat in the next game, the earliest first.
    asking: tuple[str, ...] = ()
    settings: RoomSettings = field(default_factory=RoomSettings)
    games_played: int = 0
    #: Counts the turns of all its games, so that a late command can never fit a later turn.
    turn_id: int = 0
    #: Who reacted and when, for a minute up to the latest reaction.
    reacted: tuple[tuple[str, float], ...] = ()

    # A rematch replaces this whole.
    game: GameState

    # By kind. Each lasts until it is settled, and never past the start or the end of a game.
    proposals: dict[str, Proposal] = field(default_factory=dict)

    @property
    def public_version(self) -> int:
        return self.version - self.private_steps

    @property
    def host(self) -> str:
        return self.access.host

    @property
    def reservation(self) -> Reservation | None:
        return self.access.reservation

    @property
    def record(self) -> Record:
        return self.game.record

    @property
    def phase(self) -> Phase:
        return self.game.phase

    @cached_property
    def turn(self) -> int | None:
        return self.record.turn if self.phase is Phase.PLAYING else None

    @cached_property
    def people(self) -> tuple[str, ...]:
        """The seated guests, each once, in the order of their seats."""
        seated = (seat.guest for seat in self.seats if seat.guest and seat.guest != NOBODY)
        return tuple(dict.fromkeys(seated))

    @cached_property
    def members(self) -> frozenset[str]:
        return frozenset([self.host, *self.people])

    @property
    def sitting_out(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.bench if seat.sits_out)

    @property
    def followers(self) -> frozenset[str]:
        """Who has the room listed until they dismiss it, also after they have lost a seat."""
        told = (g for g, notice in self.game.notices.items() if notice.kind in _SEAT_LOST)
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
        seated = [seat.guest for seat in (*self.seats, *self.game.final_seats, *self.bench)]
        guests = (self.host, *seated, *(player.guest for player in self.game.players))
        return frozenset(guest for guest in guests if guest and guest != NOBODY)

    def is_against_people(self, guest: str) -> bool:
        """Whether the guest and another are playing."""
        return {seat.guest for seat in self.seats if seat.is_playing_person} > {guest}

    @property
    def allows_hints(self) -> bool:
        return self.settings.hints or not (self.access.online or self.reservation)

    @property
    def has_host(self) -> bool:
        return not (self.reservation and self.reservation.in_event)

    @property
    def paused(self) -> bool:
        return self.game.clock.paused

    @property
    def clock_rule(self) -> ClockRule | None:
        """The clock's rule, if it is strict."""
        rule = self.game.clock.rule
        return cast(ClockRule, rule) if rule.is_strict else None

    @property
    def turn_seconds(self) -> int | None:
        rule = self.game.clock.rule
        return rule.turn_seconds if isinstance(rule, TurnTimer) else None

    @property
    def timer_places_preview(self) -> bool:
        return self.record.start.timer_places_preview and self.turn_seconds is not None

    @property
    def is_clocked(self) -> bool:
        """Whether a game is being played under a strict clock."""
        return self.game.clock.rule.is_strict and self.phase is Phase.PLAYING

    def seat(self, number: int) -> Seat:
        if not 1 <= number <= len(self.seats):
            raise invalid("no_such_seat", f"The seats are numbered 1 to {len(self.seats)}.")
        return self.seats[number - 1]

    def seats_of(self, guest: str | None) -> list[int]:
        return [
            number for number, seat in enumerate(self.seats, 1) if guest and seat.guest == guest
        ]

    def played_by(self, guest: str | None) -> list[int]:
        """The guest's seats, less those they have resigned."""
        seats = enumerate(self.seats, 1)
        return [n for n, seat in seats if seat.guest == guest and guest and not seat.resigned]

    def first_seat_of(self, guest: str | None) -> int | None:
        return next(iter(self.played_by(guest) or self.seats_of(guest)), None)

    def with_access(self, **changes: Any) -> Self:
        return replace(self, access=replace(self.access, **changes))

    def with_settings(self, **changes: Any) -> Self:
        return replace(self, settings=replace(self.settings, **changes))

    def with_game(self, **changes: Any) -> Self:
        return replace(self, game=replace(self.game, **changes))

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[: number - 1], seat, *self.seats[number:]))

    def with_notice(self, guests: Iterable[str], notice: Notice) -> Self:
        return self.with_game(notices=self.game.notices | dict.fromkeys(guests, notice))

    def without_notice(self, guest: str) -> Self:
        return self.with_game(notices={g: n for g, n in self.game.notices.items() if g != guest})

    def without_dropped_move(self, guest: str | None) -> Self:
        if guest not in self.game.dropped:
            return self
        return self.with_game(dropped={g: d for g, d in self.game.dropped.items() if g != guest})

    def with_proposal(self, kind: str, proposal: Proposal | None) -> Self:
        others = {name: one for name, one in self.proposals.items() if name != kind}
        return replace(self, proposals=others | {kind: proposal} if proposal else others)

    def admit(self, guest: str) -> None:
        """Raises RefusalError unless the guest may see the room. A group decides for its tables."""
        is_visitor = guest not in self.members and self.reservation is None
        if is_visitor and (refusal := self.access.refusal_for(guest)):
            raise refusal

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise conflict(*_WRONG_PHASE[self.phase])

    def require_current(self, turn_id: int | None) -> None:
        if turn_id not in (None, self.turn_id):
            raise conflict("stale", "That turn has passed.")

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

    def require_turn(self, guest: str) -> int:
        self.require_phase(Phase.PLAYING)
        if self.paused:
            raise conflict("paused", "The game is paused.")
        if self.turn is None or self.turn not in self.played_by(guest):
            raise conflict("not_your_turn", "It is not your turn.")
        return self.turn

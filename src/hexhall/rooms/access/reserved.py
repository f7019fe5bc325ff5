"""A group's table: opening its room, and keeping the room as the group wants it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hexhall.levels import Level
from hexhall.rooms.access.access import Reservation
from hexhall.rooms.commands import NewRoom
from hexhall.rooms.game import play, timing
from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.room import Room
from hexhall.rooms.seats import handicaps
from hexhall.rooms.seats.seat import NOBODY, Guest, Occupant, Seat
from hexhall.rooms.settings.configuring import new_room


class Holder(NamedTuple):
    """The person for whom a seat is reserved. With no guest, no device may move for them."""

    guest: str | None
    name: str


@dataclass(frozen=True, slots=True)
class Orders:
    """How one version of a group wants a room to be."""

    version: int
    #: By seat. None is a bot.
    holders: tuple[Holder | None, ...]
    organisers: frozenset[str]
    held: bool
    ended: bool


def open_table(
    code: str,
    plan: NewRoom,
    holders: Sequence[Holder | None],
    reservation: Reservation,
    host: str | None,
    now: float,
    rng: Random,
) -> Room:
    """A room whose game has begun. It is online if its people are on several devices."""
    plan = replace(plan, seats=[Occupant("open")] * len(holders), online=_is_apart(holders))
    room = new_room(code, Guest(host or NOBODY), plan)
    seats = (
        replace(seat, guest=holder.guest, name=holder.name) if holder else seat
        for seat, holder in zip(room.seats, holders, strict=True)
    )
    bots = frozenset(number for number, holder in enumerate(holders, 1) if holder is None)
    reservation = replace(reservation, bots=bots)
    room = replace(room, seats=tuple(seats)).with_access(reservation=reservation)
    room = play.start(handicaps.settled(room), Moment(now, now, {}, rng=rng))
    if not room.is_clocked:
        return room
    # A group knows no uptime, so the room's first scheduled step starts the clock.
    is_unasked = room.access.online and not reservation.in_event
    return room.with_game(clock=replace(room.game.clock, since=None, awaits_everyone=is_unasked))


def is_unattended(room: Room) -> bool:
    """Whether a finished game outside an event was played for someone who never came to it."""
    if room.phase is not Phase.OVER or not room.has_host:
        return False
    came = {p.seat for p in room.game.players if p.kind == "person" and (p.plies or p.resigned)}
    return any(player.plies and player.seat not in came for player in room.game.players)


def following(room: Room, orders: Orders, moment: Moment) -> Room:
    reservation = room.reservation
    if reservation is None or orders.version < reservation.followed:
        return room
    after = room
    if room.phase is Phase.PLAYING:
        for number, holder in enumerate(orders.holders, 1):
            after = _with_holder(after, number, holder, moment)
        after = _with_host_among(after, orders.organisers)
        if orders.ended:
            after = play.cleared(after)
        elif orders.held != reservation.held:
            if orders.held and not moment.present and not after.paused:
                # With nobody at the table, the turn has not been running.
                after = timing.with_fresh_timer(after, moment)
            after = timing.with_pause(after, orders.held)
    wanted = replace(reservation, held=orders.held)
    if after is room and (wanted == reservation or room.phase is not Phase.PLAYING):
        return room
    return after.with_access(reservation=replace(wanted, followed=orders.version))


def _with_host_among(room: Room, organisers: frozenset[str]) -> Room:
    if not room.has_host or room.host in organisers.union(room.people):
        return room
    return room.with_access(host=(*room.people, min(organisers))[0])


def _with_holder(room: Room, number: int, holder: Holder | None, moment: Moment) -> Room:
    seat = room.seat(number)
    guest, name = (holder.guest or NOBODY, holder.name) if holder else (None, "")
    if (guest, name) == (seat.guest, seat.name):
        return room
    taken = Seat(seat.number, level=Level.NORMAL)
    if guest:
        taken = replace(seat, guest=guest, name=name, level=None)
    players = (
        replace(p, guest=guest, name=name) if p.seat == number and p.kind != "bot" else p
        for p in room.game.players
    )
    room = room.with_seat(number, taken).with_game(players=tuple(players))
    if number == room.turn and guest != seat.guest:
        room = timing.with_fresh_timer(room, moment)
    if len(room.people) > 1:
        # From now on its banks would run with nobody there.
        room = timing.with_pause(room, True) if timing.needs_people(room) else room
        room = room.with_access(online=True)
    return room


def _is_apart(holders: Sequence[Holder | None]) -> bool:
    return len({holder.guest for holder in holders if holder}) > 1

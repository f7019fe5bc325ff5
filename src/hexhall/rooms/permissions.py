"""Which commands a guest may send now. A proposal's kind says who may ask for it."""

from hexhall.rooms import commands as c
from hexhall.rooms.access.host import acting_host, require_host
from hexhall.rooms.game import timing
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals.kinds import KINDS, may_stop_clock
from hexhall.rooms.refusals import conflict, reserved
from hexhall.rooms.room import Room

_FOR_THE_HOST = (
    c.Configure,
    c.SetSeat,
    c.SetHandicap,
    c.SwapIn,
    c.GiveSeat,
    c.Remove,
    c.Start,
    c.Resume,
    c.HandOver,
)
_AT_A_GROUPS_TABLE = (
    c.Move,
    c.Premove,
    c.Preview,
    c.Propose,
    c.AnswerProposal,
    c.Resume,
    c.Resign,
    c.Skip,
    c.Back,
    c.React,
    c.Dismiss,
)


def check(room: Room, guest: str, command: c.Command, moment: Moment) -> None:
    """Raises RefusalError."""
    room.admit(guest)
    if room.reservation and not isinstance(command, _AT_A_GROUPS_TABLE):
        raise reserved()
    if room.reservation and room.reservation.held and isinstance(command, c.Resume):
        raise conflict("paused", "The group's organiser has paused every table.")
    if isinstance(command, c.Propose):
        room.require_current(command.turn_id)
        KINDS[command.type].check(room, guest, guest == acting_host(room, moment))
    elif isinstance(command, _FOR_THE_HOST):
        may_resume = isinstance(command, c.Resume) and may_stop_clock(room, guest)
        require_host(may_resume or guest == acting_host(room, moment))
    if room.is_clocked:
        _check_clock(room, guest, command, moment)


def _check_clock(room: Room, guest: str, command: c.Command, moment: Moment) -> None:
    """Refuses what comes too late, or would part a person from their game."""
    if timing.has_run_out(room, moment):
        raise conflict("out_of_time", "Time has run out.")
    is_refused = False
    match command:
        case c.Resume() if room.paused and room.game.clock.rule.is_over_the_board:
            if not room.still_playing <= {guest, *moment.present}:
                message = "The banks start again only while every player is there."
                raise conflict("someone_away", message)
        case c.SetSeat():
            is_refused = room.seat(command.seat).guest is not None
        case c.Leave():
            is_refused = bool(room.played_by(guest))
        case c.Dismiss():
            is_refused = guest in room.on_the_clock
        case c.Remove():
            is_refused = command.person in room.people
        case c.Configure():
            is_refused = command.hints not in (None, room.settings.hints)
    if is_refused:
        raise conflict("on_the_clock", "That cannot change during a game with a clock.")

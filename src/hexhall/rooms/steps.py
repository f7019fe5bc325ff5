"""The state machine. A step gives the next version of a room, or the same one, or refuses."""

from collections.abc import Callable
from dataclasses import replace

from hexhall.rooms import commands as c
from hexhall.rooms import permissions
from hexhall.rooms.access import erasure, reserved
from hexhall.rooms.access.host import acting_host
from hexhall.rooms.game import hand_over, hints, intents, play, players, reactions, timing
from hexhall.rooms.game.state import Mover, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals import consent, next_game
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.room import Room
from hexhall.rooms.schedule import ScheduledStep, is_clock_behind, scheduled_step
from hexhall.rooms.seats import arrivals, handicaps, hues, seating
from hexhall.rooms.seats.seat import Guest
from hexhall.rooms.settings import configuring

#: Any other command shows that the guest has seen their notice.
_IN_PASSING = ("rename", "dismiss", "pause", "resume", "react")


def obey(room: Room, guest: Guest, command: c.Command, moment: Moment) -> Room:
    """The room after a guest's command. Raises RefusalError."""

    def change(room: Room) -> Room:
        permissions.check(room, guest.id, command, moment)
        if isinstance(command, c.Premove | c.Preview):
            # These change nothing else, so that nobody else can tell.
            return _dispatch(room, guest, command, moment)
        if guest.id in room.game.dismissed and not isinstance(command, c.HandOver):
            room = room.with_game(dismissed=room.game.dismissed - {guest.id})
        if guest.id in room.game.notices and command.type not in _IN_PASSING:
            room = room.without_notice(guest.id)
        return _dispatch(room, guest, command, moment)

    return _step(room, moment, change)


def take_scheduled(
    room: Room, step: ScheduledStep, move: str, moment: Moment, failed: bool = False
) -> Room:
    """The room after its scheduled step. Nothing changes if that is no longer due.

    An outside engine's move may be `resign`. If the step's engine or bot `failed`, the move is a
    weaker one's. A person's preview goes before the timer's move, and before their stand-in's.
    """

    def change(room: Room) -> Room:
        if not step.has_move:
            return play.with_fallen_flag(room, moment)
        if placed := intents.with_preview_placed(room, moment):
            return placed
        if step.engine and move == "resign":
            return play.next_turn(room, room.record.resign(room.turn or 1), "bot", moment)
        mover: Mover = "bot" if step.level else "timer"
        room = room.with_game(weakened=True) if failed else room
        return play.played(room, move, mover, moment, failed and step.engine is not None)

    is_due = step == scheduled_step(room, moment) and moment.now >= step.at
    return _step(room, moment, change) if is_due else room


def check_flag(room: Room, moment: Moment) -> Room:
    """The room once time that has run out has had its effect. Any other step must follow this."""
    if not (is_clock_behind(room, moment) or timing.has_run_out(room, moment)):
        return room
    return _step(room, moment, lambda room: play.with_fallen_flag(room, moment))


def take_hint(room: Room, guest: Guest, moment: Moment) -> Room:
    """The room once the guest may be shown a hint. Raises RefusalError."""
    room.admit(guest.id)
    return _step(room, moment, lambda room: hints.taken(room, guest.id))


def note_hint(room: Room, turn_id: int, move: str, moment: Moment) -> Room:
    """The room once it knows what the hint for that turn was, so that review can agree with it."""
    return _step(room, moment, lambda room: hints.noted(room, turn_id, move))


def follow(room: Room, orders: reserved.Orders, moment: Moment) -> Room:
    """A group's room, once it is as the group wants it."""
    if reserved.following(room, orders, moment) is room:
        return room
    return _step(room, moment, lambda room: reserved.following(room, orders, moment))


def erase_guest(room: Room, guest: str, moment: Moment) -> Room:
    return _step(room, moment, lambda room: erasure.without_guest(room, guest, moment))


def erase_game(room: Room, game: str, moment: Moment) -> Room:
    return _step(room, moment, lambda room: erasure.without_game(room, game))


def _dispatch(room: Room, guest: Guest, command: c.Command, moment: Moment) -> Room:
    match command:
        case c.Move():
            return play.move(room, guest.id, command.ply, command.move, command.turn_id, moment)
        case c.Premove():
            return intents.queue(room, guest.id, command)
        case c.Preview():
            return intents.preview(room, guest.id, command)
        case c.Propose():
            return consent.ask(room, KINDS[command.type], guest.id, moment)
        case c.AnswerProposal():
            kind = KINDS[command.type.removeprefix("answer_")]
            return consent.answer(room, kind, guest.id, command.agree, command.turn_id, moment)
        case c.Start():
            room.require_phase(Phase.LOBBY)
            return consent.ask(room, next_game.REMATCH, guest.id, moment)
        case c.AskRematch():
            return next_game.wish(room, guest.id, moment)
        case c.Resume():
            return timing.with_pause(consent.decline(room, KINDS["pause"], guest.id), False)
        case c.Sit():
            return next_game.seated(seating.sit(room, guest, command.seat, moment), guest.id)
        case c.Leave():
            return seating.leave(room, guest.id, moment)
        case c.Rename():
            return seating.rename(room, guest, command.seat, command.name)
        case c.Dismiss():
            room = next_game.withdrawn(room, {guest.id})
            return room.with_game(dismissed=room.game.dismissed | {guest.id})
        case c.Configure():
            return next_game.renewed(room, configuring.configure(room, command, moment))
        case c.SetSeat():
            return seating.set_seat(room, guest, command.seat, command.to, moment)
        case c.SetHandicap():
            after = handicaps.set_handicap(room, command.seat, command.handicap)
            return next_game.renewed(room, after)
        case c.SetHues():
            return hues.set_hues(room, guest.id, command.seat, command.hues)
        case c.SwapIn():
            return seating.swap_in(room, command.number, command.seat)
        case c.AskSeat():
            return arrivals.ask(room, guest.id, command.wanted)
        case c.GiveSeat():
            room = arrivals.give_seat(room, guest.id, command.person, command.seat, moment)
            return next_game.seated(room, command.person)
        case c.Remove():
            return seating.remove(room, guest.id, command.person, moment)
        case c.Resign():
            return play.resign(room, guest.id, command.seat, moment)
        case c.Skip():
            if guest.id != acting_host(room, moment):
                room.require_seat(guest.id)
            return play.skip(room)
        case c.Back():
            return play.back(room, guest.id, moment)
        case c.React():
            return reactions.react(room, guest.id, command.reaction, moment.now)
        case c.HandOver():
            return hand_over.hand_over(room, guest.id, command)


def _step(stored: Room, moment: Moment, change: Callable[[Room], Room]) -> Room:
    """Makes a change, and updates all that follows from it. Any difference raises the version."""
    before = timing.attended(stored, moment)
    room = consent.after_step(before, intents.settled(change(before), moment), moment)
    if room.asking:
        room = arrivals.settled(room)
    room = timing.attended(handicaps.settled(erasure.settled(room)), moment)
    game = room.game
    if game.dismissed or game.ready:
        dismissed = (game.dismissed & room.followers) - room.on_the_clock
        room = room.with_game(dismissed=dismissed, ready=game.ready & room.members)
    if room.phase is Phase.PLAYING and room.seats is not before.seats:
        room = room.with_game(players=players.with_occupants(game.players, room.seats))
    # That a turn timer has slept is worked out again each time, and needs no storing.
    before = stored if stored.is_clocked else before
    if room == before:
        return stored
    is_private = room.turn_id == before.turn_id and intents.hidden(room) == intents.hidden(before)
    private_steps = stored.private_steps + is_private
    return replace(room, version=stored.version + 1, private_steps=private_steps)

"""What a room will do next by itself, and when."""

from dataclasses import dataclass

from hexhall.levels import Level
from hexhall.rooms.game import timing
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals import consent
from hexhall.rooms.room import Room
from hexhall.rooms.seats import stand_ins


@dataclass(frozen=True, slots=True)
class ScheduledStep:
    """A move to make at a time, unless the room or who is present changes first."""

    turn_id: int
    at: float
    #: The bot to ask, or None for the timer's random move.
    level: Level | None = None
    #: If not, a proposal stops waiting for those who left, or the clock starts, stops or runs out.
    has_move: bool = True
    #: The outside engine to ask before that bot.
    engine: str | None = None
    #: What a bot may spend of its bank.
    seconds: float | None = None


def wake_at(room: Room) -> float | None:
    """In uptime, when a strict clock needs the room to be awake though nobody is there."""
    if not (room.is_clocked and room.turn) or room.paused:
        return None
    if timing.needs_people(room) or timing.awaits_device(room):
        return None
    is_persons = room.game.clock.since is not None and room.seat(room.turn).is_playing_person
    return timing.flag_due(room) if is_persons else 0.0


def is_clock_behind(room: Room, moment: Moment) -> bool:
    """Whether a strict clock has yet to be started or stopped, which must then be stored."""
    return room.is_clocked and timing.attended(room, moment) is not room


def scheduled_step(room: Room, moment: Moment) -> ScheduledStep | None:
    """With nobody present and no strict clock there is none, and the room sleeps."""
    if room.turn is None or not (moment.present or room.is_clocked):
        return None
    if is_clock_behind(room, moment):
        return ScheduledStep(room.turn_id, 0.0, has_move=False)
    if timing.is_deserted(room, moment):
        return None
    steps = [ScheduledStep(room.turn_id, due, has_move=False) for due in consent.dues(room, moment)]
    steps += _for_the_turn(timing.attended(room, moment), room.turn, moment)
    return min(steps, key=lambda step: step.at, default=None)


def _for_the_turn(room: Room, turn: int, moment: Moment) -> list[ScheduledStep]:
    clock, seat, pace = room.game.clock, room.seat(turn), moment.pace
    if clock.since is None:
        return []
    started = max(clock.since + clock.offset(moment), moment.awake_since)
    if level := stand_ins.bot_at(room, seat, moment):
        seconds = clock.seconds_to_think(turn)
        pause = 0 if room.game.hurry else min(pace.bot_pause, seconds or pace.bot_pause)
        return [ScheduledStep(room.turn_id, started + pause, level, True, seat.engine, seconds)]
    steps = []
    if stand_ins.has_stand_ins(room) and seat.guest and seat.guest not in moment.present:
        waiting_since = max(started, moment.last_sign(seat.guest))
        steps.append(ScheduledStep(room.turn_id, waiting_since + pace.stand_in, Level.NORMAL))
    if (zero := clock.runs_out_at(turn)) is not None:
        has_move = clock.rule.at_zero == "random_move"
        steps.append(ScheduledStep(room.turn_id, zero + clock.offset(moment), has_move=has_move))
    return steps

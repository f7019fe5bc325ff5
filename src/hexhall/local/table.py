"""The steps of a device's rooms. Each takes a room as it was saved, and gives what to save next."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, get_args

from hexhall import codec, rooms
from hexhall.bots import choose_move
from hexhall.learn.hints import Hint, hint_for
from hexhall.levels import Level
from hexhall.local.saving import read_room, write_room
from hexhall.local.takeover import room_from
from hexhall.records import to_json
from hexhall.rooms import Command, Guest, Moment, NewRoom, Phase, Room, RoomView, RoomViews
from hexhall.rooms.commands import Occupant, Rename, SetSeat
from hexhall.rooms.device_games import DeviceGame
from hexhall.rooms.listing import ListedRoom, listed, outline_of
from hexhall.rooms.names import LONGEST_NAME, tidy
from hexhall.rooms.refusals import invalid

#: A device has one guest, who is there whenever it is asked anything.
ME = Guest("device")
STRONGEST = Level.NORMAL

_COMMANDS = {get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(Command)}


@dataclass(frozen=True)
class Outcome:
    """A room of the device's after a step."""

    state: str
    """What to save, and to hand in for the next step."""
    view: RoomView
    row: ListedRoom | None
    """None once it has been taken off the list."""
    due: float | None
    """When the room will next move by itself."""
    finished: DeviceGame | None
    """The game that this step ended."""
    hint: Hint | None = None


class Table:
    """Holds the room of the last step, so that a move need not replay its game.

    `now`, `awake_since` and `slept_at` are as in `Moment`. Each method may raise RefusalError.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._last: tuple[str, Room] | None = None
        self._views: RoomViews | None = None

    def create(self, plan: dict[str, Any], name: str, now: float) -> Outcome:
        wanted = codec.read(NewRoom, plan)
        if wanted.online:
            raise invalid("needs_server", "Friends on their own devices need a server.")
        wanted = replace(wanted, names=[_fit_name(one) for one in wanted.names])
        room = rooms.new_room(self._new_code(), replace(ME, name=name), wanted)
        return self._outcome(room, room, _moment(now, now))

    def take_over(self, view: dict[str, Any], now: float) -> Outcome:
        game_id = f"{self._rng.getrandbits(128):032x}"
        room = room_from(view, self._new_code(), game_id, ME.id, now)
        return self._outcome(room, room, _moment(now, now))

    def look(
        self, state: str, now: float, awake_since: float, slept_at: float | None = None
    ) -> Outcome:
        room = self._open(state)
        after = rooms.check_flag(room, replace(_moment(now, awake_since), slept_at=slept_at))
        if after is room and room.turn and room.time_control.started > now:
            # The device's clock has been put back, and a bot would wait for it to catch up.
            clock = room.game_clock and room.game_clock.restarted(now)
            after = replace(
                room.with_turn_restarted(now), game_clock=clock, version=room.version + 1
            )
        return self._outcome(room, after, _moment(now, awake_since))

    def obey(self, state: str, command: dict[str, Any], now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state), _moment(now, awake_since)
        wanted = codec.read(_COMMANDS[command["type"]], command)
        if isinstance(wanted, Rename):
            wanted = replace(wanted, name=_fit_name(wanted.name))
        return self._outcome(room, rooms.obey(room, ME, wanted, moment, self._rng), moment)

    def attend(self, state: str, now: float, awake_since: float) -> Outcome:
        """Makes the bot's or the timer's move, if one is due."""
        room, moment = self._open(state), _moment(now, awake_since)
        duty, position = rooms.next_duty(room, moment), room.record.position
        if duty is None or duty.at > now:
            return self.look(state, now, awake_since)
        if not duty.has_move:
            move = ""
        elif duty.level:
            move = choose_move(position, duty.level, self._rng)
        else:
            move = position.random_move(self._rng)
        return self._outcome(room, rooms.fulfil(room, duty, move, moment), moment)

    def hint(self, state: str, now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state), _moment(now, awake_since)
        after = rooms.take_hint(room, ME, moment)
        # Asking again on the same turn gives the same hint.
        chance = Random(f"{room.game_id} {room.turn_id}")
        hint = hint_for(room.record.position, STRONGEST, chance)
        after = rooms.note_hint(after, room.turn_id, hint.move, moment)
        return replace(self._outcome(room, after, moment), hint=hint)

    def erase_game(self, state: str, game: str, now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state), _moment(now, awake_since)
        return self._outcome(room, rooms.erase_game(room, game, moment), moment)

    def _new_code(self) -> str:
        """A server's never begins with 0."""
        return f"{self._rng.randrange(10_000_000):08}"

    def _open(self, state: str) -> Room:
        return self._last[1] if self._last and self._last[0] == state else read_room(state)

    def _outcome(self, before: Room, room: Room, moment: Moment) -> Outcome:
        # A seat goes by the bot that really plays it, so no record names a stronger one.
        for number, seat in enumerate(room.seats, 1):
            if seat.level and seat.level.is_compiled:
                weaker = SetSeat("set_seat", number, Occupant(f"bot:{STRONGEST}"))
                room = rooms.obey(room, ME, weaker, moment, self._rng)
        state, duty = write_room(room), rooms.next_duty(room, moment)
        self._last, self._views = (state, room), RoomViews(room, moment, self._views)
        view = self._views.of(ME.id, moment.now)
        row = listed(outline_of(room, moment.now), ME.id, moment.now)
        finished = None
        if before.phase is Phase.PLAYING and room.phase is Phase.OVER:
            record = to_json(room.record)
            finished = DeviceGame(str(room.game_id), record, view.players, room.hints_given)
        return Outcome(
            state, view, None if room.dismissed else row, duty.at if duty else None, finished
        )


def _moment(now: float, awake_since: float) -> Moment:
    return Moment(now, min(awake_since, now), {ME.id: ME.name})


def _fit_name(name: str) -> str:
    try:
        name = tidy(name)
    except ValueError as error:
        raise invalid("malformed", f"{error}.") from error
    if len(name) > LONGEST_NAME:
        raise invalid("name_too_long", f"A name has at most {LONGEST_NAME} characters.")
    return name

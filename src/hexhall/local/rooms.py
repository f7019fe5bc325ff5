"""The steps of a device's rooms. Each takes a room as it was saved, and gives what to save next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, get_args

from hexhall import codec, rooms
from hexhall.analysis.report import Report
from hexhall.bots import Budget, choose_move
from hexhall.bots.budget import MOST_PLAYOUTS
from hexhall.games import Game
from hexhall.learn.hints import Hint, hint_for
from hexhall.levels import Level
from hexhall.local import takeover
from hexhall.records import to_json
from hexhall.rooms import (
    Command,
    Guest,
    Moment,
    NewRoom,
    Phase,
    RefusalError,
    Room,
    RoomView,
    RoomViews,
    snapshot,
)
from hexhall.rooms.commands import Rename, SetSeat
from hexhall.rooms.finished.device_games import DeviceGame
from hexhall.rooms.refusals import conflict, invalid
from hexhall.rooms.seats.names import LONGEST_NAME, tidy
from hexhall.rooms.seats.seat import Occupant
from hexhall.rooms.views.listing import ListedRoom, listed

_LEAST_SECONDS = 0.02
_COMMANDS = {
    name: kind for kind in get_args(Command) for name in get_args(kind.__annotations__["type"])
}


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
    has_strong_bots: bool
    """Whether any is playing, so that the engines will be needed."""
    awaits_move: bool
    """Whether the next move is a bot's, which `bots_move` gives and `attend` takes."""


class DeviceRooms:
    """Holds the room of the last step, so that a move need not replay its game.

    A device has one guest, the room's host, who is there whenever it is asked anything. `now`,
    `awake_since` and `slept_at` are as in `Moment`. Each method may raise RefusalError.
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
        room = rooms.new_room(self._new_code(), Guest("device", name), wanted)
        return self._outcome(room, room, self._moment(room, now, now))

    def take_over(self, view: dict[str, Any], now: float) -> Outcome:
        room, moment = self._open(takeover.snapshot_in(view), now, now)
        room = takeover.taken_over(room, self._new_code(), moment)
        return self._outcome(room, room, moment)

    def look(
        self, state: str, now: float, awake_since: float, slept_at: float | None = None
    ) -> Outcome:
        room, moment = self._open(state, now, awake_since)
        after = rooms.check_flag(room, replace(moment, slept_at=slept_at))
        if (clock := after.game.clock).since is not None and clock.since > now:
            # The device's time has been put back, and a bot would wait for it to catch up.
            after = replace(after, version=room.version + 1).with_game(
                clock=clock.with_new_turn(moment)
            )
        return self._outcome(room, after, moment)

    def obey(self, state: str, command: dict[str, Any], now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state, now, awake_since)
        wanted = codec.read(_COMMANDS[command["type"]], command)
        if isinstance(wanted, Rename):
            wanted = replace(wanted, name=_fit_name(wanted.name))
        return self._outcome(room, rooms.obey(room, Guest(room.host), wanted, moment), moment)

    def attend(
        self, state: str, now: float, awake_since: float, move: str = "", turn_id: int | None = None
    ) -> Outcome:
        """Makes the bot's or the timer's move, if one is due. A bot's must be given."""
        room, moment = self._open(state, now, awake_since)
        step, position = rooms.scheduled_step(room, moment), room.record.position
        if step is None or step.at > now or (step.level and turn_id != step.turn_id):
            return self.look(state, now, awake_since)
        if step.has_move and not step.level:
            move = position.random_move(self._rng)
        return self._outcome(room, rooms.take_scheduled(room, step, move, moment), moment)

    def bots_move(self, state: str, now: float, has_engines: bool = False) -> str:
        """Only `master` goes by the clock. Any other level does all its work, however slowly."""
        room, moment = self._open(state, now, 0)
        step = rooms.scheduled_step(room, moment)
        if step is None or step.level is None:
            raise conflict("stale", "It is no bot's turn.")
        if step.level.is_compiled and not has_engines:
            raise needs_engines()
        budget = Budget(playouts=MOST_PLAYOUTS)
        if step.level is Level.MASTER:
            allowed = 0 if room.game.hurry else inf if step.seconds is None else step.seconds
            budget = Budget(max(_LEAST_SECONDS, min(allowed, Budget().time_limit)))
        return choose_move(room.record.position, step.level, self._rng, budget)

    def take_hint(self, state: str, now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state, now, awake_since)
        return self._outcome(room, rooms.take_hint(room, Guest(room.host), moment), moment)

    def hint(self, state: str, search: Callable[[Game], Report | None] = lambda _: None) -> Hint:
        """Asking again on the same turn gives the same hint."""
        room, _ = self._open(state, 0, 0)
        position, chance = room.record.position, Random(f"{room.game.id} {room.turn_id}")
        return hint_for(position, search(position), chance)

    def note_hint(
        self, state: str, turn_id: int, move: str, now: float, awake_since: float
    ) -> Outcome:
        room, moment = self._open(state, now, awake_since)
        return self._outcome(room, rooms.note_hint(room, turn_id, move, moment), moment)

    def erase_game(self, state: str, game: str, now: float, awake_since: float) -> Outcome:
        room, moment = self._open(state, now, awake_since)
        return self._outcome(room, rooms.erase_game(room, game, moment), moment)

    def _new_code(self) -> str:
        """A server's never begins with 0."""
        return f"{self._rng.randrange(10_000_000):08}"

    def _open(self, state: str, now: float, awake_since: float) -> tuple[Room, Moment]:
        room = self._last[1] if self._last and self._last[0] == state else _read(state)
        return room, self._moment(room, now, awake_since)

    def _moment(self, room: Room, now: float, awake_since: float) -> Moment:
        return Moment(now, min(awake_since, now), {room.host: ""}, rng=self._rng)

    def _outcome(self, before: Room, room: Room, moment: Moment) -> Outcome:
        # An outside engine stays with its server, so its seat goes by the bot that plays it here.
        for number, seat in enumerate(room.seats, 1):
            if seat.engine:
                own = SetSeat("set_seat", number, Occupant(f"bot:{seat.level}"))
                room = rooms.obey(room, Guest(room.host), own, moment)
        state, step, game = snapshot.write(room), rooms.scheduled_step(room, moment), room.game
        self._last, self._views = (state, room), RoomViews(room, moment, self._views)
        view = self._views.of(room.host, moment.now)
        outline = snapshot.Outline(room, len(room.record.moves), room.turn)
        row = None if game.dismissed else listed(outline, moment.now, room.host, moment)
        finished = None
        if before.phase is Phase.PLAYING and room.phase is Phase.OVER:
            finished = DeviceGame(
                str(game.id), to_json(game.record), view.players, game.hints_given
            )
        is_strong = any(seat.level and seat.level.is_compiled for seat in room.seats)
        due, has_strong_bots = step.at if step else None, is_strong and bool(room.turn)
        return Outcome(state, view, row, due, finished, has_strong_bots, bool(step and step.level))


def needs_engines() -> RefusalError:
    """It sends the page to the worker that has them."""
    return conflict("needs_engines", "That needs the engines.")


def _read(state: str) -> Room:
    try:
        return snapshot.read(state)
    except snapshot.NewerFormatError as error:
        raise conflict("saved_by_newer", "A newer hexhall saved this game.") from error
    except Exception as error:
        raise conflict("damaged_here", "What this device stored of this is damaged.") from error


def _fit_name(name: str) -> str:
    try:
        name = tidy(name)
    except ValueError as error:
        raise invalid("malformed", f"{error}.") from error
    if len(name) > LONGEST_NAME:
        raise invalid("name_too_long", f"A name has at most {LONGEST_NAME} characters.")
    return name

"""A server's one-screen game as a room of the device's, made from the last view that came."""

from dataclasses import replace
from typing import Any

from hexhall import codec
from hexhall.levels import Level
from hexhall.records import Record
from hexhall.rooms import Phase, Room, Seat
from hexhall.rooms.access import Access
from hexhall.rooms.device_games import players_from
from hexhall.rooms.game_clock import GameClock
from hexhall.rooms.time_control import TimeControl
from hexhall.rooms.views import SoFarView
from hexhall.time_rules import Bank, Days


def room_from(view: dict[str, Any], code: str, game_id: str, guest: str, now: float) -> Room:
    """The turn starts afresh, as one that a room slept through does."""
    so_far = codec.read(SoFarView, view["so_far"])
    seats = tuple(_seat_from(seat, guest) for seat in view["seats"])
    handicap = [seat.handicap for seat in seats]
    start = Record.new(view["game"], view["options"], so_far.setup, so_far.first, handicap)
    control = TimeControl(view["turn_seconds"], stopped=now if view["paused"] else None)
    clock = _clock_from(view, now)
    record = replace(
        start.replay(view["moves"]),
        resignations=so_far.resignations,
        clock=clock.rule if clock else None,
        times=so_far.times,
    )
    return Room(
        code=code,
        access=Access(guest, online=False),
        phase=Phase.PLAYING,
        seats=seats,
        record=record,
        opening=view["opening"],
        players=players_from(so_far.players, guest),
        game_id=game_id,
        games_played=view["games_played"],
        turn_id=view["turn_id"],
        time_control=control.restarted(now),
        game_clock=clock,
        last_mover=view["last_mover"],
        shuffle=view["shuffle"],
        hinted_turn=view["turn_id"] if view["hinted"] else None,
        hints_given=so_far.hints,
        undone=so_far.undone,
        stake=view["stake"],
        guided=view["guided"],
    )


def _clock_from(view: dict[str, Any], now: float) -> GameClock | None:
    """The banks are as the view shows them. A view that an older page kept has no clock."""
    if not (given := view.get("clock")):
        return None
    rule = Days(**given) if "days" in given else Bank(**given)
    return GameClock(rule, tuple(view["banks"]), now, now if view["paused"] else None)


def _seat_from(view: dict[str, Any], guest: str) -> Seat:
    return Seat(
        number=view["number"],
        guest=guest if view["kind"] == "person" else None,
        name=view["name"],
        level=Level(view["level"]) if view["level"] else None,
        score=view["score"],
        resigned=view["resigned"],
        timeouts=int(view["timed_out"]),
        hints=view["hints"],
        handicap=view["handicap"],
    )

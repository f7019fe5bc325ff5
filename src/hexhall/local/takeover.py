"""A server's one-screen game as a room of the device's, made from the last view that came."""

from dataclasses import replace
from typing import Any

from hexhall import codec
from hexhall.rooms import Moment, Room
from hexhall.rooms.game import timing


def snapshot_in(view: dict[str, Any]) -> str:
    return str(view["so_far"].get("snapshot") or _rebuilt(view))


def taken_over(room: Room, code: str, moment: Moment) -> Room:
    """It gets a new code and a new id, so that neither copy can overwrite the other."""
    game_id = f"{moment.rng.getrandbits(128):032x}"
    room = replace(room, code=code).with_game(id=game_id, dismissed=frozenset())
    return timing.attended(room, moment)


def _rebuilt(view: dict[str, Any]) -> str:
    """From a view that a device kept before views held a snapshot."""
    so_far, guest = view["so_far"], "device"
    times = so_far.get("times", [])
    record = (
        view
        | so_far
        | {
            "format": 3,
            "handicap": [seat["handicap"] for seat in view["seats"]],
            "resigned": so_far["resignations"],
            "times": [time["spent"] for time in times],
            "time_left": [time["left"] for time in times],
        }
    )
    rule = view.get("clock") or {"turn_seconds": view["turn_seconds"]}
    game = view | {
        "id": so_far["game_id"],
        "record": record,
        "clock": view | {"rule": rule},
        "players": [
            one | {"guest": None if one["kind"] == "bot" else guest} for one in so_far["players"]
        ],
        "hinted_turn": view["turn_id"] if view["hinted"] else None,
        "hints_given": so_far["hints"],
        "undone": so_far.get("undone", False),
    }
    seats = [
        seat | {"guest": seat["person"] and guest, "timeouts": int(seat["timed_out"])}
        for seat in view["seats"]
    ]
    parts = {
        "access": {"host": guest, "online": False},
        "seats": seats,
        "settings": view,
        "game": game,
    }
    return codec.text({"format": 2, "room": view | parts})

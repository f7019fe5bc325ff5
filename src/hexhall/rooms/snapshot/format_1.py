"""Reading format 1, in which a room was flat, had two clocks, and a field for each proposal."""

from typing import Any


def upgraded(room: dict[str, Any]) -> dict[str, Any]:
    """Each part is handed all of the old fields, and the codec takes those that it knows."""
    return room | {
        "access": room["access"] | {"reservation": room.get("reservation")},
        "settings": room,
        "game": room | {"id": room["game_id"], "clock": _clock(room)},
        "proposals": _proposals(room),
    }


def _clock(room: dict[str, Any]) -> dict[str, Any]:
    timer, clock = room["time_control"], room.get("game_clock")
    paused = timer["stopped"] is not None
    if clock:
        began, stopped = clock["began"], clock["stopped"]
        is_stopped = began is not None and stopped is not None
        times = {"spent": max(0, stopped - began)} if is_stopped else {"since": began}
        return {**clock, **times, "paused": paused}
    seconds, deadline = timer["turn_seconds"], timer["deadline"]
    read_at = timer["stopped"] if paused else timer["started"]
    return {
        "rule": {"turn_seconds": seconds},
        "since": read_at if room["phase"] == "playing" and not paused else None,
        "spent": seconds - (deadline - read_at) if seconds and deadline else 0,
        "paused": paused,
    }


def _proposals(room: dict[str, Any]) -> dict[str, Any]:
    requests = {kind: room.get(f"{kind}_request") for kind in ("undo", "call_off")}
    found = {kind: one | {"asker": one["guest"]} for kind, one in requests.items() if one}
    if agreed := room.get("wants_pause"):
        found["pause"] = {"asker": agreed[0], "agreed": agreed}
    if agreed := room.get("wants_rematch"):
        host = room["access"]["host"]
        asker = host if room.get("game_clock") and host in agreed else None
        found["rematch"] = {"asker": asker, "agreed": agreed}
    return found

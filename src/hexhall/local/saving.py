"""A room as the text that the device keeps."""

import json

from hexhall import codec
from hexhall.rooms import Room
from hexhall.rooms.refusals import conflict

FORMAT = 1


def write_room(room: Room) -> str:
    return codec.dumps({"format": FORMAT, "room": room})


def read_room(text: str) -> Room:
    """Raises RefusalError."""
    try:
        saved = json.loads(text)
        if saved["format"] <= FORMAT:
            return codec.read(Room, saved["room"])
    except Exception as error:
        raise conflict("damaged_here", "What this device stored of this is damaged.") from error
    raise conflict("saved_by_newer", "A newer hexhall saved this game.")

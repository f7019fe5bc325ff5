"""A room's sockets, and the views that are written for them."""

from msgspec import json

from hexhall import rooms
from hexhall.rooms import Moment, RefusalError, Room
from hexhall.server.outbox import Outbox

#: A view tells the time left, so one that is older than this is written afresh.
_FRESH_SECONDS = 0.05


class Audience:
    def __init__(self) -> None:
        self.outboxes: set[Outbox] = set()
        self._shown: object = None
        self._shown_at = 0.0
        self._frames: dict[str, bytes] = {}

    def show(self, room: Room, moment: Moment) -> None:
        """Push the view, if it has changed."""
        shown = _all_that_shows(room, moment)
        if shown == self._shown:
            return
        self._shown, self._shown_at, self._frames = shown, moment.now, {}
        for outbox in self.outboxes:
            try:
                rooms.admit(room, outbox.guest)
            except RefusalError as refusal:
                outbox.end(refusal)
                continue
            if outbox.guest not in self._frames:
                self._frames[outbox.guest] = _written(room, outbox.guest, moment)
            outbox.put(self._frames[outbox.guest])

    def view(self, room: Room, guest: str, moment: Moment) -> bytes:
        """A command's answer is mostly the frame that its sender has just been pushed."""
        frame = self._frames.pop(guest, None)
        is_fresh = 0 <= moment.now - self._shown_at < _FRESH_SECONDS
        if frame and is_fresh and _all_that_shows(room, moment) == self._shown:
            return frame
        return _written(room, guest, moment)


def _all_that_shows(room: Room, moment: Moment) -> object:
    return room.version, moment.present, moment.awake_since, rooms.acting_host(room, moment)


def _written(room: Room, guest: str, moment: Moment) -> bytes:
    # Pydantic would take three times as long.
    return json.encode(rooms.view_for(room, guest, moment))

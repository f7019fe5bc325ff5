"""The views that are sent down a room's sockets."""

from collections.abc import Iterable

from msgspec import json

from hexhall.rooms import Moment, Room, RoomViews
from hexhall.server.live.outbox import Outbox

#: A view tells the time left, so a frame that is older than this is not used again.
_FRESH_SECONDS = 0.05


class Broadcaster:
    """Builds a room's views once for each change, and pushes each socket its guest's."""

    def __init__(self) -> None:
        self._views: RoomViews | None = None
        self._pushed: RoomViews | None = None
        self._pushed_at = 0.0
        self._frames: dict[str, bytes] = {}

    def push(self, outboxes: Iterable[Outbox], room: Room, moment: Moment) -> None:
        """Does nothing unless the views have changed. Even a frame would betray a queued move."""
        views, earlier = self._views_of(room, moment), self._pushed
        if views is earlier:
            return
        self._pushed, self._pushed_at, self._frames = views, moment.now, {}
        for outbox in outboxes:
            if not outbox.check(room.admit):
                continue
            if earlier and not views.are_news_to(outbox.guest, earlier):
                continue
            if outbox.guest not in self._frames:
                self._frames[outbox.guest] = json.encode(views.of(outbox.guest, moment.now))
            outbox.put(self._frames[outbox.guest])

    def view(self, room: Room, guest: str, moment: Moment) -> bytes:
        """As JSON. The answer to a command usually reuses the frame that was just pushed."""
        views, frame = self._views_of(room, moment), self._frames.pop(guest, None)
        if frame and views is self._pushed and 0 <= moment.now - self._pushed_at < _FRESH_SECONDS:
            return frame
        return json.encode(views.of(guest, moment.now))

    def _views_of(self, room: Room, moment: Moment) -> RoomViews:
        if self._views is None or not self._views.are_current(room, moment):
            self._views = RoomViews(room, moment, self._views)
        return self._views

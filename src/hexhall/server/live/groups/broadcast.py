"""A group's sockets, and what is sent down them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from msgspec import Raw, json

from hexhall.games import BoardView
from hexhall.groups import Group, GroupViews, rights
from hexhall.groups.redirects import Redirect, redirects_of
from hexhall.rooms import Room
from hexhall.server.live.outbox import Outbox

#: What a socket is sent: the view, only its redirect (the view's `call`), or the wall's boards.
Feed = Literal["view", "call", "boards"]

#: A group's views are sent no faster than this, so that they do not fill a school's Wi-Fi.
_BYTES_A_SECOND = 2_000_000
_SHARED = ("members", "event", "last_event", "games", "recent", "task")


@dataclass(slots=True)
class WallBoard:
    table: int
    ply: int
    turn: int | None
    """The seat to move."""
    board: BoardView


@dataclass(slots=True)
class WallFrame:
    """A socket's first frame has every board. Later frames have only those that changed."""

    boards: list[WallBoard]


class GroupBroadcaster:
    """Sends each socket its feed, when that has changed."""

    def __init__(self) -> None:
        self._outboxes: dict[Feed, set[Outbox]] = {"view": set(), "call": set(), "boards": set()}
        self._views: GroupViews | None = None
        self._present: Set[str] = frozenset()
        #: The JSON of the parts that all insiders' views share.
        self._shared: dict[str, Any] = {}
        #: What each socket was last sent.
        self._seen: dict[Outbox, GroupViews | Redirect] = {}
        self._rests_until = 0.0
        self._redirected: Group | None = None
        #: By table, the version of the room whose board was last sent.
        self._drawn: dict[int, int] = {}

    def add(
        self,
        feed: Feed,
        outbox: Outbox,
        group: Group,
        present: Set[str],
        rooms: Iterable[tuple[int, Room]],
    ) -> None:
        self._outboxes[feed].add(outbox)
        if feed == "view":
            outbox.put(self.view(group, present, outbox.guest))
            self._seen[outbox] = self._views_of(group, present)
        elif feed == "call":
            self._redirected = None
            self.push_redirects(group)
        else:
            outbox.put(_wall_frame(rooms))

    def discard(self, feed: Feed, outbox: Outbox) -> None:
        self._outboxes[feed].discard(outbox)
        self._seen.pop(outbox, None)

    def view(self, group: Group, present: Set[str], guest: str) -> bytes:
        view = self._views_of(group, present).of(guest)
        if guest not in group.insiders:
            return json.encode(view)
        if not self._shared:
            self._shared = {name: Raw(json.encode(getattr(view, name))) for name in _SHARED}
        return json.encode(replace(view, **self._shared))

    def push_views(self, group: Group, present: Set[str], now: float) -> None:
        """Organisers get theirs at once. Others get the latest when the byte rate allows it."""
        if not self._outboxes["view"]:
            return
        views = self._views_of(group, present)
        is_due, sent = now >= self._rests_until, 0
        for outbox in self._outboxes["view"]:
            if self._seen.get(outbox) is not views and (is_due or outbox.guest in group.organisers):
                outbox.put(frame := self.view(group, present, outbox.guest))
                self._seen[outbox], sent = views, sent + len(frame)
        if is_due:
            self._rests_until = now + sent / _BYTES_A_SECOND

    def push_redirects(self, group: Group) -> None:
        if group is self._redirected or not self._outboxes["call"]:
            return
        self._redirected, redirects = group, redirects_of(group)
        for outbox in self._outboxes["call"]:
            if (redirect := redirects.get(outbox.guest, Redirect())) != self._seen.get(outbox):
                self._seen[outbox] = redirect
                outbox.put(json.encode(redirect))

    def push_boards(self, group: Group, rooms: Iterable[tuple[int, Room]]) -> None:
        if not self._outboxes["boards"]:
            return
        rooms, drawn = list(rooms), self._drawn
        self._drawn = {table: room.public_version for table, room in rooms}
        changed = [
            (table, room) for table, room in rooms if drawn.get(table) != room.public_version
        ]
        frame = _wall_frame(changed) if changed else None
        for outbox in self._outboxes["boards"]:
            if outbox.check(partial(rights.require_organiser, group)) and frame:
                outbox.put(frame)

    def _views_of(self, group: Group, present: Set[str]) -> GroupViews:
        present = group.by_device.keys() & present
        if self._views is None or self._views.group is not group or present != self._present:
            self._views = GroupViews(group, present, self._views)
            self._present, self._shared = present, {}
        return self._views


def _wall_frame(rooms: Iterable[tuple[int, Room]]) -> bytes:
    boards = [
        WallBoard(table, len(room.record.moves), room.turn, room.record.position.view())
        for table, room in rooms
    ]
    return json.encode(WallFrame(boards))

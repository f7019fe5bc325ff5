"""Who runs a room and who may come in, as an immutable value."""

from dataclasses import dataclass, replace
from typing import Self

from hexhall.rooms.refusals import RefusalError, forbidden, no_such_room


@dataclass(frozen=True, slots=True)
class Reservation:
    """A group's hold on a room. It plays one game, and the group says who sits and watches."""

    group: str
    #: A table of an event has no host.
    in_event: bool
    #: The seats that began with a bot. Every other counts for a member.
    bots: frozenset[int] = frozenset()
    #: Whether the group has paused it.
    held: bool = False
    #: The version of the group that last changed it. An older one, on another server, may not.
    followed: int = 0


@dataclass(frozen=True, slots=True)
class Access:
    """Guests go by their ids. The host and those with a seat may always come in."""

    host: str
    #: Whether the room's code lets others in. A game on one screen is not online.
    online: bool
    #: In a locked room, who may come in. None if anyone may.
    admitted: frozenset[str] | None = None
    removed: frozenset[str] = frozenset()
    reservation: Reservation | None = None

    def refusal_for(self, visitor: str) -> RefusalError | None:
        """None if they may come in with no seat."""
        if not self.online:
            return no_such_room()
        if visitor in self.removed:
            return forbidden("removed", "The host has removed you from this room.")
        if self.admitted is not None and visitor not in self.admitted:
            return forbidden("locked", "The host has locked this room.")
        return None

    def locked(self, inside: frozenset[str]) -> Self:
        return replace(self, admitted=inside | (self.admitted or frozenset()))

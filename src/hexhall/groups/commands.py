"""Everything that a guest can ask of a group, as plain typed data, as with a room's commands."""

from dataclasses import field
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from hexhall.groups import limits
from hexhall.rooms.commands import LEFT_OUT, Message, Options
from hexhall.rooms.settings.settings import Stake
from hexhall.time_rules import ClockRule, TurnSeconds


class NewGroup(Message):
    name: str


class Join(Message):
    """Become a member, under a `name` or as the `member` that is on offer."""

    type: Literal["join"]
    name: str = ""
    member: int | None = None
    share: bool = False
    """Add one more member to a device that has one."""
    unique: bool = False
    """Refuse a name that a member has, since this may be that member on a new device."""


class Release(Message):
    """Take a member off their device, so that the next one to pick the name gets it.

    For an organiser, or for the member. In a locked group, only an organiser's release offers it.
    """

    type: Literal["release"]
    member: int


class RemoveMember(Message):
    """Erase a name from the group and its games. For an organiser, or for whoever typed it.

    A member who picked their name only leaves, and the name goes back on the list.
    """

    type: Literal["remove"]
    member: int


class SetAbsent(Message):
    """Leave members out of the coming rounds, or take them back. For an organiser, or for them."""

    type: Literal["set_absent"]
    members: Annotated[list[int], MaxLen(limits.MEMBERS)]
    absent: bool


class Play(Message):
    """Start one game that counts for the group.

    Unless I organise, I must be in it, and everyone else plays on their own device.
    """

    type: Literal["play"]
    game: str
    members: Annotated[list[int], Len(2, 6)]
    """By seat."""
    online: bool = False
    """Whether those who have a device play on it. The others play on an organiser's."""
    after: int | None = None
    """The table whose rematch this is. The same devices play, and asking twice starts one game."""
    options: Options = field(default_factory=dict)
    turn_seconds: TurnSeconds | None = field(default_factory=lambda: LEFT_OUT)
    handicaps: Annotated[list[int], MaxLen(6)] = field(default_factory=list)
    stake: Stake = "none"
    shuffle: bool = False
    hints: bool = False
    clock: ClockRule | None = None


class FinishTask(Message):
    """The members on my device have done what they were sent to."""

    type: Literal["finish_task"]
    task: int


class AddNames(Message):
    """Organiser only. A name that the group has already is not added again."""

    type: Literal["add_names"]
    names: Annotated[list[str], MaxLen(limits.MEMBERS)]
    offered: bool = False
    """Whether anyone with the code may see these names, and pick one."""


class RenameMember(Message):
    """Organiser only."""

    type: Literal["rename"]
    member: int
    name: str


class SetOrganiser(Message):
    """Organiser only. Shares the organising with a member's device, or takes that back."""

    type: Literal["set_organiser"]
    member: int
    organiser: bool


class ConfigureGroup(Message):
    """Organiser only. What is left out stays."""

    type: Literal["configure"]
    name: str | None = None
    locked: bool | None = None
    ratings_hidden: bool | None = None


class NewSeason(Message):
    """Organiser only, between events. The standings begin again."""

    type: Literal["new_season"]
    season: int | None = None
    """The number of the season that ends, so that asking twice begins only one."""


class StartEvent(Message):
    """Organiser only. It pairs the first round."""

    type: Literal["start_event"]
    game: str
    rounds: Annotated[int, Interval(ge=1, le=limits.ROUNDS)] = 3
    options: Options = field(default_factory=dict)
    """As for a room. The number of seats is the size of the largest table."""
    turn_seconds: TurnSeconds | None = field(default_factory=lambda: LEFT_OUT)
    hints: bool = False
    clock: ClockRule | None = None


class NextRound(Message):
    """Organiser only, once every table of this round is over."""

    type: Literal["next_round"]


class EndEvent(Message):
    """Organiser only. Its unfinished tables end with no result."""

    type: Literal["end_event"]


class PauseAll(Message):
    """Organiser only."""

    type: Literal["pause"]


class ResumeAll(Message):
    """Organiser only."""

    type: Literal["resume"]


class EndTable(Message):
    """Organiser only. Ends a table that has no result, and with `winners` gives it one."""

    type: Literal["end_table"]
    table: int
    winners: Annotated[list[int], MaxLen(6)] = field(default_factory=list)
    """The winning seats, counted from 1."""


class SetVoid(Message):
    """Organiser only. A void game counts for nothing."""

    type: Literal["void"]
    table: int
    void: bool = True


class Assign(Message):
    """Organiser only. Sends everyone to a lesson, a puzzle or the lab. Null ends the task."""

    type: Literal["assign"]
    address: Annotated[str, MaxLen(100)] | None
    """`/learn/GAME/NAME`, `/puzzle/N`, `/puzzle/GAME/N` or `/lab`."""


#: The commands that a member may send. All others are for an organiser alone.
ForMembers = Join | Release | RemoveMember | SetAbsent | Play | FinishTask
#: The commands that open no room.
WithoutRooms = (
    Join
    | Release
    | RemoveMember
    | SetAbsent
    | FinishTask
    | AddNames
    | RenameMember
    | SetOrganiser
    | ConfigureGroup
    | NewSeason
    | EndEvent
    | PauseAll
    | ResumeAll
    | EndTable
    | SetVoid
    | Assign
)
Command = WithoutRooms | Play | StartEvent | NextRound

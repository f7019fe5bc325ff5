"""What a group is. It never changes: every step returns the next one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from hexhall.groups.table import Result, Table
from hexhall.rooms import Ground, RefusalError
from hexhall.rooms.commands import Options
from hexhall.rooms.refusals import conflict
from hexhall.time_rules import ClockRule

Offer = Literal["listed", "released"]


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    #: Whose device they play on. Several members can share one.
    guest: str | None = None
    #: Why anyone with the code may pick this name: it is on the list, or an organiser released it.
    offer: Offer | None = None
    organiser: bool = False
    absent: bool = False
    #: The guest who joined under this name, until it is picked by another or put on the list.
    typed_by: str | None = None
    #: If it is on the organiser's list, how many tables the group had when it was last picked.
    picked_after: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    #: Its place among the season's events, from 1.
    number: int
    game: str
    options: Options
    turn_seconds: int | None
    hints: bool
    #: The seats at a full table.
    size: int
    rounds: int
    round: int = 0
    #: The members in a random order, with late arrivals at the end.
    draw: tuple[int, ...] = ()
    all_play_all: bool = False
    clock: ClockRule | None = None


@dataclass(frozen=True, slots=True)
class Task:
    """A lesson, a puzzle or the lab, to which everyone has been sent."""

    id: int
    address: str
    #: Whether it was set during a pause, and ends with it. If not, running games come first.
    interrupts: bool
    finished: frozenset[int] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Group:
    """Each command that changes it raises the version by one. A game's end does not."""

    code: str
    version: int = 1
    name: str
    #: The guest who made it, or who has inherited it.
    founder: str
    members: tuple[Member, ...] = ()
    members_made: int = 0
    locked: bool = False
    ratings_hidden: bool = False
    season: int = 1
    #: This season's tables, in the order of their ids.
    tables: tuple[Table, ...] = ()
    tables_made: int = 0
    event: Event | None = None
    #: This season's events that have ended with a result, the latest first.
    past_events: tuple[Event, ...] = ()
    paused: bool = False
    task: Task | None = None

    @cached_property
    def by_id(self) -> dict[int, Member]:
        return {member.id: member for member in self.members}

    @cached_property
    def by_device(self) -> dict[str, list[Member]]:
        devices: dict[str, list[Member]] = {}
        for member in self.members:
            if member.guest:
                devices.setdefault(member.guest, []).append(member)
        return devices

    @cached_property
    def organisers(self) -> frozenset[str]:
        shared = (member.guest for member in self.members if member.organiser and member.guest)
        return frozenset([self.founder, *shared])

    @cached_property
    def insiders(self) -> frozenset[str]:
        """The guests who see names and results."""
        return frozenset([self.founder, *self.by_device])

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The guests whose erasure changes the group."""
        return self.insiders.union(m.typed_by for m in self.members if m.typed_by)

    @cached_property
    def on_offer(self) -> list[Member]:
        """A lock hides the class list, but not a name that an organiser has released since."""
        kinds = ("released",) if self.locked else ("released", "listed")
        return [member for member in self.members if member.offer in kinds]

    @cached_property
    def unsettled(self) -> list[Table]:
        """The tables whose rooms are still playing, though an organiser may have ended them."""
        return [table for table in self.tables if table.played is None]

    @cached_property
    def open_tables(self) -> list[Table]:
        return [table for table in self.unsettled if table.is_open]

    @cached_property
    def round_tables(self) -> list[Table]:
        event = self.event
        return [t for t in self.tables_of(event) if t.round == event.round] if event else []

    @cached_property
    def labels(self) -> dict[int, str]:
        """The members' names by id. A name that several share is followed by the id."""
        counts = Counter(member.name.lower() for member in self.members)
        return {
            m.id: f"{m.name} ({m.id})" if counts[m.name.lower()] > 1 else m.name
            for m in self.members
        }

    def tables_of(self, event: Event) -> list[Table]:
        return [table for table in self.tables if table.event == event.number]

    def member(self, number: int) -> Member:
        if number not in self.by_id:
            raise conflict("no_such_member", "The group has no such member.")
        return self.by_id[number]

    def table(self, number: int) -> Table:
        for table in self.tables:
            if table.id == number:
                return table
        raise conflict("no_such_table", "This season has no such table.")

    def with_members(self, changed: Iterable[Member]) -> Self:
        members = self.by_id | {member.id: member for member in changed}
        made = max([self.members_made, *members])
        return replace(self, members=tuple(members.values()), members_made=made)

    def with_tables(self, changed: Iterable[Table]) -> Self:
        tables = {table.id: table for table in (*self.tables, *changed)}
        made = max([self.tables_made, *tables])
        return replace(self, tables=tuple(tables.values()), tables_made=made)

    def with_played(self, results: Mapping[str, Result]) -> Self:
        """Takes in how games ended, by their ids. Hearing of one again changes nothing."""
        ended = [
            replace(t, played=results[t.game_id]) for t in self.unsettled if t.game_id in results
        ]
        return self.with_tables(ended) if ended else self


def no_such_group() -> RefusalError:
    return RefusalError(Ground.UNKNOWN, "no_such_group", "There is no group with this code.")

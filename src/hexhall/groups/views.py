"""A group as its guests see it."""

from collections.abc import Collection
from dataclasses import dataclass

from hexhall.groups import rights
from hexhall.groups.group import Event, Group, Member
from hexhall.groups.ranking import Place, ranking
from hexhall.groups.redirects import Redirect, redirects_of
from hexhall.groups.standings import GameRecord, Rival, Standings, head_to_head, in_order
from hexhall.groups.table import Seating, Table
from hexhall.rooms.commands import Options
from hexhall.time_rules import ClockRule

_RECENT_GAMES = 20
_GAMES_OF_A_MEMBER = 100


@dataclass(slots=True)
class MemberView:
    id: int
    name: str
    games: int
    wins: int
    records: dict[str, GameRecord]
    """Their season in each game, by the game's name."""
    device: int | None
    """The id of the first member on their device. Null if they have none."""
    away: bool
    absent: bool
    organiser: bool
    offered: bool
    """Whether the name can be picked with the code."""
    typed: bool
    """Whether they joined by typing the name. If not, leaving puts it back on the list."""


@dataclass(slots=True)
class NameView:
    id: int
    name: str


@dataclass(slots=True)
class TableView:
    id: int
    room: str
    game: str
    options: dict[str, int | bool]
    """Its room's. Empty for a table that an earlier hexhall stored."""
    members: Seating
    """By seat. Null is a bot, and an id that `members` lacks is someone who has left."""
    round: int | None
    open: bool
    ranks: tuple[int | None, ...]
    """By seat, once it has a result. Null is a forfeit."""
    ended_at: float | None
    """In seconds since 1970."""
    rated: bool
    ruled: bool
    """Whether an organiser gave the result."""
    void: bool
    game_id: str | None
    """If it was played to its end, its id under `/api/games`."""


@dataclass(slots=True)
class EventView:
    number: int
    game: str
    options: Options
    turn_seconds: int | None
    clock: ClockRule | None
    size: int
    """The seats at a full table."""
    all_play_all: bool
    round: int
    rounds: int
    tables: list[TableView]
    """This round's tables. Empty once the event has ended."""
    ranking: list[Place]


@dataclass(slots=True)
class TaskView:
    id: int
    address: str
    finished: list[int]


@dataclass(slots=True)
class GroupView:
    """Whoever is neither a member nor an organiser sees no results, and only the `free_names`."""

    code: str
    version: int
    name: str
    me: int | None
    mine: list[int]
    """All the members on my device."""
    is_organiser: bool
    locked: bool
    free_names: list[NameView]
    """The names that I can pick. If two members share one, each is followed by its id."""
    members: list[MemberView]
    season: int
    ratings_hidden: bool
    paused: bool
    event: EventView | None
    last_event: EventView | None
    """Between events, the season's latest event that has a result."""
    games: list[TableView]
    """The games that are being played outside any event."""
    recent: list[TableView]
    """The latest results, the newest first."""
    task: TaskView | None
    call: Redirect
    """Where my device should go."""


@dataclass(slots=True)
class MemberSeason:
    rivals: list[Rival]
    games: list[TableView]
    """The latest 100, the newest first."""


class GroupViews:
    """The views of one state of a group. The parts that are the same for everyone are built once.

    The group's `earlier` views pass on their standings, and must not be used afterwards.
    """

    def __init__(
        self, group: Group, present: Collection[str] = (), earlier: "GroupViews | None" = None
    ) -> None:
        self.group = group
        self._standings: Standings = earlier._standings if earlier else Standings()
        self._standings.update(group.tables)
        self.members = [self._member(member, present) for member in group.members]
        latest = group.event or next(iter(group.past_events), None)
        self._event = event_view(group, latest) if latest else None
        self._games = [table_view(table) for table in group.open_tables if table.event is None]
        self._recent = _latest(group.tables, _RECENT_GAMES)
        self._redirects, task = redirects_of(group), group.task
        self._task = TaskView(task.id, task.address, sorted(task.finished)) if task else None

    def of(self, guest: str) -> GroupView:
        group = self.group
        is_inside, mine = guest in group.insiders, group.by_device.get(guest, [])
        event = self._event if is_inside else None
        return GroupView(
            code=group.code,
            # Each game's end counts too, so that of two views the later has the higher version.
            version=group.version + group.tables_made - len(group.unsettled),
            name=group.name,
            me=mine[0].id if mine else None,
            mine=[member.id for member in mine],
            is_organiser=guest in group.organisers,
            locked=group.locked,
            free_names=[
                NameView(m.id, group.labels[m.id]) for m in rights.pickable_by(group, guest)
            ],
            members=self.members if is_inside else [],
            season=group.season,
            ratings_hidden=group.ratings_hidden,
            paused=group.paused,
            event=event if group.event else None,
            last_event=None if group.event else event,
            games=self._games if is_inside else [],
            recent=self._recent if is_inside else [],
            task=self._task if is_inside else None,
            call=self._redirects.get(guest, Redirect()),
        )

    def _member(self, member: Member, present: Collection[str]) -> MemberView:
        group = self.group
        records = self._standings.of(member.id, not group.ratings_hidden)
        return MemberView(
            id=member.id,
            name=member.name,
            games=sum(record.games for record in records.values()),
            wins=sum(record.wins for record in records.values()),
            records=records,
            device=group.by_device[member.guest][0].id if member.guest else None,
            away=member.guest is not None and member.guest not in present,
            absent=member.absent,
            organiser=member.organiser or member.guest == group.founder,
            offered=member.offer is not None,
            typed=member.typed_by is not None,
        )


def member_season(group: Group, member: int) -> MemberSeason:
    group.member(member)
    theirs = [table for table in group.tables if member in table.members]
    return MemberSeason(head_to_head(theirs, member), _latest(theirs, _GAMES_OF_A_MEMBER))


def table_view(table: Table) -> TableView:
    result = table.result
    return TableView(
        id=table.id,
        room=table.room,
        game=table.game,
        options=table.options,
        members=table.members,
        round=table.round,
        open=table.is_open,
        ranks=result.ranks if result else (),
        ended_at=result.at if result else None,
        rated=result is not None and result.rated,
        ruled=result is not None and result is table.ruling,
        void=table.void,
        game_id=table.game_id if table.played and table.played.ranks else None,
    )


def _latest(tables: Collection[Table], most: int) -> list[TableView]:
    return [table_view(table) for table in reversed(in_order(tables)[-most:])]


def season_events(group: Group) -> list[EventView]:
    """This season's events, the latest first."""
    return [event_view(group, event) for event in (group.event, *group.past_events) if event]


def event_view(group: Group, event: Event) -> EventView:
    return EventView(
        number=event.number,
        game=event.game,
        options=event.options,
        turn_seconds=event.turn_seconds,
        clock=event.clock,
        size=event.size,
        all_play_all=event.all_play_all,
        round=event.round,
        rounds=event.rounds,
        tables=[table_view(table) for table in group.round_tables if event is group.event],
        ranking=ranking(group.tables_of(event), group.by_id),
    )

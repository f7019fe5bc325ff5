"""A group's games: opening their rooms, ending them, and what each room is told."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hexhall.groups import commands as c
from hexhall.groups import limits, rights
from hexhall.groups.group import Group, Member
from hexhall.groups.table import Result, Seating, Table
from hexhall.rooms import NewRoom, Room
from hexhall.rooms.access.access import Reservation
from hexhall.rooms.access.codes import new_code
from hexhall.rooms.access.reserved import Holder, Orders, open_table
from hexhall.rooms.refusals import conflict, invalid


class GroupStep(NamedTuple):
    """A group's next version, and the rooms that are to be stored with it."""

    group: Group
    rooms: Sequence[Room] = ()


def start_game(group: Group, guest: str, command: c.Play, now: float, rng: Random) -> GroupStep:
    """Starts one game outside any event."""
    members = [group.member(number) for number in command.members]
    if len(set(command.members)) < len(members):
        raise invalid("bad_setup", "A member can have only one seat.")
    if group.event and guest not in group.organisers:
        raise conflict("event_running", "An event is going on.")
    if busy := [table for table in group.open_tables if {*table.members} & {*command.members}]:
        if command.after and {*busy[0].members} == {*command.members}:
            return GroupStep(group)
        raise conflict("still_playing", "One of them has a game of the group's to finish first.")
    if group.paused:
        raise conflict("paused", "The group's organiser has paused every table.")
    host = _host(group, guest, members, command)
    if len(command.handicaps) > len(members):
        raise invalid("bad_handicap", "There are more handicaps than seats.")
    seats = list(zip(members, [*command.handicaps, *[0] * len(members)], strict=False))
    if command.shuffle:
        rng.shuffle(seats)
    plan = NewRoom(
        command.game,
        options=command.options,
        turn_seconds=command.turn_seconds,
        clock=command.clock,
        handicaps=[handicap for _, handicap in seats],
        stake=command.stake,
    )
    devices = [(command.online and member.guest) or host for member, _ in seats]
    holders = [
        Holder(device, member.name) for device, (member, _) in zip(devices, seats, strict=True)
    ]
    reservation = Reservation(group.code, in_event=False)
    room = open_table(new_code(rng), plan, holders, reservation, host, now, rng)
    table = table_for(room, group.tables_made + 1, tuple(member.id for member, _ in seats))
    table = replace(table, host=host, one_screen=not command.online)
    return opened(group, [table], [room.with_settings(hints=command.hints)])


def _host(group: Group, guest: str, members: Sequence[Member], command: c.Play) -> str:
    """The room's host, on whose screen those with no device play."""
    earlier = group.table(command.after).host if command.after and command.online else None
    if earlier and earlier in group.organisers:
        return earlier
    needs_organiser = any(member.guest is None for member in members)
    return group.founder if needs_organiser and guest not in group.organisers else guest


def table_for(room: Room, number: int, members: Seating) -> Table:
    game, options, game_id = room.record.game, room.record.options, str(room.game.id)
    return Table(
        id=number, room=room.code, game_id=game_id, game=game, options=options, members=members
    )


def opened(group: Group, tables: Sequence[Table], rooms: Sequence[Room]) -> GroupStep:
    if len(group.tables) + len(tables) > limits.GAMES_A_SEASON:
        message = f"A season has at most {limits.GAMES_A_SEASON:,} games. Begin a new one."
        raise conflict("season_full", message)
    return GroupStep(group.with_tables(tables), rooms)


def end_table(group: Group, command: c.EndTable, now: float) -> Group:
    """The seats that do not win share the next rank."""
    table, winners = group.table(command.table), set(command.winners)
    seats = range(1, len(table.members) + 1)
    if not winners <= set(seats):
        raise invalid("no_such_seat", f"The seats are numbered 1 to {len(seats)}.")
    if table.result:
        raise conflict("table_over", "That table has its result.")
    if not (winners or table.is_open):
        return group
    ranks = tuple(1 if seat in winners else len(winners) + 1 for seat in seats if winners)
    return group.with_tables([replace(table, ruling=Result(ranks, now))])


def set_void(group: Group, command: c.SetVoid) -> Group:
    table = group.table(command.table)
    if not table.result:
        raise conflict("no_result", "That table has no result.")
    return group.with_tables([replace(table, void=command.void)])


def holders_of(group: Group, table: Table) -> tuple[Holder | None, ...]:
    """By seat. None is a bot, for a member who is gone, or has no device and is not on offer."""

    def holder(member: Member) -> Holder | None:
        device = rights.device_for(group, table, member)
        return Holder(device, member.name) if device or member.offer else None

    members = (group.by_id.get(number or 0) for number in table.members)
    return tuple(holder(member) if member else None for member in members)


def orders_for(group: Group, table: Table) -> Orders:
    """A game on one screen ends if that device leaves the group."""
    is_ended = table.ruling is not None or (table.one_screen and table.host not in group.insiders)
    holders = holders_of(group, table)
    return Orders(group.version, holders, group.organisers, group.paused, is_ended)

"""The statements that write and delete groups."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from hexhall.groups import Group
from hexhall.rooms import Room
from hexhall.storage.deleting import drop_rooms
from hexhall.storage.errors import VersionConflictError
from hexhall.storage.groups.erasure import erase_everyone, erase_members
from hexhall.storage.groups.seats import reseat
from hexhall.storage.groups.state import write_group, write_table
from hexhall.storage.rooms.changes import add_guests, add_room, take_key
from hexhall.storage.tables import EXPIRED, group_guests, group_results, group_tables, groups, rooms


def add_group(connection: Connection, group: Group, now: float) -> None:
    placeholder = {"version": 0, "phase": EXPIRED, "state": "{}", "updated_at": now}
    take_key(connection, rooms, {"code": group.code, **placeholder})
    connection.execute(groups.insert(), {"code": group.code, **_state(group, now)})
    add_guests(connection, group_guests, group.code, group.mentioned)


def update_group(
    connection: Connection, before: Group, group: Group, opened: Sequence[Room], now: float
) -> None:
    """A round's rooms are stored with the round, so that a crash leaves all of them or none."""
    code = group.code
    built_on = groups.update().where(groups.c.code == code, groups.c.version == before.version)
    if not connection.execute(built_on, _state(group, now)).rowcount:
        raise VersionConflictError
    for room in opened:
        add_room(connection, room, now)
    if group.tables is not before.tables:
        _write_tables(connection, before, group)
    add_guests(connection, group_guests, code, group.mentioned - before.mentioned)
    if gone := before.mentioned - group.mentioned:
        theirs = group_guests.c.code == code, group_guests.c.guest_id.in_(gone)
        connection.execute(group_guests.delete().where(*theirs))
    if removed := before.by_id.keys() - group.by_id.keys():
        erase_members(connection, group, removed, now)
    if group.members is not before.members or group.founder != before.founder:
        reseat(connection, before, group, now)


def drop_group(connection: Connection, code: str, version: int | None, now: float) -> None:
    """Its finished games stay with their players, with no names. No version stands for any."""
    stored = connection.scalar(
        select(groups.c.version).where(groups.c.code == code).with_for_update()
    )
    if version not in (None, stored):
        raise VersionConflictError
    erase_everyone(connection, code, now)
    ids = select(group_tables.c.game_id).where(group_tables.c.code == code)
    connection.execute(group_results.delete().where(group_results.c.game_id.in_(ids)))
    for part in (group_tables, group_guests, groups):
        connection.execute(part.delete().where(part.c.code == code))
    drop_rooms(connection, [code], now)


def _state(group: Group, now: float) -> dict[str, object]:
    return {"version": group.version, "state": write_group(group), "updated_at": now}


def _write_tables(connection: Connection, before: Group, group: Group) -> None:
    known, new = {table.id: table for table in before.tables}, []
    for table in group.tables:
        if table is known.get(table.id):
            continue
        row = {"version": group.version, "state": write_table(table)}
        if table.id in known:
            own = group_tables.update().where(group_tables.c.game_id == table.game_id)
            connection.execute(own, row)
        else:
            new.append(row | {"game_id": table.game_id, "code": group.code, "season": group.season})
    if new:
        connection.execute(group_tables.insert(), new)

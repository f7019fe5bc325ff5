"""Changing who holds a table's seats, in the transaction that changes its group."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, select

from hexhall.groups import Group, Table, orders_for
from hexhall.groups.play import holders_of
from hexhall.rooms import Moment, Phase, follow, snapshot
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.rooms.changes import Update, update_rooms
from hexhall.storage.tables import ROOMS, rooms, uptime


def reseat(connection: Connection, before: Group, group: Group, now: float) -> None:
    """So a seat in a running game is always the group's word, and a move need not ask the group."""
    for table in sorted(group.unsettled, key=lambda table: table.room):
        is_moved = holders_of(before, table) != holders_of(group, table)
        if is_moved or table.host in before.organisers - group.organisers:
            make_follow(connection, group, table, now)


def make_follow(connection: Connection, group: Group, table: Table, now: float) -> bool:
    """Makes the table's room follow the group. False if its game has just ended."""
    own_rooms(connection, group.code, [table])
    row = connection.execute(ROOMS.where(rooms.c.game_id == table.game_id)).first()
    with suppress(DamagedError):
        with undamaged(f"room {table.room}"):
            room = snapshot.read(row.state, row.record) if row else None
        if room and room.phase is Phase.PLAYING:
            downtime = connection.execute(select(uptime.c.downtime)).scalar_one()
            # Who is there is not known here, and being away would pass for consent to an undo.
            moment = Moment(now, 0.0, dict.fromkeys(room.people, ""), downtime=downtime)
            after = follow(room, orders_for(group, table), moment)
            update_rooms(connection, [Update(room, after, now)])
            return True
    return False


def own_rooms(connection: Connection, group: str, tables: Collection[Table]) -> list[str]:
    """Locks those that are still the group's. An expired room's code may have gone to another."""
    own = select(rooms.c.code).where(
        rooms.c.code.in_([table.room for table in tables]),
        rooms.c.game_id.in_([table.game_id for table in tables])
        | rooms.c.state.contains(f'"group":"{group}"'),
    )
    return list(connection.scalars(own.order_by(rooms.c.code).with_for_update()))

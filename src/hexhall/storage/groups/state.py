"""A group as the text of its rows, and reading it back from them."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, select

from hexhall import codec
from hexhall.groups import Group, Result, Table
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.tables import group_results, group_tables, groups

_TABLES = select(group_tables.c.state, group_results.c.result).select_from(
    group_tables.outerjoin(group_results)
)


def write_group(group: Group) -> str:
    return codec.dumps(replace(group, tables=()))


def write_table(table: Table) -> str:
    return codec.dumps(replace(table, played=None))


def read_outline(code: str, text: str) -> Group:
    """Without its tables. Raises DamagedError."""
    with undamaged(f"group {code}"):
        return codec.loads(Group, text)


def read_tables(connection: Connection, code: str, *which: ColumnElement[bool]) -> list[Table]:
    """In the order of their ids. A damaged row is left out."""
    tables = []
    for state, result in connection.execute(_TABLES.where(group_tables.c.code == code, *which)):
        with suppress(DamagedError), undamaged(f"a table of group {code}"):
            played = codec.loads(Result, result) if result else None
            tables.append(replace(codec.loads(Table, state), played=played))
    return sorted(tables, key=lambda table: table.id)


def read_group(connection: Connection, code: str, known: Group | None) -> Group | None:
    """Reads only what is newer than `known`, and gives that back if nothing is."""
    group, version = known, select(groups.c.version).where(groups.c.code == code)
    # On PostgreSQL each query may see a later commit, so it goes on until the version holds still.
    while (stored := connection.scalar(version)) and not (group and group.version == stored):
        if row := connection.execute(select(groups).where(groups.c.code == code)).first():
            earlier, group = group, replace(read_outline(code, row.state), version=row.version)
            which = [group_tables.c.season == group.season]
            if earlier and earlier.season == group.season and earlier.version < group.version:
                group = replace(group, tables=earlier.tables)
                which.append(group_tables.c.version > earlier.version)
            group = group.with_tables(read_tables(connection, code, *which))
    return _with_results(connection, group) if stored and group else None


def _with_results(connection: Connection, group: Group) -> Group:
    if not (awaited := [table.game_id for table in group.unsettled]):
        return group
    rows = connection.execute(select(group_results).where(group_results.c.game_id.in_(awaited)))
    with undamaged(f"group {group.code}"):
        return group.with_played({game: codec.loads(Result, text) for game, text in rows})

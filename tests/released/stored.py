"""The databases that releases made."""

import json
import shutil
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from hexhall.storage import migrations
from hexhall.storage.database.dialects import read_url

RELEASED = Path(__file__).parent
FORMAT_1 = RELEASED / "format-1"
RECORDS = [FORMAT_1 / "records.jsonl", *sorted(RELEASED.glob("records-*.jsonl"))]


def lines_of(name):
    return [json.loads(line) for line in (RELEASED / name).read_text().splitlines()]


def holds(found, stored):
    """Whether all that was stored is there. A later version may say more."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], part) for key, part in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


def opened_as(database, stored, folder):
    """The URL of a copy of a stored SQLite file, in the same kind of database as `database`."""
    copy = f"sqlite:///{shutil.copy(stored, folder)}"
    return copy if database.startswith("sqlite") else _in_postgres(copy, database)


def _in_postgres(source, target):
    """The same rows in PostgreSQL's tables of the same format."""
    old, new = create_engine(source), create_engine(read_url(target))
    with old.connect() as reading, new.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", next(iter(migrations.__path__)))
        version = reading.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        command.upgrade(config, version)
        (tables := MetaData()).reflect(reading)
        for table in tables.sorted_tables:
            rows = [dict(row) for row in reading.execute(table.select()).mappings()]
            if rows and table.name != "alembic_version":
                writing.execute(table.delete())
                writing.execute(table.insert(), rows)
    old.dispose()
    new.dispose()
    return target

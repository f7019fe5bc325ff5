"""Saved analysis boards.

A caller chooses an analysis's id, so a deleted one leaves an empty row at version 0. Nobody else
can then save another under its link.
"""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import IntegrityError

from hexhall.rooms.seats.seat import NOBODY
from hexhall.storage.database.database import LAST, Database
from hexhall.storage.errors import TooManyKeptError, VersionConflictError
from hexhall.storage.tables import analyses, guests

_EMPTY = {"version": 0, "tree": "", "summary": "", "updated_at": 0.0}
_IS_KEPT = analyses.c.version > 0


class SavedAnalysis(NamedTuple):
    id: str
    guest_id: str
    version: int
    #: Both are JSON.
    tree: str
    summary: str
    updated_at: float


class AnalysisStore:
    """Every method may raise StoreError."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, analysis: str) -> SavedAnalysis | None:
        query = select(analyses).where(analyses.c.id == analysis, _IS_KEPT)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return SavedAnalysis(*row) if row else None

    async def listed(self, guest: str) -> list[tuple[str, int, str, float]]:
        """Each one's id, version, summary and time, the latest first."""
        query = select(analyses.c.id, analyses.c.version, analyses.c.summary, analyses.c.updated_at)
        query = query.where(analyses.c.guest_id == guest, _IS_KEPT)
        query = query.order_by(analyses.c.updated_at.desc())
        return await self._database.read(lambda c: list(c.execute(query).tuples()))

    async def save(self, saved: SavedAnalysis, most: int) -> None:
        """Raises VersionConflictError unless the store holds the version before, as its owner's.

        Raises TooManyKeptError for a new one, if its guest has the `most` already.
        """

        def change(connection: Connection) -> None:
            owner, mine = saved.guest_id, analyses.c.guest_id == saved.guest_id
            # One guest's saves take turns, with each other and with the guest's erasure.
            connection.execute(select(guests.c.id).where(guests.c.id == owner).with_for_update())
            same = analyses.c.id == saved.id
            if saved.version > 1:
                earlier = analyses.update().where(
                    same, mine, analyses.c.version == saved.version - 1
                )
                if not connection.execute(earlier, saved._asdict()).rowcount:
                    raise VersionConflictError
                return
            connection.execute(analyses.delete().where(same, mine, ~_IS_KEPT))
            if connection.scalar(select(analyses.c.id).where(same)):
                raise VersionConflictError
            if connection.execute(select(func.count()).where(mine, _IS_KEPT)).scalar_one() >= most:
                raise TooManyKeptError
            connection.execute(analyses.insert(), saved._asdict())

        await self._database.write(change, LAST + saved.id)

    async def delete(self, analysis: str, guest: str) -> bool:
        """False if the guest has none of that id."""
        own = analyses.update().where(analyses.c.id == analysis, analyses.c.guest_id == guest)
        emptied = own.where(_IS_KEPT).values(_EMPTY)
        return await self._database.erase(
            lambda c: c.execute(emptied).rowcount > 0, LAST + analysis
        )


def disown_analyses(connection: Connection, guest: str) -> None:
    """Empties them all, and passes their ids to a guest whom no token belongs to."""
    theirs = analyses.c.guest_id == guest
    if not connection.scalar(select(analyses.c.id).where(theirs).limit(1)):
        return
    nobody = {"id": NOBODY, "token_hash": "", "name": "", "created_at": 0.0}
    with suppress(IntegrityError), connection.begin_nested():
        connection.execute(guests.insert(), nobody)
    connection.execute(analyses.update().where(theirs).values(guest_id=NOBODY, **_EMPTY))

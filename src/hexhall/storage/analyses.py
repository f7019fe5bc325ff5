"""Saved analysis boards."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from hexhall.storage.database import LAST, Database
from hexhall.storage.errors import TooManyKeptError, VersionConflictError
from hexhall.storage.tables import analyses, guests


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
        query = select(analyses).where(analyses.c.id == analysis)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return SavedAnalysis(*row) if row else None

    async def listed(self, guest: str) -> list[tuple[str, str, float]]:
        """Each one's id, summary and time, the latest first."""
        query = select(analyses.c.id, analyses.c.summary, analyses.c.updated_at)
        query = query.where(analyses.c.guest_id == guest).order_by(analyses.c.updated_at.desc())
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
            if connection.scalar(select(analyses.c.id).where(same)):
                raise VersionConflictError
            if connection.execute(select(func.count()).where(mine)).scalar_one() >= most:
                raise TooManyKeptError
            connection.execute(analyses.insert(), saved._asdict())

        await self._database.write(change, LAST + saved.id)

    async def delete(self, analysis: str, guest: str) -> bool:
        """False if the guest has none of that id."""
        own = analyses.delete().where(analyses.c.id == analysis, analyses.c.guest_id == guest)
        return await self._database.write(lambda c: c.execute(own).rowcount > 0, LAST + analysis)

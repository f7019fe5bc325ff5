"""The mark of a game that was played with no server."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("games", sa.Column("offline", sa.Boolean))

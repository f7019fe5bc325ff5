"""Clocks that run with nobody there, and saved analysis boards."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("wake_at", sa.Double))
    op.create_index("rooms_by_wake_at", "rooms", ["wake_at"])
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seen_at": 0.0, "downtime": 0.0}])
    op.create_table(
        "analyses",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("tree", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("analyses_by_guest", "analyses", ["guest_id"])

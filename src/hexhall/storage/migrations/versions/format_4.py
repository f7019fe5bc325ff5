"""Groups, their guests, their tables and those tables' results."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("code", sa.String(8), sa.ForeignKey("rooms.code"), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "group_guests",
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), primary_key=True),
        sa.Column("code", sa.String(8), sa.ForeignKey("groups.code"), primary_key=True),
    )
    op.create_index("group_guests_by_group", "group_guests", ["code"])
    op.create_table(
        "group_tables",
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(8), sa.ForeignKey("groups.code"), nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("group_tables_by_version", "group_tables", ["code", "version"])
    op.create_table(
        "group_results",
        sa.Column(
            "game_id", sa.String(32), sa.ForeignKey("group_tables.game_id"), primary_key=True
        ),
        sa.Column("result", sa.Text, nullable=False),
    )

"""Guests, games, rooms, and the servers that attend them."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "guests",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), primary_key=True),
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
    )
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("phase", sa.String(8), nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id")),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("rooms_by_phase", "rooms", ["phase"])
    op.create_table(
        "listings",
        sa.Column("code", sa.String(8), sa.ForeignKey("rooms.code"), primary_key=True),
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), primary_key=True),
    )
    op.create_index("listings_by_guest", "listings", ["guest_id"])
    op.create_table(
        "servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "reports",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("server_id", sa.String(32), primary_key=True),
        sa.Column("report", sa.Text, nullable=False),
    )

"""The tables as they are today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

#: The phase of a room whose row only keeps its code from being reused.
EXPIRED = "expired"

guests = Table(
    "guests",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

#: A game is its JSON record. It outlives the room that played it.
games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("record", Text, nullable=False),
    # Finished or imported. Only then can anyone read it by its id.
    Column("closed", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
)

#: Who has had a seat in a game, or imported it.
players = Table(
    "players",
    metadata,
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("phase", String(8), nullable=False),
    Column("state", Text, nullable=False),
    Column("game_id", ForeignKey("games.id")),
    Column("updated_at", Double, nullable=False),
    Index("rooms_by_phase", "phase"),
)

#: The unfinished rooms on each guest's home page.
listings = Table(
    "listings",
    metadata,
    Column("code", ForeignKey("rooms.code"), primary_key=True),
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Index("listings_by_guest", "guest_id"),
)

#: The servers that share a PostgreSQL database, with the time of each one's last heartbeat.
servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

#: What each of them sees of who is in a room.
reports = Table(
    "reports",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("server_id", String(32), primary_key=True),
    Column("report", Text, nullable=False),
)

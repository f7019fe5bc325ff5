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
    select,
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
    # A JSON list of the page's marks, such as the lessons that are done.
    Column("progress", Text),
    # To within some minutes. Null until they are first noted.
    Column("seen_at", Double),
)

#: The tokens that device links have given, beside each guest's first.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("guest_id", ForeignKey("guests.id"), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("devices_by_guest", "guest_id"),
)

#: The tokens of erased guests and removed devices, so that their browsers learn to forget them.
erased_tokens = Table(
    "erased_tokens",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("erased_at", Double, nullable=False),
    Index("erased_tokens_by_age", "erased_at"),
)

device_links = Table(
    "device_links",
    metadata,
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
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
    # The room that played it.
    Column("room_code", String(8)),
    # Once it is finished, a JSON object of the moves that hints suggested, by ply.
    Column("hints", Text),
    # True if it ended on a device, with no server.
    Column("offline", Boolean),
    Index("games_by_room", "room_code"),
)

#: Who played each finished game, as `rooms.Player`. A game's rows are written once, as it ends.
results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    # The order of the game's rows.
    Column("place", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("kind", String(8), nullable=False),
    Column("number", Integer, nullable=False),
    Column("guest_id", ForeignKey("guests.id")),
    Column("name", Text, nullable=False),
    Column("level", String(32)),
    Column("resigned", Boolean, nullable=False),
    # A JSON list.
    Column("plies", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("main", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Index("results_by_guest", "guest_id"),
)

#: Who has a game on their list: they had a seat in it or imported it, and have not deleted it.
players = Table(
    "players",
    metadata,
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Index("players_by_game", "game_id"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("phase", String(8), nullable=False),
    # As `rooms.snapshot` writes it.
    Column("state", Text, nullable=False),
    Column("game_id", ForeignKey("games.id")),
    Column("updated_at", Double, nullable=False),
    # `rooms.wake_at`: in uptime, when a clock runs out or a bot under one is to move.
    Column("wake_at", Double),
    Index("rooms_by_wake_at", "wake_at"),
    Index("rooms_by_phase", "phase"),
    Index("rooms_by_game", "game_id"),
)

#: The rows from which rooms are read. Once a game has begun, its record is not in the snapshot.
ROOMS = (
    select(rooms.c.code, rooms.c.state, games.c.record, rooms.c.updated_at)
    .select_from(rooms.outerjoin(games))
    .where(rooms.c.phase != EXPIRED)
)

#: One row: when a server last showed that it was running clocks, and for how long none has been.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

#: Saved analysis boards. Whoever has an id may read it.
analyses = Table(
    "analyses",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("guest_id", ForeignKey("guests.id"), nullable=False),
    Column("version", Integer, nullable=False),
    # The JSON of an `AnalysisTree`, and of the `Summary` that a list shows.
    Column("tree", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("analyses_by_guest", "guest_id"),
)

#: The rooms on each guest's home page.
listings = Table(
    "listings",
    metadata,
    Column("code", ForeignKey("rooms.code"), primary_key=True),
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Index("listings_by_guest", "guest_id"),
)

#: Each room's `Room.mentioned`, so that a guest can be erased from all of them.
mentions = Table(
    "mentions",
    metadata,
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Column("code", ForeignKey("rooms.code"), primary_key=True),
    Index("mentions_by_room", "code"),
)

#: A group's code is kept from rooms by an expired row of theirs. Its tables are apart.
groups = Table(
    "groups",
    metadata,
    Column("code", ForeignKey("rooms.code"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
)

#: Each group's `Group.mentioned`.
group_guests = Table(
    "group_guests",
    metadata,
    Column("guest_id", ForeignKey("guests.id"), primary_key=True),
    Column("code", ForeignKey("groups.code"), primary_key=True),
    Index("group_guests_by_group", "code"),
)

#: Each `groups.Table`, with the version of its group that last wrote it. It outlives its game.
group_tables = Table(
    "group_tables",
    metadata,
    Column("game_id", String(32), primary_key=True),
    Column("code", ForeignKey("groups.code"), nullable=False),
    Column("season", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("group_tables_by_version", "code", "version"),
)

#: How each table's game ended. A row is written once, in the transaction that ends the game.
group_results = Table(
    "group_results",
    metadata,
    Column("game_id", ForeignKey("group_tables.game_id"), primary_key=True),
    Column("result", Text, nullable=False),
)

#: The servers that share a PostgreSQL database, with the time of each one's last heartbeat.
servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

#: What each of them sees of who is in a room. The health check writes here too.
reports = Table(
    "reports",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("server_id", String(32), primary_key=True),
    Column("report", Text, nullable=False),
)

"""Guests, rooms, games and groups, kept in SQLite or PostgreSQL.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.storage.database.dialects import default_url
from hexhall.storage.deleting import Obstacle
from hexhall.storage.errors import (
    DamagedError,
    StoreError,
    TooManyKeptError,
    VersionConflictError,
    undamaged,
)
from hexhall.storage.groups.store import GroupStore
from hexhall.storage.guests import GuestStore, token_hash
from hexhall.storage.peers import News, Notification, Peers, Report
from hexhall.storage.store import Store

__all__ = [
    "DamagedError",
    "GroupStore",
    "GuestStore",
    "News",
    "Notification",
    "Obstacle",
    "Peers",
    "Report",
    "Store",
    "StoreError",
    "TooManyKeptError",
    "VersionConflictError",
    "default_url",
    "token_hash",
    "undamaged",
]

"""Guests, rooms and games, kept in SQLite or PostgreSQL.

Private: only what `hexhall` and `hexhall.bots` export is kept from one version to the next.
"""

from hexhall.storage.dialects import default_url
from hexhall.storage.errors import StoreError, VersionConflictError
from hexhall.storage.peers import News, Peers, Report
from hexhall.storage.state import Outline
from hexhall.storage.store import Store, token_hash

__all__ = [
    "News",
    "Outline",
    "Peers",
    "Report",
    "Store",
    "StoreError",
    "VersionConflictError",
    "default_url",
    "token_hash",
]

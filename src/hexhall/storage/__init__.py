"""Guests, rooms and games, kept in SQLite or PostgreSQL.

Private: only what `hexhall` and `hexhall.bots` export is kept from one version to the next.
"""

from hexhall.storage.dialects import default_url
from hexhall.storage.errors import StoreError, VersionConflictError
from hexhall.storage.guests import GuestStore, token_hash
from hexhall.storage.peers import News, Peers, Report
from hexhall.storage.results import ClosedGame
from hexhall.storage.state import Outline
from hexhall.storage.store import Store

__all__ = [
    "ClosedGame",
    "GuestStore",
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

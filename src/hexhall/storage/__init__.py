"""Guests, rooms and games, kept in a database."""

from hexhall.storage.database import default_url
from hexhall.storage.errors import StoreError, VersionConflictError
from hexhall.storage.store import Store, token_hash

__all__ = ["Store", "StoreError", "VersionConflictError", "default_url", "token_hash"]

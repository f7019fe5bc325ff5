"""What the store raises."""


class StoreError(Exception):
    """The database cannot be opened, read or written. Nothing was changed."""


class VersionConflictError(Exception):
    """Another writer changed the room first, or took its code."""


def store_error(error: Exception) -> StoreError:
    """The driver's own words, without the statement and its values."""
    return StoreError(str(getattr(error, "orig", None) or error))

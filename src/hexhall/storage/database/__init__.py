"""The database as such: opening, migrating, writing, copying and scrubbing it."""

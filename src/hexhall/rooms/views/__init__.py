"""A room as its guests are shown it."""

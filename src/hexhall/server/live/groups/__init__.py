"""The groups that are awake."""

"""The rows of groups and their tables."""

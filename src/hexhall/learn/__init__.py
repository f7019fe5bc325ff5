"""Lessons, puzzles, hints and review, as functions of a record."""

"""Lessons, puzzles, hints and review, as functions of a record.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

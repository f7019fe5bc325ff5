"""Lessons, puzzles, hints and review, as functions of a record.

Private: only what `hexhall` and `hexhall.bots` export is kept from one version to the next.
"""

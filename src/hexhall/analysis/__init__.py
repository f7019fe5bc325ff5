"""One resumable search of a position, and its report.

Private: programs call `analyse` and `solve` of `hexhall.bots`.
"""

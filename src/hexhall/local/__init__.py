"""The same rooms with no server, for the page's worker. The page stores, and keeps the time.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

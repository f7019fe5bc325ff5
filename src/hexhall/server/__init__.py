"""The web server: routes, sockets, timers and the pool of bot processes.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

"""The web server: routes, sockets, timers and the pool of bot processes.

Private: only what `hexhall` and `hexhall.bots` export is kept from one version to the next.
"""

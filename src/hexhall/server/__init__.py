"""The web server: routes, sockets, timers and the pool of bot processes."""

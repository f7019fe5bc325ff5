"""Prints what the build puts in `ROUTES`."""

from hexhall.calls import routes_for_page

print(routes_for_page())

"""Each call that stores nothing, declared once for the server and the device alike.

To add one, write a function under `@call` in one of these modules. Its route, its place in the
API's description, the page's types and the worker's dispatch all follow from `CALLS`.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

import json

from hexhall.calls import analysis_board, class_list, device_games, learning  # noqa: F401
from hexhall.calls.declaring import CALLS, CallSpec

__all__ = ["CALLS", "ROUTED", "CallSpec", "routes_for_page"]

#: Those that a server answers.
ROUTED = [spec for spec in CALLS.values() if spec.path]


def routes_for_page() -> str:
    """What the page's build puts in `ROUTES`, as JSON. `web/src/backend/calls.ts` reads it."""
    fields = ("method", "path", "body", "needs_token", "needs_server")
    return json.dumps({spec.name: {key: getattr(spec, key) for key in fields} for spec in ROUTED})

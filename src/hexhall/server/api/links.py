"""Links that other devices can open."""

import segno
from fastapi import Request

from hexhall.server.api.callers import services_of
from hexhall.server.api.messages import Link
from hexhall.server.ops.addresses import shared_origin


def shared_link(request: Request, path: str) -> Link:
    reached_at, port = request.scope["server"]
    base = shared_origin(services_of(request).settings, port, reached_at)
    if base is None:
        return Link(None, None)
    picture = segno.make_qr(base + path, error="m").svg_data_uri(light="#fff", omitsize=True)
    return Link(base + path, picture)

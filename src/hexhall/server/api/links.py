"""Links that other devices can open."""

import segno
from fastapi import Request

from hexhall.server.api.callers import run_throttled, services_of
from hexhall.server.api.messages import Link
from hexhall.server.ops.addresses import shared_origin


def origin_for(request: Request) -> str | None:
    """Where to send the caller's friends, or None if only this machine can connect."""
    reached_at, port = request.scope["server"]
    return shared_origin(services_of(request).settings, port, reached_at)


async def shared_link(request: Request, path: str) -> Link:
    base = origin_for(request)
    if base is None:
        return Link(None, None)
    return Link(base + path, await run_throttled(request, _qr, base + path))


def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)

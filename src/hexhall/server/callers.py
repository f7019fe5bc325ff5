"""Who is calling, which comes from the token alone, and at what address they found us."""

from dataclasses import dataclass
from typing import Annotated, Any

import segno
from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from hexhall.rooms import Guest
from hexhall.server.addresses import shared_origin
from hexhall.server.errors import Refusal
from hexhall.server.hall import Hall
from hexhall.server.messages import Link
from hexhall.server.quotas import address_of

#: For the API's description: any route may refuse.
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Nothing has changed."},
    503: {"model": Refusal, "description": "The database failed. Try again."},
}


@dataclass(frozen=True, slots=True)
class Identity:
    hall: Hall
    guest: Guest
    token: str
    address: str


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _identify(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Identity:
    hall, token = hall_of(request), bearer.credentials if bearer else ""
    return Identity(hall, await hall.guests.identify(token), token, address_of(request))


Caller = Annotated[Identity, Depends(_identify)]


def shared_link(request: Request, path: str) -> Link:
    reached_at, port = request.scope["server"]
    base = shared_origin(hall_of(request).settings, port, reached_at)
    if base is None:
        return Link(None, None)
    picture = segno.make_qr(base + path, error="m").svg_data_uri(light="#fff", omitsize=True)
    return Link(base + path, picture)

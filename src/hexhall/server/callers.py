"""Who is calling. That comes from the token alone."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from hexhall.rooms import Guest
from hexhall.server.errors import Refusal
from hexhall.server.hall import Hall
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

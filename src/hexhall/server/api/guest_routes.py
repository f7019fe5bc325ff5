"""The HTTP interface to guests."""

from fastapi import APIRouter, Depends, Request, Response

from hexhall.rooms import Guest
from hexhall.server.api.bodies import GuestName, ProgressChange
from hexhall.server.api.callers import Caller, CountedCaller, count_study, services_of
from hexhall.server.api.messages import Deleted, NewGuest
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.ops.quotas import address_of

router = APIRouter(responses=REFUSALS)

_COOKIE_PATH = "/api/guests/recover"
#: The longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * 86_400


@router.post("/api/guests")
async def add_guest(request: Request, body: GuestName | None = None) -> NewGuest:
    """Become a guest. Send the token from then on, as `Authorization: Bearer TOKEN`."""
    services, name = services_of(request), body.name if body else ""
    services.quotas.check_names(name)
    services.quotas.guests_by_address.spend(address_of(request))
    guest, token = await services.guests.add(name)
    return NewGuest(token, guest.id, guest.name)


@router.put("/api/guests/me")
async def rename_guest(caller: CountedCaller, body: GuestName) -> Guest:
    """Change the name under which I sit down from now on."""
    caller.services.quotas.check_names(body.name)
    return await caller.services.guests.rename(caller.guest.id, body.name)


@router.delete("/api/guests/me")
async def erase_guest(request: Request, response: Response, caller: CountedCaller) -> Deleted:
    """Erase me, my name in every room and game, and the games that were mine alone."""
    await caller.services.eraser.erase_guest(caller.guest.id)
    response.delete_cookie(_cookie_name(request), _COOKIE_PATH)
    return Deleted()


@router.patch("/api/guests/me/progress")
async def change_progress(caller: CountedCaller, body: ProgressChange) -> list[str]:
    """Gives all my marks, the oldest first."""
    return await caller.services.guests.change_progress(caller.guest.id, body.add, body.remove)


@router.post("/api/guests/me/cookie")
async def set_cookie(request: Request, response: Response, caller: Caller) -> Guest:
    """Keep my token in a lasting HttpOnly cookie, which only `recover` is sent."""
    response.set_cookie(
        _cookie_name(request),
        caller.token,
        max_age=_COOKIE_SECONDS,
        path=_COOKIE_PATH,
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return caller.guest


@router.post(_COOKIE_PATH, dependencies=[Depends(count_study)])
async def recover_guest(request: Request) -> NewGuest | None:
    """The guest and the token in my cookie, or null. Another site cannot read the answer."""
    token = request.cookies.get(_cookie_name(request), "")
    guest = await services_of(request).guests.find(token)
    return NewGuest(token, guest.id, guest.name) if guest else None


def _cookie_name(request: Request) -> str:
    """Browsers share cookies among a host's ports, and each port may have its own database."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"hexhall_{port}" if port.isascii() and port.isdigit() else "hexhall"

"""The HTTP interface to guests."""

from fastapi import APIRouter, Request

from hexhall.rooms import Guest
from hexhall.server.api.bodies import GuestName
from hexhall.server.api.callers import Caller, services_of
from hexhall.server.api.messages import NewGuest
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.ops.quotas import address_of

router = APIRouter(responses=REFUSALS)


@router.post("/api/guests")
async def add_guest(request: Request, body: GuestName | None = None) -> NewGuest:
    """Become a guest. Send the token from then on, as `Authorization: Bearer TOKEN`."""
    services, name = services_of(request), body.name if body else ""
    services.quotas.check_names(name)
    services.quotas.guests_by_address.spend(address_of(request))
    guest, token = await services.guests.add(name)
    return NewGuest(token, guest.id, guest.name)


@router.put("/api/guests/me")
async def rename_guest(caller: Caller, body: GuestName) -> Guest:
    """Change the name under which I sit down from now on."""
    caller.services.quotas.check_names(body.name)
    caller.services.quotas.commands_by_guest.spend(caller.guest.id)
    return await caller.services.guests.rename(caller.token, body.name)

"""The HTTP interface to a guest's further devices."""

from dataclasses import dataclass

from fastapi import APIRouter, Depends, Request

from hexhall.rooms import Guest
from hexhall.server.api.bodies import LinkKey
from hexhall.server.api.callers import CountedCaller, count_study, services_of
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import KeyLink, NewGuest
from hexhall.server.api.refusals import REFUSALS
from hexhall.storage import token_hash

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class Devices:
    """The devices that links have added to me."""

    linked: int
    this_one: bool
    """Whether the device that asks is among them."""
    open_link: bool
    """Whether a link is waiting to be used."""


@router.get("/guests/me/devices")
async def list_devices(caller: CountedCaller) -> Devices:
    services = caller.services
    hashes, open_link = await services.store.guests.devices(caller.guest.id, services.clock.now())
    return Devices(len(hashes), token_hash(caller.token) in hashes, open_link)


@router.delete("/guests/me/devices")
async def remove_devices(caller: CountedCaller) -> Devices:
    """Revoke my link, and every token that a link has given. My first token stays."""
    await caller.services.guests.remove_devices(caller.guest.id)
    return Devices(0, this_one=False, open_link=False)


@router.post("/guests/me/device-link")
async def add_link(request: Request, caller: CountedCaller) -> KeyLink:
    """A private link that makes one more device me, within an hour. It replaces my last."""
    key = await caller.services.guests.new_link(caller.guest.id)
    # After the `#`, the key reaches no proxy's log.
    shared = await shared_link(request, f"/device#{key}")
    return KeyLink(shared.link, shared.qr, key)


@router.delete("/guests/me/device-link")
async def remove_link(caller: CountedCaller) -> Devices:
    await caller.services.store.guests.set_link(caller.guest.id, None)
    return await list_devices(caller)


@router.post("/devices/preview", dependencies=[Depends(count_study)])
async def preview_link(request: Request, body: LinkKey) -> Guest:
    """The guest who made a link. The link is not used up."""
    return await services_of(request).guests.owner_of(body.key)


@router.post("/devices", dependencies=[Depends(count_study)])
async def add_device(request: Request, body: LinkKey) -> NewGuest:
    """Use up a link, and get a token of the guest who made it."""
    guest, token = await services_of(request).guests.add_device(body.key)
    return NewGuest(token, guest.id, guest.name)

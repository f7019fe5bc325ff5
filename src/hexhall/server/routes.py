"""The HTTP interface to guests and rooms."""

import time
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from hexhall import __version__
from hexhall.learn.hints import Hint
from hexhall.rooms import Command, Guest, NewRoom, RoomView
from hexhall.server.attendant import Attendant
from hexhall.server.callers import REFUSALS, Caller, hall_of, shared_link
from hexhall.server.codes import read_code
from hexhall.server.messages import GuestName, Health, Link, ListedRoom, NewGuest, SeatLink, listed
from hexhall.server.quotas import address_of

router = APIRouter(responses=REFUSALS)

_MOST_LISTED = 30


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 once the store answers."""
    await hall_of(request).store.check()
    return Health("ok", __version__)


@router.post("/api/guests")
async def add_guest(request: Request, body: GuestName | None = None) -> NewGuest:
    """Become a guest. Send the token from then on, as `Authorization: Bearer TOKEN`."""
    hall, name = hall_of(request), body.name if body else ""
    hall.quotas.check_names(name)
    hall.quotas.guests_by_address.spend(address_of(request))
    guest, token = await hall.guests.add(name)
    return NewGuest(token, guest.id, guest.name)


@router.put("/api/guests/me")
async def rename_guest(caller: Caller, body: GuestName) -> Guest:
    """Change the name under which I sit down from now on."""
    caller.hall.quotas.check_names(body.name)
    caller.hall.quotas.commands_by_guest.spend(caller.guest.id)
    return await caller.hall.guests.rename(caller.token, body.name)


@router.get("/api/rooms")
async def list_rooms(caller: Caller) -> list[ListedRoom]:
    """My unfinished games, the latest first. This wakes none of them."""
    caller.hall.quotas.commands_by_guest.spend(caller.guest.id)
    found = await caller.hall.store.unfinished_rooms(caller.guest.id, _MOST_LISTED)
    return [listed(room, caller.guest.id, time.time()) for room in found]


@router.post("/api/rooms", response_model=RoomView)
async def add_room(caller: Caller, plan: NewRoom) -> Response:
    """Make a room, with me as its host. It begins in the lobby."""
    return _view(await caller.hall.add_room(caller.guest, plan, caller.address), caller)


@router.get("/api/rooms/{code}", response_model=RoomView)
async def get_room(caller: Caller, code: str) -> Response:
    return _view(await _visit(caller, code), caller)


@router.post("/api/rooms/{code}/commands", response_model=RoomView)
async def send_command(caller: Caller, code: str, command: Annotated[Command, Body()]) -> Response:
    """The answer is the new view, sent once it is stored."""
    attendant = await caller.hall.command(read_code(code), caller.guest, command, caller.address)
    return _view(attendant, caller)


@router.post("/api/rooms/{code}/hint")
async def take_hint(caller: Caller, code: str) -> Hint:
    """A good move for my turn, and why. Everyone in the room sees that I asked."""
    return await caller.hall.hint(read_code(code), caller.guest, caller.address)


@router.get("/api/rooms/{code}/invitation")
async def get_invitation(request: Request, caller: Caller, code: str) -> Link:
    caller.hall.quotas.commands_by_guest.spend(caller.guest.id)
    return shared_link(request, f"/r/{(await _visit(caller, code)).room.code}")


@router.post("/api/rooms/{code}/seat-link")
async def add_seat_link(request: Request, caller: Caller, code: str) -> SeatLink:
    """A private link that moves my seats to whoever opens it first."""
    code = read_code(code)
    key = await caller.hall.new_seat_key(code, caller.guest, caller.address)
    # After the `#`, the key reaches no proxy's log.
    shared = shared_link(request, f"/r/{code}#seat={key}")
    return SeatLink(shared.link, shared.qr, key)


async def _visit(caller: Caller, code: str) -> Attendant:
    attendant = await caller.hall.enter(read_code(code), caller.guest, caller.address)
    attendant.visit(caller.guest)
    return attendant


def _view(attendant: Attendant, caller: Caller) -> Response:
    return Response(attendant.view(caller.guest.id), media_type="application/json")

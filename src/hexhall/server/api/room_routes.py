"""The HTTP interface to rooms."""

from fastapi import APIRouter, Request, Response

from hexhall.learn.hints import Hint
from hexhall.rooms import RoomView, commands
from hexhall.rooms.codes import read_code
from hexhall.rooms.listing import ListedRoom, listed
from hexhall.server.api.bodies import COMMAND, NEW_ROOM, parse
from hexhall.server.api.callers import Caller
from hexhall.server.api.description import json_body
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import JsonAnswer, KeyLink, Link
from hexhall.server.api.refusals import REFUSALS

router = APIRouter(prefix="/api/rooms", responses=REFUSALS)

COMMANDS_PATH = "/{code}/commands"
_MOST_LISTED = 30


@router.post(COMMANDS_PATH, response_model=RoomView, openapi_extra=json_body("Command"))
async def send_command(request: Request, caller: Caller, code: str) -> Response:
    """The answer is the new view, sent once it is stored."""
    services, command = caller.services, parse(COMMAND, await request.body())
    began = services.clock.monotonic()
    live = await services.rooms.obey(read_code(code), caller.guest, command, caller.address)
    if isinstance(command, commands.Move):
        services.metrics.move_seconds.observe(services.clock.monotonic() - began)
    return JsonAnswer(live.view(caller.guest.id))


@router.get("")
async def list_rooms(caller: Caller) -> list[ListedRoom]:
    """My rooms, the latest first: up to 30 unfinished, and 30 between games. This wakes none."""
    services, guest = caller.services, caller.guest.id
    services.quotas.commands_by_guest.spend(guest)
    found = await services.store.listed_rooms(guest, _MOST_LISTED)
    if any(room.game_clock and room.turn for room in found):
        await services.uptime.catch_up()
    return [listed(room, guest, services.clock.now(), services.uptime.downtime) for room in found]


@router.post("", response_model=RoomView, openapi_extra=json_body("NewRoom"))
async def add_room(request: Request, caller: Caller) -> Response:
    """Make a room, with me as its host. It begins in the lobby."""
    plan = parse(NEW_ROOM, await request.body())
    live = await caller.services.rooms.create(caller.guest, plan, caller.address)
    return JsonAnswer(live.view(caller.guest.id))


@router.get("/{code}", response_model=RoomView)
async def get_room(caller: Caller, code: str) -> Response:
    live = await caller.services.rooms.visit(read_code(code), caller.guest, caller.address)
    return JsonAnswer(live.view(caller.guest.id))


@router.post("/{code}/hint")
async def take_hint(caller: Caller, code: str) -> Hint:
    """A good move for my turn, and why. Everyone in the room sees that I asked."""
    return await caller.services.rooms.hint(read_code(code), caller.guest, caller.address)


@router.get("/{code}/invitation")
async def get_invitation(request: Request, caller: Caller, code: str) -> Link:
    caller.services.quotas.commands_by_guest.spend(caller.guest.id)
    live = await caller.services.rooms.visit(read_code(code), caller.guest, caller.address)
    return await shared_link(request, f"/r/{live.room.code}")


@router.post("/{code}/seat-link")
async def add_seat_link(request: Request, caller: Caller, code: str) -> KeyLink:
    """A private link that moves my seats to whoever opens it first."""
    code = read_code(code)
    key = await caller.services.rooms.new_seat_key(code, caller.guest, caller.address)
    # After the `#`, the key reaches no proxy's log.
    shared = await shared_link(request, f"/r/{code}#seat={key}")
    return KeyLink(shared.link, shared.qr, key)

"""The HTTP interface to rooms."""

from fastapi import APIRouter, Request, Response

from hexhall.learn.hints import Hint
from hexhall.rooms import Moment, RoomView, commands
from hexhall.rooms.access.codes import read_code
from hexhall.rooms.views.listing import ListedRoom, listed
from hexhall.server.api.bodies import COMMAND, NEW_ROOM, parse
from hexhall.server.api.callers import Caller, CountedCaller
from hexhall.server.api.description import json_body
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import JsonAnswer, Link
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
async def list_rooms(caller: CountedCaller) -> list[ListedRoom]:
    """My rooms, the latest first: up to 30 unfinished, and 30 between games. This wakes none."""
    services, guest = caller.services, caller.guest.id
    found = await services.store.listed_rooms(guest, _MOST_LISTED)
    if any(outline.room.is_clocked for outline, _ in found):
        await services.uptime.catch_up()
    moment = Moment(services.clock.now(), 0.0, {}, downtime=services.uptime.downtime)
    return [listed(outline, changed_at, guest, moment) for outline, changed_at in found]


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
async def get_invitation(request: Request, caller: CountedCaller, code: str) -> Link:
    live = await caller.services.rooms.visit(read_code(code), caller.guest, caller.address)
    return await shared_link(request, f"/r/{live.room.code}")

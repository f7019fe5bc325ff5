"""The sockets that push the views of rooms and groups."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from hexhall.rooms import Guest
from hexhall.rooms.access.codes import read_code
from hexhall.server.api.callers import services_of
from hexhall.server.api.refusals import EXPECTED, as_api_error
from hexhall.server.errors import ApiError
from hexhall.server.live.groups.broadcast import Feed
from hexhall.server.live.outbox import Outbox
from hexhall.server.ops.quotas import address_of
from hexhall.server.services import Services

router = APIRouter()

PATH = "/api/rooms/{code}/socket"
_HELLO_SECONDS = 5.0
_SEND_SECONDS = 5.0
#: A refusal closes the socket with this plus its HTTP status, and with its code as the reason.
_CLOSE_CODES = 4000
_PONG = b'{"type":"pong"}'

#: Lets a guest in from an address, and gives their outbox for as long as they watch.
_Entrance = Callable[[Guest, str], Awaitable[AbstractContextManager[Outbox]]]


class _Hello(BaseModel):
    """The first frame. A browser cannot put a token in a socket's headers."""

    token: str


class _Ping(BaseModel):
    """Browsers hide the protocol's own pings, so a page sends this to test its connection."""

    type: Literal["ping"]


@router.websocket(PATH)
async def watch_room(socket: WebSocket, code: str) -> None:
    async def enter(guest: Guest, address: str) -> AbstractContextManager[Outbox]:
        return await services_of(socket).admission.watch(read_code(code), guest, address)

    await _watch(socket, enter)


@router.websocket("/api/groups/{code}/socket")
async def watch_group(socket: WebSocket, code: str, feed: Feed = "view") -> None:
    async def enter(guest: Guest, address: str) -> AbstractContextManager[Outbox]:
        live = await services_of(socket).groups.enter(read_code(code), guest, address)
        return live.watched_by(guest, feed)

    await _watch(socket, enter)


async def _watch(socket: WebSocket, enter: _Entrance) -> None:
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            await _serve(services_of(socket), socket, enter)
        except EXPECTED as error:
            refusal = as_api_error(error)
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.close(_CLOSE_CODES + refusal.status, refusal.code)


async def _serve(services: Services, socket: WebSocket, enter: _Entrance) -> None:
    address = address_of(socket)
    with services.quotas.sockets_by_address.held(address):
        token = await _token(socket)
        guest = await services.guests.identify(token)
        services.quotas.commands_by_guest.spend(guest.id)
        with (
            services.quotas.sockets_by_guest.held(guest.id),
            await enter(guest, address) as outbox,
            services.guests.until_revoked(token, outbox),
        ):
            listener = asyncio.create_task(_listen(socket, services, outbox))
            try:
                await outbox.deliver(socket.send_text)
            finally:
                listener.cancel()


async def _token(socket: WebSocket) -> str:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            return _Hello.model_validate_json(await _frame(socket)).token
    except TimeoutError:
        # Not 401, on which a page would give up its token.
        raise ApiError(408, "too_slow", "No token came in time.") from None
    except ValidationError:
        raise ApiError(401, "unknown_guest", "The first frame must hold a token.") from None


async def _listen(socket: WebSocket, services: Services, outbox: Outbox) -> None:
    try:
        while True:
            frame = await _frame(socket)
            services.quotas.commands_by_guest.spend(outbox.guest)
            _Ping.model_validate_json(frame)
            outbox.put(_PONG)
    except ValidationError:
        outbox.end(ApiError(422, "malformed", "Commands travel over HTTP."))
    except (ApiError, WebSocketDisconnect) as reason:
        outbox.end(reason)


async def _frame(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""

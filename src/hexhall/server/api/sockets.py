"""The socket that pushes a room's views."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from hexhall.server.api.callers import services_of
from hexhall.server.api.refusals import EXPECTED, as_api_error
from hexhall.server.errors import ApiError
from hexhall.server.live.codes import read_code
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


class _Hello(BaseModel):
    """The first frame. A browser cannot put a token in a socket's headers."""

    token: str


class _Ping(BaseModel):
    """Browsers hide the protocol's own pings, so a page sends this to test its connection."""

    type: Literal["ping"]


@router.websocket(PATH)
async def watch_room(socket: WebSocket, code: str) -> None:
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            await _serve(services_of(socket), socket, read_code(code))
        except EXPECTED as error:
            refusal = as_api_error(error)
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.close(_CLOSE_CODES + refusal.status, refusal.code)


async def _serve(services: Services, socket: WebSocket, code: str) -> None:
    address = address_of(socket)
    with services.quotas.sockets_by_address.held(address):
        token = await _token(socket)
        guest = await services.guests.identify(token)
        services.quotas.commands_by_guest.spend(guest.id)
        with services.quotas.sockets_by_guest.held(guest.id):
            live = await services.admission.enter(code, guest, address)
            with live.watched_by(guest) as outbox, services.guests.until_revoked(token, outbox):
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

"""What stands before FastAPI: the busy paths, of which its routing would be a third."""

import re

from pydantic import TypeAdapter, ValidationError
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from hexhall.rooms import Command
from hexhall.server.errors import EXPECTED, refused
from hexhall.server.hall import Hall
from hexhall.server.quotas import address_of
from hexhall.server.sockets import watch_room

_COMMANDS = re.compile(r"/api/rooms/([0-9]{8})/commands")
_SOCKET = re.compile(r"/api/rooms/([^/]+)/socket")
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


class Front:
    """Serves sockets and well-formed commands. The rest, and so every odd command, is passed on."""

    def __init__(self, app: ASGIApp, hall: Hall) -> None:
        self._app = app
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := _SOCKET.fullmatch(scope["path"])):
            return await watch_room(self._hall, WebSocket(scope, receive, send), found[1])
        is_command = scope.get("method") == "POST" and (found := _COMMANDS.fullmatch(scope["path"]))
        answer = await self._answer(scope, found[1]) if is_command and found else None
        return await (answer or self._app)(scope, receive, send)

    async def _answer(self, scope: Scope, code: str) -> Response | None:
        headers = dict(reversed(scope["headers"]))
        scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        if scheme != "Bearer" or headers.get(b"content-type") != b"application/json":
            return None
        try:
            command = _COMMAND.validate_json(scope["body"])
        except ValidationError:
            return None
        try:
            guest = await self._hall.guests.identify(token.strip())
            attendant = await self._hall.command(code, guest, command, address_of(scope))
        except EXPECTED as error:
            return refused(error, self._hall.metrics)
        return Response(attendant.view(guest.id), media_type="application/json")

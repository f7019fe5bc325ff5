"""Commands and sockets skip FastAPI's middleware and routing, and go straight to their handlers.

Through FastAPI a move takes up to a quarter more CPU. The handlers are the ones that FastAPI
has too, so the two ways cannot differ.
"""

from fastapi import FastAPI, Request, WebSocket
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send

from hexhall.server.api import room_routes, sockets
from hexhall.server.api.callers import identify
from hexhall.server.api.refusals import EXPECTED, refuse

_COMMANDS, *_ = compile_path(room_routes.router.prefix + room_routes.COMMANDS_PATH)
_SOCKET, *_ = compile_path(sockets.PATH)


class Shortcut:
    """Calls the handlers of the two busiest routes, and passes all else on to the application."""

    def __init__(self, app: FastAPI) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := _SOCKET.match(scope["path"])):
            scope["app"] = self._app
            await sockets.watch_room(WebSocket(scope, receive, send), found["code"])
        elif scope.get("method") == "POST" and (found := _COMMANDS.match(scope["path"])):
            scope["app"] = self._app
            request = Request(scope, receive)
            try:
                caller = await identify(request)
                response = await room_routes.send_command(request, caller, found["code"])
            except EXPECTED as error:
                response = await refuse(request, error)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

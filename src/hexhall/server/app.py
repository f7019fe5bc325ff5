"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp, Lifespan

from hexhall import __version__
from hexhall.server.api import (
    analysis_routes,
    call_routes,
    description,
    device_routes,
    game_routes,
    group_routes,
    guest_routes,
    health_routes,
    pages,
    room_routes,
    sockets,
)
from hexhall.server.api.middleware import HttpGuard
from hexhall.server.api.refusals import EXPECTED, refuse
from hexhall.server.api.shortcut import Shortcut
from hexhall.server.services import Services


def create_app(services: Services) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services.start()
        yield
        await services.stop()

    app = _Api(lifespan)
    app.state.services = services
    return HttpGuard(Shortcut(app), services.settings.max_body_bytes)


def describe_api() -> dict[str, Any]:
    """What `/api/openapi.json` gives."""
    return _Api().openapi()


class _Api(FastAPI):
    """Every route, and their description."""

    def __init__(self, lifespan: Lifespan[FastAPI] | None = None) -> None:
        super().__init__(
            title="hexhall",
            version=__version__,
            openapi_url="/api/openapi.json",
            # FastAPI's documentation pages load scripts from other hosts.
            docs_url=None,
            redoc_url=None,
            lifespan=lifespan,
            exception_handlers=dict.fromkeys(EXPECTED, refuse),
        )
        # The page takes every path that is left, so it comes last.
        parts = (
            room_routes,
            group_routes,
            sockets,
            guest_routes,
            device_routes,
            game_routes,
            analysis_routes,
            call_routes,
            health_routes,
            pages,
        )
        # `include_router` would build every route's validators again, during the first request.
        self.router.routes += [route for part in parts for route in part.router.routes]

    def openapi(self) -> dict[str, Any]:
        api = super().openapi()
        if "Command" not in (schemas := api["components"]["schemas"]):
            description.complete(schemas)
        return api

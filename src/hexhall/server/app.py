"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp, Lifespan

from hexhall import __version__
from hexhall.server import game_routes, learn_routes, pages, routes
from hexhall.server.errors import explain_errors
from hexhall.server.front import Front
from hexhall.server.guard import Guard
from hexhall.server.hall import Hall


def create_app(hall: Hall) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall.open()
        yield
        await hall.close()
        hall.store.close()

    app = _routed(lifespan)
    app.state.hall = hall
    explain_errors(app, hall.metrics)
    return Guard(Front(app, hall), hall.settings.max_body_bytes)


def describe_api() -> dict[str, Any]:
    """What `/api/openapi.json` gives."""
    return _routed().openapi()


def _routed(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(
        title="hexhall",
        version=__version__,
        openapi_url="/api/openapi.json",
        # FastAPI's documentation pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    for part in (routes, game_routes, learn_routes, pages):
        app.include_router(part.router)
    return app

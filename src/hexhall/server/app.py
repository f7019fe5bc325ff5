"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from hexhall import __version__
from hexhall.server import game_routes, learn_routes, pages, routes, sockets
from hexhall.server.errors import explain_errors
from hexhall.server.guard import Guard
from hexhall.server.hall import Hall
from hexhall.server.settings import Settings
from hexhall.storage import Store


def create_app(settings: Settings) -> FastAPI:
    """Opens the database, and migrates it. Raises StoreError."""
    hall = Hall(settings, Store(settings.database))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall.open()
        yield
        await hall.close()
        hall.store.close()

    app = FastAPI(
        title="hexhall",
        version=__version__,
        openapi_url="/api/openapi.json",
        # FastAPI's documentation pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.hall = hall
    for part in (routes, game_routes, learn_routes, sockets, pages):
        app.include_router(part.router)
    explain_errors(app, hall.metrics)
    app.add_middleware(Guard, max_body_bytes=settings.max_body_bytes)
    return app

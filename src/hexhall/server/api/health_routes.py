"""The route that a load balancer asks."""

from fastapi import APIRouter, Request

from hexhall import __version__
from hexhall.games import GAMES
from hexhall.server.api.callers import services_of
from hexhall.server.api.messages import Health
from hexhall.server.api.refusals import REFUSALS

router = APIRouter(responses=REFUSALS)


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 once the store answers."""
    services = services_of(request)
    await services.store.check()
    return Health("ok", __version__, [game for game in GAMES if not services.bots.is_ready(game)])

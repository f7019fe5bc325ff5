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
    """200 while the store can be read and written."""
    services = services_of(request)
    await services.store.check()
    compiler = services.bots.compiler
    preparing = [game for game in GAMES if compiler.is_preparing(game)]
    has_strong_bots = all(map(compiler.is_possible, GAMES))
    return Health("ok", __version__, preparing, has_strong_bots, services.bots.engines.games)

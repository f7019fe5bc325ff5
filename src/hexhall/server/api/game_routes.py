"""The HTTP interface to finished and imported games. Whoever has a game's id may read it."""

import asyncio
import json
from dataclasses import dataclass, fields
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from hexhall.learn import replay
from hexhall.learn.coach import Analysis
from hexhall.records import Format, write_record
from hexhall.rooms import PlayerView, player_views
from hexhall.server.api.callers import Caller, count_study, optional_guest, services_of
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import JsonAnswer, Link
from hexhall.server.api.refusals import REFUSALS

router = APIRouter(prefix="/api/games", responses=REFUSALS)

PAGE_OF_GAMES = 30

_FILES = {
    "json": ("json", "application/json"),
    "sgf": ("sgf", "application/x-go-sgf"),
    "hexworld": ("txt", "text/plain"),
    "svg": ("svg", "image/svg+xml"),
}
_ANY_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


@dataclass(frozen=True)
class NewGame:
    """An imported game."""

    id: str


@dataclass(frozen=True)
class ListedGame:
    """One of my finished or imported games."""

    id: str
    game: str
    names: list[str]
    winners: list[int]
    ply: int
    age_seconds: int
    players: list[PlayerView]
    """The one that each seat goes by. An imported game has only its `names`."""


@dataclass(frozen=True, slots=True)
class Replay(replay.Replay):
    """A finished or imported game, step by step."""

    players: list[PlayerView]
    """All who moved. An imported game has only its `names`."""
    room: str | None
    """The code of its room, if my token shows that I played there."""


@router.get("")
async def list_games(
    caller: Caller, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[ListedGame]:
    """The games that I have finished or imported, the latest first, 30 at a time."""
    services, guest, listed = caller.services, caller.guest.id, []
    services.quotas.commands_by_guest.spend(guest)
    for game, text, players, when in await services.store.closed_games(guest, skip, PAGE_OF_GAMES):
        # Replaying each record, as reading one does, would be far too much work for a list.
        data, age = json.loads(text), max(0, round(services.clock.now() - when))
        names, ply = data.get("names", []), len(data["moves"])
        main = [view for view in player_views(players, guest) if view.main]
        listed.append(ListedGame(game, data["game"], names, data["winners"], ply, age, main))
    return listed


@router.post("", openapi_extra={"requestBody": _ANY_FILE})
async def import_game(request: Request, caller: Caller, size: int | None = None) -> NewGame:
    """The body is a record's file: JSON, SGF, a HexWorld link, or a move list for this `size`."""
    caller.services.quotas.imports_by_address.spend(caller.address)
    return NewGame(await caller.services.archive.add(await request.body(), size, caller.guest.id))


@router.get("/{game}", response_model=Replay, dependencies=[Depends(count_study)])
async def get_game(request: Request, game: str) -> Response:
    """With a token, it also says which players were mine."""
    services, guest = services_of(request), await optional_guest(request)
    found = await services.archive.find(game)
    room = await services.store.room_of(game, guest) if guest else None
    shared = {field.name: getattr(found.replay, field.name) for field in fields(found.replay)}
    return JsonAnswer(Replay(**shared, players=player_views(found.players, guest), room=room))


@router.get("/{game}/link", dependencies=[Depends(count_study)])
async def get_link(request: Request, game: str) -> Link:
    """The address of its review, as other devices can reach it."""
    await services_of(request).archive.find(game)
    return shared_link(request, f"/g/{game}")


@router.get("/{game}/record", dependencies=[Depends(count_study)])
async def export_game(
    request: Request,
    game: str,
    form: Annotated[Format, Query(alias="format")] = "json",
    ply: int | None = None,
) -> Response:
    """The game as a file; with `ply`, only its first so many moves."""
    found = await services_of(request).archive.find(game)
    record, (suffix, kind) = found.record, _FILES[form]
    if ply is not None and found.position(ply) is not found.positions[-1]:
        record = await asyncio.to_thread(record.rewind, ply)
    saved_as = {"Content-Disposition": f'attachment; filename="{record.game}-{game[:8]}.{suffix}"'}
    text = await asyncio.to_thread(write_record, record, form)
    return Response(text, headers=saved_as, media_type=kind)


@router.get("/{game}/analysis/{ply}")
async def get_analysis(caller: Caller, game: str, ply: int, cells: bool = False) -> Analysis:
    """The position after `ply` moves. With `cells`, each request proves more winning moves."""
    with caller.services.quotas.studying(caller.guest.id, caller.address):
        return await caller.services.archive.analyse(game, ply, cells)

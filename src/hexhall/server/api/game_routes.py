"""The HTTP interface to finished and imported games. Whoever has a game's id may read it."""

from dataclasses import dataclass, fields
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from hexhall.learn import replay
from hexhall.learn.coach import Analysis
from hexhall.records import Format, ReadingNotice, write_record
from hexhall.rooms import PlayerView, player_views
from hexhall.server.api.callers import Caller, count_study, in_lane, optional_guest, services_of
from hexhall.server.api.game_lists import ListedGame, listed_game
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import Deleted, JsonAnswer, Link
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.ops.quotas import address_of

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
    notices: list[ReadingNotice]
    """What reading it guessed or left out."""


@dataclass(frozen=True, slots=True)
class Replay(replay.Replay):
    """A finished or imported game, step by step."""

    players: list[PlayerView]
    """All who moved. An imported game has only its `names`."""
    room: str | None
    """The code of its room, if my token shows that I played there."""


@router.get("", response_model=list[ListedGame])
async def list_games(
    request: Request,
    caller: Caller,
    skip: Annotated[int, Query(ge=0, le=10**6)] = 0,
    boards: bool = False,
) -> Response:
    """The games that I have finished or imported, the latest first, 30 at a time."""
    services, guest = caller.services, caller.guest.id
    services.quotas.commands_by_guest.spend(guest)
    found, now = await services.store.closed_games(guest, skip, PAGE_OF_GAMES), services.clock.now()
    if not boards:
        return JsonAnswer([listed_game(game, guest, now, with_board=False) for game in found])
    return JsonAnswer([await in_lane(request, listed_game, g, guest, now, True) for g in found])


@router.post("", openapi_extra={"requestBody": _ANY_FILE})
async def import_game(request: Request, caller: Caller, size: int | None = None) -> NewGame:
    """The body is a record's file: JSON, SGF, a HexWorld link, or a move list for this `size`."""
    services, data = caller.services, await request.body()
    services.quotas.imports_by_address.spend(caller.address)
    return NewGame(*await services.archive.add(data, size, caller.guest.id, caller.address))


@router.delete("/{game}")
async def delete_game(caller: Caller, game: str) -> Deleted:
    """Take a game off my list. Once nobody has it, it is gone."""
    caller.services.quotas.commands_by_guest.spend(caller.guest.id)
    await caller.services.eraser.delete_game(game, caller.guest.id)
    return Deleted()


@router.get("/{game}", response_model=Replay, dependencies=[Depends(count_study)])
async def get_game(request: Request, game: str) -> Response:
    """With a token, it also says which players were mine."""
    services, guest = services_of(request), await optional_guest(request)
    found = await services.archive.find(game, address_of(request))
    room = await services.store.room_of(game, guest) if guest else None
    shared = {field.name: getattr(found.replay, field.name) for field in fields(found.replay)}
    players = player_views(found.stored.players, guest)
    return JsonAnswer(Replay(**shared, players=players, room=room))


@router.get("/{game}/link", dependencies=[Depends(count_study)])
async def get_link(request: Request, game: str) -> Link:
    """The address of its review, as other devices can reach it."""
    await services_of(request).archive.find(game, address_of(request))
    return await shared_link(request, f"/g/{game}")


@router.get("/{game}/record", dependencies=[Depends(count_study)])
async def export_game(
    request: Request,
    game: str,
    form: Annotated[Format, Query(alias="format")] = "json",
    ply: int | None = None,
) -> Response:
    """The game as a file; with `ply`, only its first so many moves."""
    found = await services_of(request).archive.find(game, address_of(request))
    record, (suffix, kind) = found.record, _FILES[form]
    if ply is not None and found.position(ply) is not found.positions[-1]:
        record = await in_lane(request, record.rewind, ply)
    saved_as = {"Content-Disposition": f'attachment; filename="{record.game}-{game[:8]}.{suffix}"'}
    text = await in_lane(request, write_record, record, form)
    return Response(text, headers=saved_as, media_type=kind)


@router.get("/{game}/analysis/{ply}")
async def get_analysis(caller: Caller, game: str, ply: int, cells: bool = False) -> Analysis:
    """The position after `ply` moves. With `cells`, each request proves more winning moves."""
    with caller.services.quotas.studying(caller.guest.id, caller.address):
        return await caller.services.archive.analyse(game, ply, cells, caller.address)

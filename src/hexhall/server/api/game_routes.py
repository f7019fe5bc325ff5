"""The HTTP interface to finished and imported games. Whoever has a game's id may read it."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from hexhall.learn.evaluations import Evaluation, Question
from hexhall.learn.trees import AnalysisTree, tree_of
from hexhall.records import Format, to_json, write_record
from hexhall.records.formats import MEDIA_TYPES, file_name
from hexhall.rooms.finished.device_games import DeviceGame
from hexhall.rooms.finished.games import (
    ClosedGame,
    ListedGame,
    NewGame,
    Replay,
    damaged_game,
    listed_game,
    with_players,
)
from hexhall.server.api.bodies import Attempted
from hexhall.server.api.callers import (
    Caller,
    CountedCaller,
    count_study,
    optional_guest,
    run_throttled,
    services_of,
)
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import Deleted, JsonAnswer, Link, Retry
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.ops.quotas import address_of
from hexhall.storage import DamagedError, undamaged

router = APIRouter(prefix="/api/games", responses=REFUSALS)

PAGE_OF_GAMES = 30

_ANY_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


@router.get("", response_model=list[ListedGame])
async def list_games(
    request: Request, caller: CountedCaller, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    """The games that I have finished or imported, the latest first, 30 at a time."""
    services, guest = caller.services, caller.guest.id
    found, now = await services.store.closed_games(guest, skip, PAGE_OF_GAMES), services.clock.now()
    return JsonAnswer([await run_throttled(request, _row, game, guest, now) for game in found])


def _row(game: ClosedGame, guest: str, now: float) -> ListedGame:
    try:
        with undamaged(f"game {game.id}"):
            return listed_game(game, guest, now)
    except DamagedError:
        return damaged_game(game, guest, now)


@router.post("", openapi_extra={"requestBody": _ANY_FILE})
async def import_game(
    request: Request, caller: Caller, size: int | None = None, key: str | None = None
) -> NewGame:
    """The body is a record's file: JSON, SGF, a HexWorld link, or a move list for this `size`.

    A `key` is as a device's `id` for a game: sent again under it, the record is not added twice.
    """
    services, data = caller.services, await request.body()
    services.quotas.imports_by_address.spend(caller.address)
    return NewGame(*await services.archive.add(data, size, caller.guest.id, caller.address, key))


@router.post("/from-device")
async def take_from_device(caller: Caller, body: DeviceGame) -> NewGame:
    """Add a game that was played or imported with no server. Sent again, it is not added twice."""
    services = caller.services
    services.quotas.imports_by_address.spend(caller.address)
    return NewGame(await services.archive.take_in(body, caller.guest.id, caller.address), [])


@router.delete("/{game}")
async def delete_game(caller: CountedCaller, game: str) -> Deleted:
    """Take a game off my list. Once nobody has it, it is gone. My device's id for it will do."""
    services, guest = caller.services, caller.guest.id
    await services.eraser.delete_game(await services.archive.id_here(game, guest), guest)
    return Deleted()


@router.get("/{game}", response_model=Replay, dependencies=[Depends(count_study)])
async def get_game(request: Request, game: str) -> Response:
    """With a token, it also says which players were mine."""
    services, guest = services_of(request), await optional_guest(request)
    found = await services.archive.find(game, address_of(request))
    room = await services.store.room_of(game, guest) if guest else None
    return JsonAnswer(with_players(found.timeline, found.stored, guest, room))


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
    record = found.record
    if ply is not None and found.position(ply) is not found.positions[-1]:
        record = await run_throttled(request, record.rewind, ply)
    saved_as = {"Content-Disposition": f'attachment; filename="{file_name(record, game, form)}"'}
    text = await run_throttled(request, write_record, record, form)
    return Response(text, headers=saved_as, media_type=MEDIA_TYPES[form])


@router.get("/{game}/tree", response_model=AnalysisTree, dependencies=[Depends(count_study)])
async def get_tree(request: Request, game: str) -> Response:
    """The game with its variations and comments, as a tree. The main line's ids are plies."""
    found = await services_of(request).archive.find(game, address_of(request))
    source = game if found.stored.players else None
    return JsonAnswer(await run_throttled(request, tree_of, found.record, source))


@router.get("/{game}/analysis/{ply}", response_model=Evaluation)
async def get_analysis(caller: Caller, game: str, ply: int, cells: bool = False) -> Response:
    """Review's evaluation after `ply` moves. With `cells`, each request proves more moves."""
    found = await caller.services.archive.find(game, caller.address)
    record, hint = json.loads(found.stored.record), found.hints.get(ply)
    known = await caller.evaluate(record, Question(ply, deepen=False, hint=hint))
    if cells and known.rounds_left:
        known = await caller.evaluate(record, Question(ply, hint=hint))
    return JsonAnswer(known)


@router.post("/{game}/retry/{ply}", response_model=Retry)
async def retry_move(
    request: Request, caller: Caller, game: str, ply: int, body: Attempted
) -> Response:
    """Judges another move in the position after `ply` moves. The game stays as it is."""
    found = await caller.services.archive.find(game, caller.address)
    position = found.position(ply)
    if body.move is None:
        return JsonAnswer(Retry(position.view_for([position.turn] if position.turn else [])))
    board, move = position.play(body.move).view(), body.move
    tried = await run_throttled(request, lambda: to_json(found.record.rewind(ply).replay([move])))
    questions = Question(ply, deepen=False, hint=found.hints.get(ply)), Question(deepen=False)
    before, after = [await caller.evaluate(json.loads(tried), one) for one in questions]
    return JsonAnswer(Retry(board, before, after))

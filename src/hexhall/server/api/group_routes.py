"""The HTTP interface to groups."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hexhall.groups import GroupView, rights
from hexhall.groups.export import Language, Rows, results_csv
from hexhall.groups.views import EventView, MemberSeason, member_season, season_events
from hexhall.rooms.access.codes import read_code
from hexhall.server.api.bodies import GROUP_COMMAND, NEW_GROUP, parse
from hexhall.server.api.callers import Caller, CountedCaller, Identity, run_throttled
from hexhall.server.api.description import json_body
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import Deleted, JsonAnswer, Link
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.errors import ApiError
from hexhall.server.live.groups.group import LiveGroup

router = APIRouter(prefix="/api/groups", responses=REFUSALS)


@dataclass(frozen=True)
class ListedGroup:
    """One of my groups."""

    code: str
    name: str
    is_organiser: bool
    members: int


@router.post("", response_model=GroupView, openapi_extra=json_body("NewGroup"))
async def add_group(request: Request, caller: Caller) -> Response:
    """Make a group. I am its organiser, and not a member until I join."""
    plan = parse(NEW_GROUP, await request.body())
    live = await caller.services.groups.create(caller.guest, plan, caller.address)
    return JsonAnswer(live.view(caller.guest.id))


@router.get("")
async def list_groups(caller: CountedCaller) -> list[ListedGroup]:
    """The groups that I organise or am a member of, the last changed first."""
    services, guest = caller.services, caller.guest.id
    found = await services.store.groups.listed(guest)
    return [ListedGroup(g.code, g.name, guest in g.organisers, len(g.members)) for g in found]


@router.get("/{code}", response_model=GroupView)
async def get_group(caller: Caller, code: str) -> Response:
    return JsonAnswer((await _visit(caller, code)).view(caller.guest.id))


@router.delete("/{code}")
async def delete_group(caller: Caller, code: str) -> Deleted:
    """For an organiser. Its finished games stay with their players, without any names."""
    await caller.services.groups.delete(read_code(code), caller.guest, caller.address)
    return Deleted()


@router.post("/{code}/commands", response_model=GroupView, openapi_extra=json_body("GroupCommand"))
async def send_group_command(request: Request, caller: Caller, code: str) -> Response:
    """The answer is the new view, sent once it is stored."""
    command = parse(GROUP_COMMAND, await request.body())
    live = await caller.services.groups.obey(read_code(code), caller.guest, command, caller.address)
    return JsonAnswer(live.view(caller.guest.id))


@router.get("/{code}/invitation")
async def get_group_invitation(request: Request, caller: Caller, code: str) -> Link:
    return await shared_link(request, f"/group/{(await _visit(caller, code)).group.code}")


@router.get("/{code}/events")
async def list_events(request: Request, caller: Caller, code: str) -> list[EventView]:
    """This season's events, with their rankings, the latest first."""
    group = (await _visit(caller, code)).group
    rights.require_insider(group, caller.guest.id)
    return await run_throttled(request, season_events, group)


@router.get("/{code}/members/{member}")
async def get_member(caller: Caller, code: str, member: int) -> MemberSeason:
    """A member's season: head-to-head, and their games."""
    group = (await _visit(caller, code)).group
    rights.require_insider(group, caller.guest.id)
    return member_season(group, member)


@router.get(
    "/{code}/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def get_results(
    request: Request,
    caller: Caller,
    code: str,
    rows: Rows = "members",
    language: Language = "en",
    season: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """For an organiser: a row for each member, or for each seat of each game."""
    group = (await _visit(caller, code)).group
    rights.require_organiser(group, caller.guest.id)
    if season and season > group.season:
        raise ApiError(404, "no_such_season", f"The group has seasons 1 to {group.season}.")
    if season and season < group.season:
        group = await caller.services.store.groups.earlier_season(group, season)
    saved_as = {"Content-Disposition": 'attachment; filename="results.csv"'}
    data = await run_throttled(request, results_csv, group, rows, language)
    return Response(data, headers=saved_as, media_type="text/csv")


async def _visit(caller: Identity, code: str) -> LiveGroup:
    return await caller.services.groups.visit(read_code(code), caller.guest, caller.address)

"""The HTTP interface to the analysis board."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query, Request, Response

from hexhall.learn.coach import Evaluation
from hexhall.learn.trees import AnalysisTree, exported, tree_from
from hexhall.records import Format
from hexhall.records.formats import ExportedFile, file_of
from hexhall.server.api.callers import Caller, count_study, in_lane, optional_guest, services_of
from hexhall.server.api.links import shared_link
from hexhall.server.api.messages import Deleted, JsonAnswer, Link
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.ops.quotas import address_of
from hexhall.server.review.analyses import (
    AnalysisChange,
    AnalysisVersion,
    AnalysisView,
    ListedAnalysis,
)
from hexhall.server.review.evaluator import Question

router = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[Depends(count_study)])


@router.post("/evaluations")
async def evaluate(caller: Caller, body: Question) -> Evaluation:
    """The best moves in a position. Each request goes deeper, until no rounds are left."""
    with caller.services.quotas.studying(caller.guest.id, caller.address):
        return await caller.services.evaluator.evaluate(body, caller.guest.id, caller.address)


@router.get("/analyses", response_model=list[ListedAnalysis])
async def list_analyses(caller: Caller) -> Response:
    """My analyses, the latest first."""
    return JsonAnswer(await caller.services.analyses.listed(caller.guest.id))


@router.post("/analyses/tree", response_model=AnalysisTree)
async def make_tree(request: Request, record: Annotated[dict[str, Any], Body()]) -> Response:
    """The tree of a JSON record. Nothing is stored."""
    return JsonAnswer(await in_lane(request, tree_from, record))


@router.post("/analyses/export")
async def export_analysis(
    request: Request,
    tree: AnalysisTree,
    form: Annotated[Format, Query(alias="format")] = "json",
    node: int | None = None,
) -> ExportedFile:
    """Any tree as a record. A picture shows that `node`, and a link opens there."""
    record, text = await in_lane(request, exported, tree, form, node)
    return file_of(record, "analysis", form, text)


@router.get("/analyses/{analysis}", response_model=AnalysisView)
async def get_saved_analysis(request: Request, analysis: str) -> Response:
    """With a token, it also says whether it is mine."""
    guest, address = await optional_guest(request), address_of(request)
    return JsonAnswer(await services_of(request).analyses.view(analysis, guest, address))


@router.put("/analyses/{analysis}")
async def save_analysis(caller: Caller, analysis: str, body: AnalysisChange) -> AnalysisVersion:
    """Save a tree. A new analysis takes 32 random hexadecimal digits for its id."""
    services = caller.services
    if not body.version:
        services.quotas.imports_by_address.spend(caller.address)
    return AnalysisVersion(
        await services.analyses.save(analysis, body, caller.guest.id, caller.address)
    )


@router.delete("/analyses/{analysis}")
async def delete_analysis(caller: Caller, analysis: str) -> Deleted:
    await caller.services.analyses.delete(analysis, caller.guest.id)
    return Deleted()


@router.get("/analyses/{analysis}/link")
async def get_analysis_link(request: Request, analysis: str) -> Link:
    """The analysis's address, as other devices can reach it."""
    await services_of(request).analyses.find(analysis)
    return await shared_link(request, f"/a/{analysis}")

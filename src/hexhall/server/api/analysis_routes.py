"""The HTTP interface to saved analyses."""

from fastapi import APIRouter, Depends, Request, Response

from hexhall.server.api.callers import Caller, count_study, optional_guest, services_of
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

router = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[Depends(count_study)])


@router.get("/analyses", response_model=list[ListedAnalysis])
async def list_analyses(caller: Caller) -> Response:
    """My analyses, the latest first."""
    return JsonAnswer(await caller.services.analyses.listed(caller.guest.id))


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

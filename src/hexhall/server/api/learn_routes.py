"""The HTTP interface to positions, lessons, puzzles and shapes. None of it stores anything."""

from functools import cache
from random import SystemRandom
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Path, Request, Response

from hexhall.games import BoardView
from hexhall.geometry import polyhexes
from hexhall.learn.lessons import Progress, follow
from hexhall.learn.registry import COACHES, filled_at_random, puzzles
from hexhall.learn.syllabus import Syllabus, last_view, lesson_names
from hexhall.server.api.bodies import Moves
from hexhall.server.api.callers import Caller, count_study, in_lane
from hexhall.server.api.messages import JsonAnswer
from hexhall.server.api.refusals import REFUSALS
from hexhall.server.errors import ApiError

router = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[Depends(count_study)])

_LARGEST_SHAPES = 7


@router.post("/positions", response_model=BoardView)
async def view_position(request: Request, record: Annotated[dict[str, Any], Body()]) -> Response:
    """The board at the end of a JSON record, with the guide for whoever is to move."""
    return JsonAnswer(await in_lane(request, last_view, record))


@router.get("/learn")
async def get_syllabus() -> Syllabus:
    return Syllabus(lesson_names(), [puzzle.grade for puzzle in puzzles.puzzles()])


@router.get("/learn/full-board", response_model=BoardView)
async def get_full_board(request: Request) -> Response:
    """A board filled at random, for the lesson that there are no draws."""
    return JsonAnswer((await in_lane(request, filled_at_random, SystemRandom())).view())


@router.post("/learn/lessons/{game}/{name}", response_model=Progress)
async def try_lesson(request: Request, game: str, name: str, body: Moves) -> Response:
    """Judges the learner's own moves, from the lesson's start."""
    if game not in COACHES or name not in COACHES[game].lessons:
        raise ApiError(404, "no_such_page", "There is no such lesson.")
    return JsonAnswer(await in_lane(request, follow, COACHES[game].lessons[name], body.moves))


@router.post("/learn/puzzles/{number}")
async def try_puzzle(caller: Caller, number: int, body: Moves) -> puzzles.Answer:
    """Answers the last of both sides' moves."""
    if not 1 <= number <= len(puzzles.puzzles()):
        raise ApiError(404, "no_such_page", "There is no such puzzle.")
    position = puzzles.position_after(puzzles.puzzles()[number - 1], body.moves)
    if not body.moves:
        return puzzles.Answer("going", position.view(), [], [])
    with caller.services.quotas.studying(caller.guest.id, caller.address):
        return await caller.services.bots.study(position.name, puzzles.answer, position, body.moves)


@router.get("/learn/polyhexes/{cells}")
async def list_polyhexes(
    request: Request,
    cells: Annotated[int, Path(ge=1, le=_LARGEST_SHAPES)],
) -> list[list[list[int]]]:
    """Every shape of so many cells, each as its columns and rows."""
    return [[list(cell) for cell in shape] for shape in await in_lane(request, _shapes, cells)]


_shapes = cache(polyhexes)

"""The HTTP interface to positions, lessons, puzzles and shapes. None of it stores anything."""

from functools import cache
from random import SystemRandom
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Path, Request, Response

from hexhall.games import BoardView
from hexhall.geometry import polyhexes
from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Lesson, Progress, drawing_after, follow
from hexhall.learn.puzzles import Answer, answer, positions_after
from hexhall.learn.registry import FIRST_PUZZLES, filled_at_random, lesson_at, puzzle_at
from hexhall.learn.syllabus import Syllabus, last_view, syllabus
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


@router.get("/learn", response_model=Syllabus)
async def get_syllabus(request: Request) -> Response:
    return JsonAnswer(await in_lane(request, syllabus))


@router.get("/learn/full-board", response_model=BoardView)
async def get_full_board(request: Request) -> Response:
    """A board filled at random, for the lesson that there are no draws."""
    return JsonAnswer((await in_lane(request, filled_at_random, SystemRandom())).view())


@router.post("/learn/lessons/{game}/{name}", response_model=Progress)
async def try_lesson(request: Request, game: str, name: str, body: Moves) -> Response:
    """Judges the learner's own moves, from the lesson's start."""
    return JsonAnswer(await in_lane(request, follow, _lesson(game, name), body.moves))


@router.post("/learn/lessons/{game}/{name}/drawing", response_model=Drawing)
async def draw_lesson(request: Request, game: str, name: str, body: Moves) -> Response:
    """What the lesson would count after these moves, of which the last is only being tried."""
    return JsonAnswer(await in_lane(request, drawing_after, _lesson(game, name), body.moves))


def _lesson(game: str, name: str) -> Lesson[Any]:
    if (lesson := lesson_at(game, name)) is None:
        raise ApiError(404, "no_such_page", "There is no such lesson.")
    return lesson


@router.post("/learn/puzzles/{number}", response_model=Answer)
async def try_numbered_puzzle(
    request: Request, caller: Caller, number: int, body: Moves
) -> Response:
    """The same, for the game whose puzzles came first."""
    return await try_puzzle(request, caller, FIRST_PUZZLES, number, body)


@router.post("/learn/puzzles/{game}/{number}", response_model=Answer)
async def try_puzzle(
    request: Request, caller: Caller, game: str, number: int, body: Moves
) -> Response:
    """Answers the last of all sides' moves."""
    if (puzzle := puzzle_at(game, number)) is None:
        raise ApiError(404, "no_such_page", "There is no such puzzle.")
    if not (body.moves and puzzle.is_compiled):
        return JsonAnswer(await in_lane(request, answer, puzzle, body.moves))
    # A move that the rules refuse is the caller's fault, and no worker's.
    positions_after(puzzle, body.moves)
    with caller.services.quotas.studying(caller.guest.id, caller.address):
        return JsonAnswer(await caller.services.bots.study(game, answer, puzzle, body.moves))


@router.get("/learn/polyhexes/{cells}")
async def list_polyhexes(
    request: Request,
    cells: Annotated[int, Path(ge=1, le=_LARGEST_SHAPES)],
) -> list[list[list[int]]]:
    """Every shape of so many cells, each as its columns and rows."""
    return [[list(cell) for cell in shape] for shape in await in_lane(request, _shapes, cells)]


_shapes = cache(polyhexes)

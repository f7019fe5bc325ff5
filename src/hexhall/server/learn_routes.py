"""The HTTP interface to positions, lessons, puzzles and shapes. None of it stores anything."""

import asyncio
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Path, Request
from pydantic import Field

from hexhall.games import BoardView
from hexhall.geometry import polyhexes
from hexhall.learn import hex_lessons, prism_lessons, puzzles
from hexhall.learn.lessons import Progress, follow
from hexhall.records import from_dict
from hexhall.rooms.commands import Message
from hexhall.server.attendant import DICE
from hexhall.server.callers import REFUSALS, Caller, hall_of
from hexhall.server.errors import ApiError
from hexhall.server.quotas import address_of


async def _counted(request: Request) -> None:
    hall_of(request).quotas.studies_by_address.spend(address_of(request))


router = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[Depends(_counted)])

_LESSONS = {"hex": hex_lessons.LESSONS, "prism": prism_lessons.LESSONS}
_LARGEST_SHAPES = 7


class Moves(Message):
    moves: list[str] = Field([], max_length=50)


@dataclass(frozen=True)
class Syllabus:
    lessons: dict[str, list[str]]
    """By game, in order."""
    puzzles: list[str]
    """Each puzzle's grade. They count from 1."""


@router.post("/positions")
def view_position(record: Annotated[dict[str, Any], Body()]) -> BoardView:
    """The board at the end of a JSON record, with the guide for whoever is to move."""
    position = from_dict(record).position
    return position.view([position.turn] if position.turn else [])


@router.get("/learn")
async def get_syllabus() -> Syllabus:
    lessons = {game: list(named) for game, named in _LESSONS.items()}
    return Syllabus(lessons, [puzzle.grade for puzzle in puzzles.puzzles()])


@router.get("/learn/full-board")
async def get_full_board() -> BoardView:
    """A 7×7 Hex board filled at random."""
    return hex_lessons.filled_at_random(7, DICE).view()


@router.post("/learn/lessons/{game}/{name}")
def try_lesson(game: str, name: str, body: Moves) -> Progress:
    """Judges the learner's own moves, from the lesson's start."""
    if name not in _LESSONS.get(game, ()):
        raise ApiError(404, "no_such_page", "There is no such lesson.")
    return follow(_LESSONS[game][name], body.moves)


@router.post("/learn/puzzles/{number}")
async def try_puzzle(caller: Caller, number: int, body: Moves) -> puzzles.Answer:
    """Answers the last of both sides' moves."""
    if not 1 <= number <= len(puzzles.puzzles()):
        raise ApiError(404, "no_such_page", "There is no such puzzle.")
    position = puzzles.position_after(puzzles.puzzles()[number - 1], body.moves)
    if not body.moves:
        return puzzles.Answer("going", position.view(), [], [])
    with caller.hall.quotas.studying(caller.guest.id, caller.address):
        return await caller.hall.bots.study(position.name, puzzles.answer, position, body.moves)


@router.get("/learn/polyhexes/{cells}")
async def list_polyhexes(
    cells: Annotated[int, Path(ge=1, le=_LARGEST_SHAPES)],
) -> list[list[list[int]]]:
    """Every shape of so many cells, each as its columns and rows."""
    return [[list(cell) for cell in shape] for shape in await asyncio.to_thread(_shapes, cells)]


_shapes = cache(polyhexes)

"""All that the page's worker can ask, as JSON in and JSON out."""

import gc
import json
from collections.abc import Callable
from random import Random
from typing import Any

from hexhall import codec
from hexhall.games import GAMES, GameError
from hexhall.geometry import polyhexes
from hexhall.learn import puzzles
from hexhall.learn.lessons import Lesson, drawing_after, follow
from hexhall.learn.registry import filled_at_random, lesson_at, puzzle_at
from hexhall.learn.syllabus import last_view, syllabus
from hexhall.learn.trees import tree_from
from hexhall.local import shelf
from hexhall.local.rooms import DeviceRooms
from hexhall.rooms import RefusalError
from hexhall.rooms.refusals import explained, invalid


def _lesson(game: str, name: str) -> Lesson[Any]:
    if (lesson := lesson_at(game, name)) is None:
        raise invalid("no_such_page", "There is no such lesson.")
    return lesson


def _puzzle(game: str, number: int, moves: list[str]) -> puzzles.Answer:
    if (puzzle := puzzle_at(game, number)) is None:
        raise invalid("no_such_page", "There is no such puzzle.")
    if puzzle.is_compiled:
        raise invalid("needs_server", "This puzzle needs a server's solver.")
    return puzzles.answer(puzzle, moves)


_REHEARSED_MOVES = 30
_RNG = Random()
_ROOMS = DeviceRooms(_RNG)
_CALLS: dict[str, Callable[..., Any]] = {
    "create": _ROOMS.create,
    "take_over": _ROOMS.take_over,
    "look": _ROOMS.look,
    "obey": _ROOMS.obey,
    "attend": _ROOMS.attend,
    "hint": _ROOMS.hint,
    "erase_game": _ROOMS.erase_game,
    "import_game": shelf.import_game,
    "list_game": shelf.list_game,
    "replay": shelf.replay,
    "export": shelf.export,
    "game_tree": shelf.tree,
    "tree": tree_from,
    "export_tree": shelf.export_tree,
    "syllabus": syllabus,
    "lesson": lambda game, name, moves: follow(_lesson(game, name), moves),
    "lesson_drawing": lambda game, name, moves: drawing_after(_lesson(game, name), moves),
    "puzzle": _puzzle,
    "position": last_view,
    "full_board": lambda: filled_at_random(_RNG).view(),
    "polyhexes": lambda cells: [list(shape) for shape in polyhexes(cells)],
}


def rehearse() -> None:
    """Plays the start of each game, so that a snapshot holds the tables that are made on demand."""
    for game in GAMES:
        plan = {"game": game, "turn_seconds": 1}
        state = _ROOMS.obey(_ROOMS.create(plan, "", 0).state, {"type": "start"}, 0, 0).state
        for second in range(_REHEARSED_MOVES):
            state = _ROOMS.attend(state, second + 1, 0).state
    gc.collect()
    gc.freeze()


def answer(name: str, arguments: str) -> str:
    """`{"answer": ...}`, or `{"refusal": ...}` with what the server would have said."""
    # The page starts Python from a snapshot of its memory, which holds the generator's state.
    _RNG.seed()
    try:
        return codec.dumps({"answer": _CALLS[name](**json.loads(arguments))})
    except (RefusalError, GameError) as error:
        code, details = explained(error)
        return codec.dumps({"refusal": {"error": code, "message": str(error), **details}})

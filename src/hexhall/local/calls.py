"""All that the page's worker can ask, as JSON in and JSON out."""

import gc
import json
from collections.abc import Callable
from random import Random
from typing import Any

from hexhall.games import GAMES, GameError
from hexhall.geometry import polyhexes
from hexhall.learn.lessons import Progress, follow
from hexhall.learn.registry import COACHES, filled_at_random
from hexhall.learn.syllabus import Syllabus, last_view, lesson_names
from hexhall.learn.trees import tree_from
from hexhall.local import shelf
from hexhall.local.plain import encode
from hexhall.local.table import Table
from hexhall.rooms import RefusalError
from hexhall.rooms.refusals import explained, invalid


def _lesson(game: str, name: str, moves: list[str]) -> Progress:
    if game not in COACHES or name not in COACHES[game].lessons:
        raise invalid("no_such_page", "There is no such lesson.")
    return follow(COACHES[game].lessons[name], moves)


_REHEARSED_MOVES = 30
_RNG = Random()
_TABLE = Table(_RNG)
_CALLS: dict[str, Callable[..., Any]] = {
    "create": _TABLE.create,
    "take_over": _TABLE.take_over,
    "look": _TABLE.look,
    "obey": _TABLE.obey,
    "attend": _TABLE.attend,
    "hint": _TABLE.hint,
    "erase_game": _TABLE.erase_game,
    "import_game": shelf.import_game,
    "list_game": shelf.list_game,
    "replay": shelf.replay,
    "export": shelf.export,
    "game_tree": shelf.tree,
    "tree": tree_from,
    "export_tree": shelf.export_tree,
    # A puzzle's answers come from the solver, which is compiled.
    "syllabus": lambda: Syllabus(lesson_names(), puzzles=[]),
    "lesson": _lesson,
    "position": last_view,
    "full_board": lambda: filled_at_random(_RNG).view(),
    "polyhexes": lambda cells: [list(shape) for shape in polyhexes(cells)],
}


def rehearse() -> None:
    """Plays the start of each game, so that a snapshot holds the tables that are made on demand."""
    for game in GAMES:
        plan = {"game": game, "turn_seconds": 1}
        state = _TABLE.obey(_TABLE.create(plan, "", 0).state, {"type": "start"}, 0, 0).state
        for second in range(_REHEARSED_MOVES):
            state = _TABLE.attend(state, second + 1, 0).state
    gc.collect()
    gc.freeze()


def answer(name: str, arguments: str) -> str:
    """`{"answer": ...}`, or `{"refusal": ...}` with what the server would have said."""
    # The page starts Python from a snapshot of its memory, which holds the generator's state.
    _RNG.seed()
    try:
        return encode({"answer": _CALLS[name](**json.loads(arguments))})
    except (RefusalError, GameError) as error:
        code, details = explained(error)
        return encode({"refusal": {"error": code, "message": str(error), **details}})

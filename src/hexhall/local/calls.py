"""What the page's first worker answers, as JSON in and JSON out. It has no engines."""

import gc
import json
from collections.abc import Callable
from inspect import iscoroutine
from random import Random
from typing import Any, NoReturn

from hexhall import codec
from hexhall.calls import CALLS
from hexhall.games import GAMES, GameError
from hexhall.local import unpacking  # noqa: F401 (the second worker begins with it)
from hexhall.local.rooms import DeviceRooms, needs_engines
from hexhall.rooms import RefusalError
from hexhall.rooms.refusals import explained

_REHEARSED_MOVES = 30
_RNG = Random()
ROOMS = DeviceRooms(_RNG)
_ROOM_STEPS: dict[str, Callable[..., Any]] = {
    "create": ROOMS.create,
    "take_over": ROOMS.take_over,
    "look": ROOMS.look,
    "obey": ROOMS.obey,
    "attend": ROOMS.attend,
    "bots_move": ROOMS.bots_move,
    "take_hint": ROOMS.take_hint,
    "hint": ROOMS.hint,
    "note_hint": ROOMS.note_hint,
    "erase_game": ROOMS.erase_game,
}


def rehearse() -> None:
    """Plays the start of each game, so that Python's saved image has what is made on demand."""
    for game in GAMES:
        plan = {"game": game, "turn_seconds": 1}
        state = ROOMS.obey(ROOMS.create(plan, "", 0).state, {"type": "start"}, 0, 0).state
        for second in range(_REHEARSED_MOVES):
            seen = ROOMS.look(state, second, 0)
            move = ROOMS.bots_move(state, second) if seen.awaits_move else ""
            state = ROOMS.attend(state, second + 1, 0, move, seen.view.turn_id).state
        codec.dumps(DeviceRooms(_RNG).look(state, _REHEARSED_MOVES, 0))
    gc.collect()
    gc.freeze()


class _NoBots:
    async def search(self, *_: Any) -> NoReturn:
        raise needs_engines()

    evaluate = search


def run_call(name: str, given: dict[str, Any], bots: object) -> object:
    spec = CALLS[name]
    arguments = {key: codec.read(spec.parameters[key].annotation, given[key]) for key in given}
    found = spec.function(**arguments, **({"bots": bots} if spec.lent else {}))
    if not iscoroutine(found):
        return found
    # A device's bots never wait, so no event loop is needed.
    try:
        found.send(None)
    except StopIteration as end:
        return end.value
    raise RuntimeError(f"{name} waited for something")


def _run(name: str, given: dict[str, Any]) -> object:
    return _ROOM_STEPS[name](**given) if name in _ROOM_STEPS else run_call(name, given, _NoBots())


def replied(run: Callable[[str, dict[str, Any]], object], name: str, arguments: str) -> str:
    # The page starts Python from an image of its memory, which holds the generator's state.
    _RNG.seed()
    try:
        return codec.dumps({"answer": run(name, json.loads(arguments))})
    except (RefusalError, GameError) as error:
        code, details = explained(error)
        return codec.dumps({"refusal": {"error": code, "message": str(error), **details}})


def answer(name: str, arguments: str) -> str:
    """`{"answer": ...}`, or `{"refusal": ...}` with what the server would have said."""
    return replied(_run, name, arguments)

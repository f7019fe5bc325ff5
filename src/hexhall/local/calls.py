"""All that the page's worker can ask, as JSON in and JSON out."""

import gc
import json
from collections.abc import Callable
from random import Random
from typing import Any

from hexhall import codec
from hexhall.calls import CALLS
from hexhall.games import GAMES, GameError
from hexhall.local.rooms import DeviceRooms
from hexhall.rooms import RefusalError
from hexhall.rooms.refusals import explained

_REHEARSED_MOVES = 30
_RNG = Random()
_ROOMS = DeviceRooms(_RNG)
_ROOM_STEPS: dict[str, Callable[..., Any]] = {
    "create": _ROOMS.create,
    "take_over": _ROOMS.take_over,
    "look": _ROOMS.look,
    "obey": _ROOMS.obey,
    "attend": _ROOMS.attend,
    "hint": _ROOMS.hint,
    "erase_game": _ROOMS.erase_game,
}


def rehearse() -> None:
    """Plays the start of each game, so that Python's saved image has what is made on demand."""
    for game in GAMES:
        plan = {"game": game, "turn_seconds": 1}
        state = _ROOMS.obey(_ROOMS.create(plan, "", 0).state, {"type": "start"}, 0, 0).state
        for second in range(_REHEARSED_MOVES):
            state = _ROOMS.attend(state, second + 1, 0).state
        codec.dumps(DeviceRooms(_RNG).look(state, _REHEARSED_MOVES, 0))
    gc.collect()
    gc.freeze()


def _run(name: str, given: dict[str, Any]) -> object:
    if name in _ROOM_STEPS:
        return _ROOM_STEPS[name](**given)
    spec = CALLS[name]
    arguments = {key: codec.read(spec.parameters[key].annotation, given[key]) for key in given}
    return spec.function(**arguments, **({"server": None} if spec.needs_token else {}))


def answer(name: str, arguments: str) -> str:
    """`{"answer": ...}`, or `{"refusal": ...}` with what the server would have said."""
    # The page starts Python from an image of its memory, which holds the generator's state.
    _RNG.seed()
    try:
        return codec.dumps({"answer": _run(name, json.loads(arguments))})
    except (RefusalError, GameError) as error:
        code, details = explained(error)
        return codec.dumps({"refusal": {"error": code, "message": str(error), **details}})

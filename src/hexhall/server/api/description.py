"""The parts of the API's description that FastAPI cannot see in a route's signature."""

from typing import Any

from pydantic import TypeAdapter

from hexhall.games import GAMES
from hexhall.learn.registry import COACHES
from hexhall.server.api.bodies import COMMAND, GROUP_COMMAND, NEW_GROUP, NEW_ROOM

_COMPONENTS = "#/components/schemas/{model}"


def json_body(schema: str) -> dict[str, Any]:
    """For the `openapi_extra` of a route that parses its own body."""
    content = {"application/json": {"schema": {"$ref": _COMPONENTS.format(model=schema)}}}
    return {"requestBody": {"required": True, "content": content}}


def complete(schemas: dict[str, Any], references: str = _COMPONENTS) -> None:
    """Adds the commands, and all that the registries know, to schemas that go by name."""
    views = {name: TypeAdapter(game.view_type) for name, game in GAMES.items()}
    adapters: dict[str, TypeAdapter[Any]] = {"Command": COMMAND, "NewRoom": NEW_ROOM, **views}
    adapters |= {"GroupCommand": GROUP_COMMAND, "NewGroup": NEW_GROUP}
    found, shared = TypeAdapter.json_schemas(
        [(name, "validation", adapter) for name, adapter in adapters.items()],
        ref_template=references,
    )
    schemas |= shared["$defs"]
    schemas |= {name: found[name, "validation"] for name in ("Command", "GroupCommand")}
    schemas["BoardView"] = {"anyOf": [found[name, "validation"] for name in GAMES]}
    for name in ("NewRoom", "Play", "StartEvent"):
        schemas[name]["properties"]["game"]["enum"] = list(GAMES)
    schemas["Configure"]["properties"]["game"]["anyOf"][0]["enum"] = list(GAMES)
    kinds = [kind for coach in COACHES.values() for kind in coach.effect_kinds]
    schemas["Effect"]["properties"]["kind"]["enum"] = list(dict.fromkeys(kinds))

"""Print the JSON Schema of the server's messages, from which the page's types are made."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.alias_generators import to_pascal

from hexhall.calls import CALLS, ROUTED, CallSpec
from hexhall.groups import GroupView
from hexhall.groups.views import MemberSeason
from hexhall.learn.hints import Hint
from hexhall.local.rooms import Outcome
from hexhall.rooms import Guest, RoomView
from hexhall.rooms.finished.games import NewGame
from hexhall.rooms.views.listing import ListedRoom
from hexhall.server.api.call_routes import model_of
from hexhall.server.api.description import complete
from hexhall.server.api.device_routes import Devices
from hexhall.server.api.group_routes import ListedGroup
from hexhall.server.api.messages import Health, KeyLink, Link, NewGuest
from hexhall.server.api.refusals import Refusal
from hexhall.server.live.groups.broadcast import WallFrame
from hexhall.server.review.analyses import AnalysisView, ListedAnalysis


def signatures(name: str, specs: Iterable[CallSpec]) -> type[BaseModel]:
    """By call, what it is `given` and its `answer`."""
    fields: dict[str, Any] = {
        spec.name: create_model(
            f"{to_pascal(spec.name)}Call",
            given=model_of(f"{spec.name}_arguments", spec.parameters.values()),
            answer=spec.answer_type,
        )
        for spec in specs
    }
    return create_model(name, **fields)


MESSAGES: dict[str, Any] = {
    "calls": signatures("Calls", ROUTED),
    "deviceCalls": signatures("DeviceCalls", (spec for spec in CALLS.values() if not spec.path)),
    "analysisView": AnalysisView,
    "listedAnalysis": ListedAnalysis,
    "devices": Devices,
    "outcome": Outcome,
    "health": Health,
    "hint": Hint,
    "guest": Guest,
    "link": Link,
    "listed": ListedRoom,
    "newGame": NewGame,
    "newGuest": NewGuest,
    "refusal": Refusal,
    "keyLink": KeyLink,
    "view": RoomView,
    "group": GroupView,
    "listedGroup": ListedGroup,
    "memberSeason": MemberSeason,
    "wall": WallFrame,
}


def without_titles(node: Any) -> Any:
    """A field's title would become a type of its own."""
    if isinstance(node, dict):
        return {key: without_titles(value) for key, value in node.items() if key != "title"}
    return [without_titles(item) for item in node] if isinstance(node, list) else node


def main() -> None:
    adapters = [(name, TypeAdapter(kind)) for name, kind in MESSAGES.items()]
    parts, shared = TypeAdapter.json_schemas(
        [(name, "validation", kind) for name, kind in adapters]
    )
    properties = {name: part for (name, _), part in parts.items()}
    complete(shared["$defs"], "#/$defs/{model}")
    bodies = {"command": "Command", "newRoom": "NewRoom", "groupCommand": "GroupCommand"}
    properties |= {name: {"$ref": f"#/$defs/{model}"} for name, model in bodies.items()}
    schema = {"type": "object", "properties": properties, "required": list(properties), **shared}
    print(json.dumps({"title": "Messages", **without_titles(schema)}))


if __name__ == "__main__":
    main()

"""Print the JSON Schema of the server's messages, from which the page's types are made."""

import json
from typing import Any

from pydantic import TypeAdapter

from hexhall.groups import GroupView
from hexhall.groups.class_list import ClassList
from hexhall.groups.views import MemberSeason
from hexhall.learn.coach import Analysis, Evaluation
from hexhall.learn.hints import Hint
from hexhall.learn.lessons import Progress
from hexhall.learn.puzzles import Answer
from hexhall.learn.syllabus import Syllabus
from hexhall.local.rooms import Outcome
from hexhall.local.shelf import Imported
from hexhall.records.formats import ExportedFile
from hexhall.rooms import Guest, RoomView
from hexhall.rooms.finished.device_games import DeviceGame
from hexhall.rooms.finished.games import ListedGame, NewGame, Replay
from hexhall.rooms.views.listing import ListedRoom
from hexhall.server.api.description import complete
from hexhall.server.api.device_routes import Devices
from hexhall.server.api.group_routes import ListedGroup
from hexhall.server.api.messages import Health, KeyLink, Link, NewGuest
from hexhall.server.api.refusals import Refusal
from hexhall.server.live.groups.broadcast import WallFrame
from hexhall.server.review.analyses import AnalysisView, ListedAnalysis
from hexhall.server.review.archive import Retry

MESSAGES: dict[str, Any] = {
    "analysis": Analysis,
    "analysisView": AnalysisView,
    "listedAnalysis": ListedAnalysis,
    "evaluation": Evaluation,
    "answer": Answer,
    "deviceGame": DeviceGame,
    "devices": Devices,
    "exportedFile": ExportedFile,
    "imported": Imported,
    "outcome": Outcome,
    "health": Health,
    "hint": Hint,
    "listedGame": ListedGame,
    "progress": Progress,
    "replay": Replay,
    "retry": Retry,
    "syllabus": Syllabus,
    "guest": Guest,
    "link": Link,
    "listed": ListedRoom,
    "newGame": NewGame,
    "newGuest": NewGuest,
    "refusal": Refusal,
    "keyLink": KeyLink,
    "view": RoomView,
    "group": GroupView,
    "classList": ClassList,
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

"""What `docs/http.md` names is there: routes, parameters, fields, commands and error codes."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import hexhall
from hexhall.server.api import sockets
from hexhall.server.app import describe_api
from hexhall.storage.guests import Cause
from tests.manual.pages import MANUAL, code_in

HTTP = MANUAL["http"]
ROUTES = {route.code[0]: said for route, said in HTTP.rows("Route")}

_ROOM = ["POST /api/rooms", "POST /api/rooms/CODE/commands"]
_GROUP = ["POST /api/groups/CODE/commands", "GET /api/rooms/CODE"]
#: By heading, the routes that a section speaks of. Its names must be theirs.
SUBJECTS = {
    "Analyses": ["POST /api/analyses/tree"],
    "Evaluations": ["POST /api/evaluations"],
    "Groups": _GROUP,
    "Clocks": [*_ROOM, "GET /api/rooms"],
    "Players": ["GET /api/games/ID", "GET /api/rooms/CODE"],
    "From a device": ["POST /api/games/from-device", "GET /api/games", *_ROOM],
    "Refusals": ["GET /api/rooms/CODE"],
}
#: Values that the API's description gives only as strings. The server's tests meet them.
_UNLISTED = {"thinking", "time", "me", "open", *get_args(Cause)}
_STATUSES = {"invalid": 422, "forbidden": 403, "conflict": 409, "too_many": 429}

api = cache(describe_api)


def bare(route):
    return re.sub(r"/(\{\w+\}|[A-Z]+)", "/*", route.partition("?")[0])


@cache
def operations():
    paths = api()["paths"]
    return {bare(f"{m.upper()} {path}"): one for path in paths for m, one in paths[path].items()}


def names_in(part, seen):
    """The parameters, fields and listed values in a part of the API's description."""
    if isinstance(part, dict):
        if (reference := part.get("$ref")) and reference not in seen:
            seen.add(reference)
            yield from names_in(api()["components"]["schemas"][reference.split("/")[-1]], seen)
        yield from (*part.get("properties", ()), *part.get("enum", ()))
        yield from (part[key] for key in ("name", "const") if isinstance(part.get(key), str))
        part = [inner for key, inner in part.items() if key not in ("properties", "default")] + [
            *part.get("properties", {}).values()
        ]
    for inner in part if isinstance(part, list) else ():
        yield from names_in(inner, seen)


@cache
def refusals():
    """Each status and code that the source refuses with. The server's tests provoke them."""
    found = {(422, code) for code in (*hexhall.Reason, "bad_record")}
    for package in ("rooms", "groups", "calls", "server"):
        for path in Path(*hexhall.__path__, package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text())):
                match node:
                    case ast.Call(ast.Name("ApiError"), [status, ast.Constant(code), *_]):
                        found.add((getattr(status, "value", None), code))
                    case ast.Call(ast.Name(kind), [ast.Constant(code), *_]) if kind in _STATUSES:
                        found.add((_STATUSES[kind], code))
    return found


def unknown(spans, routes):
    known = set(names_in([operations()[bare(route)] for route in routes], set()))
    known |= _UNLISTED | {code for _, code in refusals()}
    return [span for span in spans if re.fullmatch("[a-z_]+", span) and span not in known]


def test_the_routes_are_those_that_are_listed():
    served = {*operations(), *(bare(f"WS {route.path}") for route in sockets.router.routes)}
    named = [span for span in HTTP.code() if re.match("[A-Z]+ /", span)]
    assert served == set(map(bare, ROUTES)) == set(map(bare, named))


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("WS")])
def test_a_route_has_what_its_row_names(route):
    """A server ignores a parameter that it does not know, so an answer is no proof of one."""
    taken = {given["name"] for given in operations()[bare(route)].get("parameters", ())}
    assert set(re.findall(r"[?&](\w+)=", route)) <= taken
    assert unknown(ROUTES[route].code, [route]) == []


@pytest.mark.parametrize("heading", HTTP.prose)
def test_a_section_names_what_its_routes_have(heading):
    # Those tables are sent to a server.
    sent = [cell for head in ("Route", "`feed`") for row in HTTP.rows(head) for cell in row]
    passages = [passage for passage in HTTP.passages(heading) if passage not in sent]
    assert unknown(code_in(passages), SUBJECTS.get(heading, _ROOM)) == []


@pytest.mark.parametrize(
    ("heading", "schema"), [("A room's commands", "Command"), ("Groups", "GroupCommand")]
)
def test_the_commands_are_those_that_are_listed(heading, schema):
    commands = api()["components"]["schemas"][schema]["discriminator"]["mapping"]
    fields = {"name", "member", "free_names", "share", "unique"}
    listed = code_in(types for _, types in HTTP.rows("Who", heading))
    assert set(listed) - fields == set(commands)


def test_a_code_comes_with_the_status_that_is_given():
    text = " ".join(passage.text for passage in HTTP.passages())
    given = {(int(status), code) for status, code in re.findall(r"(\d{3}) with `(\w+)`", text)}
    assert (409, "stale") in given
    assert given <= refusals()

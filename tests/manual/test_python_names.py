"""The public interface is what `docs/library.md` lists, with the arguments that it shows."""

import ast
import builtins
import inspect
from enum import Enum
from importlib import import_module
from typing import get_args

import pytest

from hexhall import Hex, IllegalMoveError, Prism, Reason, Record, RecordError
from hexhall.arena import MatchError
from hexhall.bots import Budget, Level
from hexhall.envs import hex_env, prism_env
from hexhall.games import GAMES
from hexhall.records import Format
from tests.manual.pages import MANUAL, code_in

MODULES = ("hexhall", "hexhall.bots", "hexhall.arena", "hexhall.envs")
#: A class's own attributes are not all that its instances have.
SAMPLES = {
    "Game": lambda: [Hex(), Prism()],
    "Hex": lambda: [Hex()],
    "Prism": lambda: [Prism()],
    "Record": lambda: [Record.new("hex")],
    "IllegalMoveError": lambda: [IllegalMoveError("a1", Reason.OCCUPIED)],
    "RecordError": lambda: [RecordError("")],
    "MatchError": lambda: [MatchError("", None)],
    "Budget": lambda: [Budget()],
    "GameEnv": lambda: [hex_env()],
}
#: Words in the tables that are values, or other libraries' names.
_OTHERS = {*dir(builtins), *GAMES, *get_args(Format), "random.Random", "AECEnv", "hexhall show"}


def entries(module):
    """By the code in a row's first cell, that in its second. An empty first cell goes on."""
    found, names = {}, []
    for named, said in MANUAL["library"].rows(f"In `{module}`"):
        names = named.code or names
        for name in names:
            found.setdefault(name, []).extend(said.code)
    return found


def name_of(span):
    return span.partition("(")[0]


def assert_is_called_as_shown(span, function):
    """More arguments may follow, if they can be left out."""
    call, taken = ast.parse(span, mode="eval").body, inspect.signature(function)
    shown = [name.id for name in call.args] + [keyword.arg for keyword in call.keywords]
    assert list(taken.parameters)[: len(shown)] == shown, span
    taken.bind(*shown)
    for keyword in call.keywords:
        assert taken.parameters[keyword.arg].default == ast.literal_eval(keyword.value), span


def parts_of(value):
    """Its members, its arguments or its fields."""
    if isinstance(value, type) and issubclass(value, Enum):
        return set(value)
    return set(inspect.signature(value).parameters) if inspect.isfunction(value) else fields(value)


def fields(value):
    return {*dir(value), *getattr(value, "__annotations__", ())}


@pytest.mark.parametrize("module", MODULES)
def test_a_module_exports_what_is_listed(module):
    exported, listed = set(import_module(module).__all__), entries(module)
    mentioned = {span for said in listed.values() for span in said}
    assert exported - mentioned <= set(map(name_of, listed)) <= exported


@pytest.mark.parametrize(
    ("module", "entry", "said"),
    [
        pytest.param(module, entry, said, id=name_of(entry))
        for module in MODULES
        for entry, said in entries(module).items()
    ],
)
def test_an_entry_has_its_arguments_and_members(module, entry, said):
    module = import_module(module)
    value = getattr(module, name_of(entry))
    if "(" in entry:
        assert_is_called_as_shown(entry, value)
    # A function's row may go on to describe the class that it gives.
    classes = [getattr(module, span) for span in said if span in module.__all__]
    known = _OTHERS.union(["GameError"], module.__all__)
    if inspect.isfunction(value):
        known = known.union(["random_move"], *map(parts_of, classes))
    for sample in SAMPLES.get(name_of(entry), lambda: [value])():
        for span in said:
            if "(" in span and name_of(span) not in known:
                assert_is_called_as_shown(span, getattr(sample, name_of(span)))
            else:
                assert name_of(span) in known | parts_of(sample)


def test_the_levels_are_those_that_are_listed():
    levels = code_in(level for level, *_ in MANUAL["bots"].rows("Level"))
    assert levels == list(Level)


@pytest.mark.parametrize("row", MANUAL["environments"].rows("People"), ids=lambda row: row[0].text)
def test_an_environment_has_the_size_that_is_listed(row):
    people, actions, shape = (cell.text for cell in row)
    for players in people.split(" or "):
        env = prism_env(int(players))
        assert f"{env.action_space('player_0').n:,}" == actions
        assert " × ".join(map(str, env.observation_space("player_0")["observation"].shape)) == shape

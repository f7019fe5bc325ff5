"""The registry of searches. Each is loaded, with its game's kernels, when it is first asked for."""

from pkgutil import resolve_name
from typing import Any

from hexhall.analysis.search import Search
from hexhall.bots import prepare
from hexhall.games import Game, SetupError

SEARCHES = {
    "hex": "hexhall.analysis.hex.search:HexSearch",
    "prism": "hexhall.analysis.prism.search:PrismSearch",
}


def search_of(position: Game, is_portable: bool = False) -> Search[Any]:
    """Unless it `is_portable`, a search lasts only until its thread begins another."""
    if position.name not in SEARCHES:
        raise SetupError(f"{position.title} has no analysis")
    prepare(position.name)
    search: Search[Any] = resolve_name(SEARCHES[position.name])(position, is_portable)
    return search

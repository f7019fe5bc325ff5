"""The engine protocol: the Go Text Protocol, version 2, with each game's own commands."""

from collections.abc import Callable
from typing import Any

from hexhall.cli.protocol.gtp import Engine, Mind
from hexhall.cli.protocol.hex import HexEngine
from hexhall.cli.protocol.prism import PrismEngine

__all__ = ["ENGINES", "Engine", "Mind"]

ENGINES: dict[str, Callable[[Mind], Engine[Any]]] = {"hex": HexEngine, "prism": PrismEngine}

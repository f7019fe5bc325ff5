"""The registry of engines, and of the commands that serve only one game."""

from collections.abc import Callable
from typing import Any

from hexhall.cli.hex.engine import HexEngine
from hexhall.cli.hex.solve import solve
from hexhall.cli.prism.engine import PrismEngine
from hexhall.cli.protocol.gtp import BotSettings, Engine

ENGINES: dict[str, Callable[[BotSettings], Engine[Any]]] = {"hex": HexEngine, "prism": PrismEngine}
GAME_COMMANDS = (solve,)

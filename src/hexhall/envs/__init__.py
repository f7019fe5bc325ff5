"""PettingZoo environments. They need the `envs` extra."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError("hexhall.envs needs the envs extra: pip install '.[envs]'")

from hexhall.envs.aec import GameEnv
from hexhall.envs.hex import HexEncoding
from hexhall.envs.prism import PrismEncoding
from hexhall.games import Hex, Prism

__all__ = ["GameEnv", "hex_env", "prism_env"]


def hex_env(size: int = 7, swap: bool = False, render_mode: str | None = None) -> GameEnv:
    """Hex as an AEC environment. Action `size * row + column` is a cell, and the last a swap."""
    return GameEnv(HexEncoding(Hex(size, swap)), render_mode)


def prism_env(players: int = 4, quick: bool = False, render_mode: str | None = None) -> GameEnv:
    """Prism Hex as an AEC environment. An action is one piece, lying one way, in one place."""
    return GameEnv(PrismEncoding(Prism(players, quick)), render_mode)

"""The engine is silent on a game that the guest is still playing against people."""

from collections.abc import Hashable, Sequence

from hexhall.games import Game
from hexhall.learn.replay import positions_of
from hexhall.records import from_json
from hexhall.server.errors import ApiError

#: Many games begin alike, so a running game is known by its positions only from this ply on.
_TELLING_PLY = 3


def check_not_playing(playing: list[str], line: Sequence[Game], asked: Game | None) -> None:
    """Raises ApiError if a line of positions is one of the records in `playing`, or a copy of one.

    That is a line through the game's position, or one that ends in an earlier position of it. Of a
    game that has hardly begun, only its position itself may not be `asked` about.
    """
    keys: list[Hashable] = [position.board_key for position in line]
    for game in map(from_json, playing):
        telling = [position.board_key for position in positions_of(game)[_TELLING_PLY:]]
        is_copy = bool(telling) and (telling[-1] in keys or keys[-1] in telling)
        if is_copy or (asked and asked.board_key == game.position.board_key):
            message = "This is a position of a game that you are still playing against people."
            raise ApiError(403, "still_playing_it", message)

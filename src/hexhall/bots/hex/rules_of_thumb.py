"""The easy Hex bot."""

from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import Hex, opponent
from hexhall.geometry import bits

#: How often it blocks when the opponent's route is the shorter.
_BLOCK_CHANCE = 0.5


def easy(position: Hex, rng: Random, budget: Budget) -> str:
    """Extends its shortest route. It knows nothing of bridges and blocks only at times."""
    assert position.colour is not None
    board = position.board
    needed, route = shortest_routes(position, position.colour)
    rival_needs, rival_route = shortest_routes(position, opponent(position.colour))
    if rival_needs < needed and (rival_needs == 1 or rng.random() < _BLOCK_CHANCE):
        cells = rival_route & route or rival_route
    else:
        cells = route & board.grow(position.stones(position.colour)) or route
    return board.name(rng.choice(list(bits(cells))))

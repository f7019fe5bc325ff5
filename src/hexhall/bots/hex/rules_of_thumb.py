"""The Hex bots below `normal`, which follow their own plan and overlook the other side's."""

from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.hex.routes import last_stone, shortest_routes
from hexhall.bots.hex.sampling import Fillings, normal
from hexhall.bots.lineup import Bot
from hexhall.games.hex import BLACK, Hex

#: How often `beginner` loses sight of its shortest route, and adds to its chain in any direction.
_WANDERS = 0.25
#: A bot feels ahead, and grows careless, once it wins this share of so many random fillings.
_AHEAD, _FILLINGS = 0.7, 256


def beginner(position: Hex, rng: Random, budget: Budget) -> str:
    """Builds a chain, stone by stone. It knows nothing of bridges, and never blocks."""
    board, colour = position.board, position.colour or BLACK
    needed, route = shortest_routes(position, colour)
    beside = position.empty & board.grow(position.stones(colour))
    if beside and needed > 1 and rng.random() < _WANDERS:
        return rng.choice(board.names(beside))
    return rng.choice(board.names(route & beside or route))


def _looking_up(usually: float, when_ahead: float) -> Bot:
    """A bot that moves as `normal` does by these chances, and otherwise as `beginner`."""

    def bot(position: Hex, rng: Random, budget: Budget) -> str:
        is_ahead = Fillings(position, position.colour or BLACK, rng, _FILLINGS).share_won > _AHEAD
        way = normal if rng.random() < (when_ahead if is_ahead else usually) else beginner
        return last_stone(position, rng) or way(position, rng, budget)

    return bot


easy = _looking_up(usually=0.55, when_ahead=0.22)
casual = _looking_up(usually=0.95, when_ahead=0.55)

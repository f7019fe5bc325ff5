"""The Hex bots below `normal`, which follow their own plan and overlook the other side's."""

from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.hex.routes import last_stone, shortest_routes
from hexhall.bots.hex.sampling import Fillings, normal
from hexhall.bots.lineup import Bot
from hexhall.games.hex import BLACK, Hex

#: How often a bot loses sight of its shortest route, and adds to its chain in any direction.
_WANDERS = 0.25
#: A bot that wins this share of this many random fillings feels ahead, and overlooks more.
_AHEAD, _FILLINGS, _CARE_WHEN_AHEAD = 0.7, 256, 0.42
#: A longer game has more turns to err in. So past this size, oversights grow rarer by this power.
_SMALL, _RARER = 7, 1.3


def _chain_building(position: Hex, rng: Random, budget: Budget) -> str:
    """Extends its chain stone by stone. It knows nothing of bridges, and never blocks."""
    board, colour = position.board, position.colour or BLACK
    needed, route = shortest_routes(position, colour)
    beside = position.empty & board.grow(position.bitboard(colour))
    if beside and needed > 1 and rng.random() < _WANDERS:
        return rng.choice(board.names(beside))
    return rng.choice(board.names(route & beside or route))


def _absorbed(chance: float) -> Bot:
    """A bot that, with this chance, sees only its own chain. Otherwise it plays like `normal`."""

    def bot(position: Hex, rng: Random, budget: Budget) -> str:
        looks_up = 1 - chance * min(1, _SMALL / position.size) ** _RARER
        if Fillings(position, position.colour or BLACK, rng, _FILLINGS).share_won > _AHEAD:
            looks_up *= _CARE_WHEN_AHEAD
        way = normal if rng.random() < looks_up else _chain_building
        forced = last_stone(position, rng) if chance < 1 else None
        return forced or way(position, rng, budget)

    return bot


beginner, easy, casual = _absorbed(1), _absorbed(0.45), _absorbed(0.05)

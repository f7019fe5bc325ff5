"""The shortest ways across a Hex board."""

from random import Random

from hexhall.games.hex import BLACK, Hex, opponent


def _layers(position: Hex, colour: int, edge: int) -> list[int]:
    """Breadth-first: the empty cells joined to an edge by one more stone, by two, and so on."""
    board, own, empty = position.board, position.bitboard(colour), position.empty
    reached = board.flood(edge, own)
    layers = []
    while layer := (board.grow(reached) | edge) & empty & ~reached:
        layers.append(layer)
        reached = board.flood(reached | layer, reached | layer | own)
    return layers


def shortest_routes(position: Hex, colour: int) -> tuple[int, int]:
    """The fewest stones that the colour needs in order to win, and the cells on such routes."""
    outward, back = (_layers(position, colour, edge) for edge in position.board.edges[colour])
    for needed in range(1, len(outward) + len(back)):
        cells = 0
        for before, layer in enumerate(outward[:needed]):
            if needed - 1 - before < len(back):
                cells |= layer & back[needed - 1 - before]
        if cells:
            return needed, cells
    raise ValueError("the game is over")


def last_stone(position: Hex, rng: Random) -> str | None:
    """A move that wins at once, or else one that stops the other side from doing so."""
    colour = position.colour or BLACK
    for needed, cells in (shortest_routes(position, side) for side in (colour, opponent(colour))):
        if needed == 1:
            return rng.choice(position.board.names(cells))
    return None

"""The shortest ways across a Hex board."""

from hexhall.games.hex import Hex


def _layers(position: Hex, colour: int, edge: int) -> list[int]:
    """Breadth-first: the empty cells joined to an edge by one more stone, by two, and so on."""
    board, own, empty = position.board, position.stones(colour), position.empty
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

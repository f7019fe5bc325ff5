"""The shortest ways across a Hex board."""

from hexhall.games.hex import Hex


def _waves(position: Hex, colour: int, edge: int) -> list[int]:
    """The empty cells that the colour can join to an edge with one stone, with two, and so on."""
    board, own, empty = position.board, position.stones(colour), position.empty
    reached = board.flood(edge, own)
    waves = []
    while wave := (board.grow(reached) | edge) & empty & ~reached:
        waves.append(wave)
        reached = board.flood(reached | wave, reached | wave | own)
    return waves


def shortest_routes(position: Hex, colour: int) -> tuple[int, int]:
    """The fewest stones that the colour needs in order to win, and the cells on such routes."""
    outward, back = (_waves(position, colour, edge) for edge in position.board.edges[colour])
    for needed in range(1, len(outward) + len(back)):
        cells = 0
        for before, wave in enumerate(outward[:needed]):
            if needed - 1 - before < len(back):
                cells |= wave & back[needed - 1 - before]
        if cells:
            return needed, cells
    raise ValueError("the game is over")

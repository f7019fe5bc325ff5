"""Random games, for the tests of everything that handles one."""

from random import Random

from hexhall import Hex, Prism, Record

STARTS = [Hex(3), Hex(), Hex(5, swap=True), Hex(11)]
STARTS += [Prism(players, quick) for quick in (False, True) for players in range(2, 7)]


def label(start):
    return "-".join([start.name, *map(str, start.options.values())])


def random_game(start, seed):
    """Every position of one game, with the move made in it. The last has none."""
    rng, position = Random(seed), start
    while not position.is_over:
        move = rng.choice(position.legal_moves())
        yield position, move
        position = position.play(move)
    yield position, None


def random_record(start, seed):
    moves = [move for _, move in random_game(start, seed) if move]
    return Record.new(start.name, start.options).replay(moves)


def position_of(view):
    """The position in a room's view."""
    return Record.new(view["game"], view["options"]).replay(view["moves"]).position

"""Finding Hex puzzles: positions in which exactly one move wins, and not with the last stone."""

from collections.abc import Hashable, Iterator
from random import Random

from hexhall import Hex
from hexhall.bots import Budget, choose_move
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.simulating import network_ranking
from hexhall.bots.hex.solving import Solver
from hexhall.games.hex import BLACK, WHITE
from hexhall.geometry import Cell, cell_name
from hexhall.learn.hex.puzzles import HexPuzzle, puzzles
from hexhall.learn.hex.themes import THEMES, theme_of

__all__ = ["THEMES", "candidates", "puzzles", "symmetry_key"]

_SIZES = (5, 5, 6, 6, 7, 7, 7)
_LEAST_STONES = 4
#: The solver's nodes for all of a puzzle's moves together, so that a server answers any quickly.
_MOST_NODES = 2500
#: On a large board: the nodes for any one move, with no earlier proofs to help; the stones that
#: Black may lack for a chain; and the moves of both sides in the solution.
_MOST_NODES_A_MOVE, _MOST_LACKING, _LONGEST_SOLUTION = 250, 8, 21


def candidates(rng: Random, themes: list[str], size: int | None = None) -> Iterator[HexPuzzle]:
    """Those of one game, on a small board unless a large `size` is given.

    Where White is to move, the board is mirrored and the colours traded.
    """
    position = Hex(size or rng.choice(_SIZES))
    # In games between stronger bots, the winner nearly always has several winning moves.
    levels = ["skilled", "hard"] if size else ["normal", "normal", "skilled", "easy", None]
    while not position.is_over:
        turned = _black_to_move(position)
        view = turned.view()
        is_begun = len(view.black + view.white) >= (2 * size if size else _LEAST_STONES)
        if is_begun and (move := _only_win(turned)) and (theme := theme_of(turned, move)) in themes:
            puzzle = HexPuzzle(theme, [move], [], turned.size, view.black, view.white)
            if not size or _is_quick(puzzle):
                yield puzzle
        level = rng.choice(levels)
        budget = Budget(seconds=60, playouts=300)
        position = position.play(
            choose_move(position, level, rng, budget) if level else position.random_move(rng)
        )


def _is_quick(puzzle: HexPuzzle) -> bool:
    """Whether the solution is short, and a fresh solver soon settles any move that leaves it."""
    referee, position = puzzle.referee(), puzzle.start
    for _ in range(_LONGEST_SOLUTION):
        for move in position.legal_moves() if position.colour == BLACK else ():
            if not Solver.kept(puzzle.size).solve(position.play(move), _MOST_NODES_A_MOVE).winner:
                return False
        position = position.play(referee.best_move(position))
        if position.is_over:
            return True
    return False


def symmetry_key(puzzle: HexPuzzle) -> Hashable:
    """With Black to move, the only symmetry is the half turn."""
    board, last = puzzle.start.board, puzzle.size - 1
    sides = [board.cells(puzzle.start.bitboard(colour)) for colour in (BLACK, WHITE)]
    turned = [[Cell(last - q, last - r) for q, r in side] for side in sides]
    return puzzle.size, min(tuple(map(board.mask, way)) for way in (sides, turned))


def _black_to_move(position: Hex) -> Hex:
    if position.colour == BLACK:
        return position
    black, white = (
        [cell_name(Cell(r, q)) for q, r in position.board.cells(position.bitboard(colour))]
        for colour in (WHITE, BLACK)
    )
    return Hex(position.size).set_up({BLACK: black, WHITE: white})


def _only_win(position: Hex) -> str | None:
    lacking = [shortest_routes(position, colour)[0] for colour in (BLACK, WHITE)]
    if min(lacking) < 2 or lacking[0] > _MOST_LACKING:
        return None
    solver, is_large = Solver.kept(position.size), position.size > max(_SIZES)
    most = _MOST_NODES_A_MOVE if is_large else _MOST_NODES
    winner, _, work = solver.solve(position, most)
    wins = []
    # A second win ends the search, so the likeliest moves come first.
    for move in network_ranking(position)[0] if winner == BLACK else ():
        winner, _, nodes = solver.solve(position.play(move), max(1, min(most, _MOST_NODES - work)))
        wins += [move] if winner == BLACK else []
        work += nodes
        if winner is None or len(wins) > 1:
            return None
    return wins[0] if wins else None

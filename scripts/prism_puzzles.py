"""Finding Prism Hex puzzles: endings in which few of many moves reach a goal."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random

from hexhall import Prism
from hexhall.bots import Budget, choose_move
from hexhall.bots.effort import Effort
from hexhall.bots.prism.rules_of_thumb import MoveScorer
from hexhall.bots.prism.search import solve_endgame
from hexhall.games.prism import write_move
from hexhall.games.prism.kit import CENTRE, GRID
from hexhall.learn.prism.endings import TooLargeError, moving_colours
from hexhall.learn.prism.puzzles import THEMES, PrismPuzzle, lead_of, puzzles

__all__ = ["THEMES", "candidates", "puzzles", "symmetry_key"]

#: The largest board is too fine to read on a phone.
_PLAYERS = (2, 3, 3, 4, 4)
_LEVELS = ("beginner", "easy", "casual", "normal", "hard", "hard")
#: A bot that saves its small pieces ends too easily, so most spend some from this turn on.
_SPENDING_TURN, _MOST_SPENT = 7, 5
#: A puzzle has at most so many right first moves, and for each of them at least so many moves.
_MOST_SOLUTIONS, _MOVES_PER_SOLUTION = 3, 4
#: No search is tried where a random game suggests more lines than this.
_MOST_LINES = 6000
#: Past these numbers of pieces in hand and cells of lead, hardly any ending makes a puzzle.
_MOST_TO_FIT, _WIDEST_LEAD = 4, 8


def candidates(rng: Random, themes: list[str]) -> Iterator[PrismPuzzle]:
    """Of one game, the earliest of each theme."""
    position, left = Prism(rng.choice(_PLAYERS)), set(themes)
    levels = [rng.choice(_LEVELS) for _ in range(position.players)]
    spent = rng.randint(0, _MOST_SPENT)
    while position.turn and position.colour:
        for puzzle in _goals(position):
            if puzzle.theme in left and _is_promising(puzzle, rng) and (proved := _proved(puzzle)):
                left.remove(proved.theme)
                yield proved
        move = choose_move(position, levels[position.turn - 1], rng, Budget(playouts=30))
        if 0 <= position.turns_taken(position.colour) - _SPENDING_TURN < spent:
            move = _smallest_piece(position, position.colour)
        position = position.play(move)


def _smallest_piece(position: Prism, colour: int) -> str:
    scorer = MoveScorer(position, colour)
    moves = position.placements(colour)
    return write_move(max(moves, key=lambda move: (-move[0].size, scorer.score(*move)))[1])


def symmetry_key(puzzle: PrismPuzzle) -> Hashable:
    """The covered cells under the twelve turns and flips, whatever their colours."""
    covered = GRID.cells(sum(puzzle.start.board.covered))
    cells, ways = [(q - CENTRE.q, r - CENTRE.r) for q, r in covered], []
    for _ in range(6):
        cells = [(-r, q + r) for q, r in cells]
        ways += [sorted(cells), sorted((r, q) for q, r in cells)]
    return tuple(min(ways))


def _goals(position: Prism) -> Iterator[PrismPuzzle]:
    moving = moving_colours(position)
    seats = {position.owners[colour - 1] for colour in moving}
    if not position.colour or len(moving) > min(2, len(seats)):
        return
    if len(position.legal_moves()) < _MOVES_PER_SOLUTION:
        return
    pieces = [
        " ".join(one["move"] for one in position.view().placed if one["colour"] == colour)
        for colour in position.colours
    ]
    goals = [("squeeze", 0)]
    if len(position.hand(position.colour)) <= _MOST_TO_FIT:
        goals.append(("fit_all", 0))
    if len(moving) == 2:
        if abs(lead_of(position, position.owners[position.colour - 1])) <= _WIDEST_LEAD:
            goals.append(("win", 0))
        if min(len(position.legal_moves(colour)) for colour in moving) >= 3:
            goals += [("shut_out", 1), ("shut_out", 0)]
    for theme, amount in goals:
        yield PrismPuzzle(theme, [], [], amount, position.players, position.colour, pieces)


def _is_promising(puzzle: PrismPuzzle, rng: Random) -> bool:
    """A quick screen, since a proof takes up to a second."""
    start, referee = puzzle.start, puzzle.referee()
    moves, seat = start.legal_moves(), referee.seat - 1
    if puzzle.theme == "shut_out" and not puzzle.amount:
        return any(puzzle.rival not in moving_colours(start.play(move)) for move in moves)
    if _estimated_lines(puzzle, rng) > _MOST_LINES / (10 if puzzle.theme == "shut_out" else 1):
        return False
    if puzzle.theme in ("squeeze", "shut_out"):
        return True
    in_hand, found = start.view().hands[puzzle.colour - 1].cells_left, 0
    for after in map(start.play, moves):
        solved = None if after.is_over else solve_endgame(after, Effort(Budget(playouts=10_000)))
        left = list(solved[1] if solved else after.cells_left)
        own = left.pop(seat)
        found += (
            own < min(left) if puzzle.theme == "win" else own == start.cells_left[seat] - in_hand
        )
        if found > _MOST_SOLUTIONS:
            break
    return 0 < found <= _MOST_SOLUTIONS


def _estimated_lines(puzzle: PrismPuzzle, rng: Random) -> int:
    """Knuth's estimate: the product of the numbers of moves along one random line."""
    position, referee, lines = puzzle.start, puzzle.referee(), 1
    while lines <= _MOST_LINES and not referee.is_settled(position):
        moves = position.legal_moves()
        position, lines = position.play(rng.choice(moves)), lines * len(moves)
    return lines


def _proved(puzzle: PrismPuzzle) -> PrismPuzzle | None:
    start, referee = puzzle.start, puzzle.referee()
    most = min(_MOST_SOLUTIONS, len(start.legal_moves()) // _MOVES_PER_SOLUTION)
    try:
        best = referee.value(start)
    except TooLargeError:
        return None
    if puzzle.theme == "squeeze" and best:
        puzzle, referee = replace(puzzle, amount=-best), replace(referee, target=best)
    elif puzzle.theme == "squeeze" or best < referee.target:
        return None
    solutions = referee.solutions(start)
    is_short = puzzle.theme != "shut_out" and referee.is_settled(start.play(solutions[0]))
    return None if is_short or len(solutions) > most else replace(puzzle, solutions=solutions)

"""Finding a way through a lesson or a puzzle."""

from hexhall.games.prism.moves import read_move
from hexhall.learn.lessons import judged
from hexhall.learn.puzzles import answer, positions_after
from hexhall.learn.registry import COACHES

HEX, PRISM = COACHES["hex"].puzzles(), COACHES["prism"].puzzles()
LESSONS = {
    f"{game}/{name}": lesson for game in COACHES for name, lesson in COACHES[game].lessons.items()
}


def way_to(state, lesson, moves=()):
    """The learner's moves that end the lesson in this state, or None."""
    _, position, verdict = judged(lesson, moves)
    if verdict is not None:
        return moves if verdict == (state == "done") else None
    offered = [m for m in position.legal_moves() if not lesson.piece or piece_of(m) == lesson.piece]
    return next(filter(None, (way_to(state, lesson, (*moves, move)) for move in offered)), None)


def piece_of(move):
    return read_move(move).piece


def solution_of(puzzle):
    """All sides' moves."""
    referee, moves = puzzle.referee(), []
    while (told := answer(puzzle, moves)).state == "going":
        moves = [*told.moves, referee.best_move(positions_after(puzzle, told.moves)[-1])]
    assert told.state == "done"
    return told.moves


def wrong_move_in(puzzle):
    return next(move for move in puzzle.start.legal_moves() if move not in puzzle.solutions)

"""Finding a way through a lesson by trying the legal moves."""

from hexhall import Hex, Prism
from hexhall.learn.lessons import follow
from hexhall.learn.registry import COACHES

LESSONS = {
    f"{game}/{name}": lesson for game in COACHES for name, lesson in COACHES[game].lessons.items()
}


def moves_on(board):
    if board.game == "hex":
        return Hex(board.size).set_up({1: board.black, 2: board.white}).legal_moves()
    setup = {
        hand.colour: [p["move"] for p in board.placed if p["colour"] == hand.colour]
        for hand in board.hands
    }
    players = max(hand.seat for hand in board.hands)
    return Prism(players).set_up(setup, board.colour).legal_moves()


def way_to(state, lesson, moves=()):
    """The learner's moves that end the lesson in this state, or None."""
    progress = follow(lesson, moves)
    if progress.state != "going":
        return moves if progress.state == state else None
    ways = (way_to(state, lesson, (*moves, move)) for move in moves_on(progress.board))
    return next(filter(None, ways), None)

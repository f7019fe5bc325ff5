"""The Hex lessons, in order. The learner is Black. The page has their words."""

from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.hex import book
from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bridges, cell_name, neighbours, parse_cell
from hexhall.learn.coach import amount
from hexhall.learn.hex.effects import Kind, effects_of
from hexhall.learn.lessons import Attempt, Lesson

_CENTRE = Cell(3, 3)
_FLANKS = {cell_name(b.end): [cell_name(flank) for flank in b.flanks] for b in bridges(_CENTRE)}


def _board(black: str = "", white: str = "", size: int = 7) -> Hex:
    return Hex(size).set_up({BLACK: black.split(), WHITE: white.split()})


def _does(attempt: Attempt[Hex], *kinds: Kind) -> bool:
    return all(amount(effects_of(attempt.before, attempt.move), kind) for kind in kinds)


def _wins_now(attempt: Attempt[Hex]) -> bool:
    return _does(attempt, "wins")


def _wins_in_the_end(attempt: Attempt[Hex]) -> bool | None:
    return _wins_now(attempt) or None


def _defend(attempt: Attempt[Hex]) -> str:
    """The same reply every time, since an attempt is judged afresh after each move."""
    return choose_move(attempt.after, Level.NORMAL, Random(0), Budget(seconds=60, playouts=4000))


def _marks_neighbours(attempt: Attempt[Hex]) -> bool | None:
    if parse_cell(attempt.move) not in neighbours(_CENTRE):
        return False
    return len(attempt.moves) == len(neighbours(_CENTRE)) or None


def _crosses_directly(attempt: Attempt[Hex]) -> bool | None:
    after = attempt.after
    if after.is_over:
        return True
    return None if len(attempt.moves) + shortest_routes(after, BLACK)[0] == after.size else False


def _builds_and_saves(attempt: Attempt[Hex]) -> bool | None:
    if len(attempt.moves) > 1:
        return attempt.move in _FLANKS[attempt.moves[0]]
    return None if attempt.move in _FLANKS else False


def _forks_and_wins(attempt: Attempt[Hex]) -> bool | None:
    if len(attempt.moves) > 1:
        return _wins_now(attempt)
    return None if _does(attempt, "two_routes") else False


def _leaves_the_edge(attempt: Attempt[Hex]) -> bool:
    return _does(attempt, "makes_bridge") and not attempt.move.startswith("a")


def _opening_map() -> dict[str, list[str]]:
    empty = Hex(book.SIZE)
    winners = {move: book.winner_of(empty.play(move)) for move in empty.legal_moves()}
    kinds = (("winning", BLACK), ("losing", WHITE))
    return {kind: [move for move in winners if winners[move] == colour] for kind, colour in kinds}


def filled_at_random(rng: Random) -> Hex:
    """A full board, on which somebody has always won."""
    cells = Hex().legal_moves()
    rng.shuffle(cells)
    return Hex().set_up({BLACK: cells[::2], WHITE: cells[1::2]})


LESSONS: dict[str, Lesson[Hex]] = {
    "neighbours": Lesson(_board(white="d4"), _marks_neighbours),
    "crossing": Lesson(_board(), _crosses_directly),
    "squares": Lesson(_board("c1 c2 c3 d4 d5 d6 d7", "d3 b4 e4 f2 b6 e6"), _wins_now),
    "bridge": Lesson(_board("d4"), _builds_and_saves, lambda attempt: _FLANKS[attempt.move][0]),
    "early-end": Lesson(_board("e1 e2 d3 d4 c6 b7", "f2 c3 e4 b5 d5 d6"), _wins_now),
    "no-draws": Lesson(
        _board("a1 b1 c1 d1 c2 a2 c4 b4 e4 a5 b5 c5", "e1 b2 d2 e2 a3 b3 d3 e3 a4 d4 d5 e5", 5),
        _wins_now,
    ),
    "first-player": Lesson(_board(size=3), _wins_in_the_end, _defend),
    "centre": Lesson(_board(), lambda attempt: _does(attempt, "takes_centre")),
    "openings": Lesson(
        _board(), lambda attempt: attempt.move in _opening_map()["winning"], marks=_opening_map
    ),
    "creeping": Lesson(_board("a2 a3", "b2 a5"), _leaves_the_edge),
    "shortest-path": Lesson(
        _board("e1 e2 c6 c7", "a4 b4 c4 f3 g3"),
        lambda attempt: _does(attempt, "blocks_route", "shortens_route"),
    ),
    "long-chain": Lesson(
        _board("d1 d2 c3 c4 b5 e5 f3 c7", "a6 b6 c5 d4 e3 g2 g1 f5"),
        lambda attempt: _does(attempt, "stops_win"),
    ),
    "two-routes": Lesson(_board("d1 d2 d3 d4 d5", "c5 e5 c3 e3 b7"), _forks_and_wins, _defend),
}

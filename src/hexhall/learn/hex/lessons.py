"""The Hex lessons, in order. The learner is Black, but for the swap. The page has their words."""

from dataclasses import replace
from functools import cache
from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.hex import book
from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import BLACK, SWAP_PIECES, WHITE, Hex
from hexhall.geometry import Cell, bridges, cell_name, neighbours, parse_cell
from hexhall.learn.coach import amount
from hexhall.learn.drawing import Drawing, Tally
from hexhall.learn.hex.effects import Kind, effects_of
from hexhall.learn.hex.lines import following
from hexhall.learn.lessons import Attempt, Chapter, Lesson

_CENTRE = Cell(3, 3)
_FLANKS = {cell_name(b.end): [cell_name(flank) for flank in b.flanks] for b in bridges(_CENTRE)}
#: The neighbours of c3 that are in neither its row nor its column.
_DIAGONALS = {"d2", "b4"}


def _board(black: str = "", white: str = "", size: int = 7) -> Hex:
    return Hex(size).set_up({BLACK: black.split(), WHITE: white.split()})


def _does(attempt: Attempt[Hex], *kinds: Kind) -> bool:
    return all(amount(effects_of(attempt.before, attempt.move), kind) for kind in kinds)


def _wins_now(attempt: Attempt[Hex]) -> bool:
    return _does(attempt, "wins")


def _keeps_the_win(attempt: Attempt[Hex]) -> bool | None:
    return _wins_now(attempt) or (None if _is_lost(attempt.after) else False)


@cache
def _is_lost(position: Hex) -> bool:
    """Whether the side to move loses. It tries every line, so the board must be tiny."""
    return not any(_is_lost(position.play(move)) for move in position.legal_moves())


def _defend(attempt: Attempt[Hex]) -> str:
    """The same reply every time, since an attempt is judged afresh after each move."""
    return choose_move(attempt.after, Level.NORMAL, Random(0), Budget(seconds=60, playouts=4000))


def _marks_neighbours(attempt: Attempt[Hex]) -> bool | None:
    if parse_cell(attempt.move) not in neighbours(_CENTRE):
        return False
    return len(attempt.moves) == len(neighbours(_CENTRE)) or None


def _neighbours_found(attempt: Attempt[Hex]) -> Drawing:
    found = [move for move in attempt.moves if parse_cell(move) in neighbours(_CENTRE)]
    return Drawing(counted=found, tally=Tally(len(found), len(neighbours(_CENTRE))))


def _marks_diagonals(attempt: Attempt[Hex]) -> bool | None:
    return attempt.move in _DIAGONALS and (len(attempt.moves) == len(_DIAGONALS) or None)


def _rows_and_columns(attempt: Attempt[Hex]) -> Drawing:
    board = attempt.after.board
    labels = {cell_name(cell): f"{cell.r + 1},{cell.q + 1}" for cell in board.cells(board.all)}
    return Drawing(labels=labels, tally=Tally(len(_DIAGONALS & {*attempt.moves}), len(_DIAGONALS)))


def _stones_used(attempt: Attempt[Hex]) -> Drawing:
    moves, size = list(attempt.moves), attempt.after.size
    counted = moves[:-1] if moves and _crosses_directly(attempt) is False else moves
    return Drawing(counted=counted, tally=Tally(len(counted), size))


def _bridge_flanks(attempt: Attempt[Hex]) -> Drawing:
    """Outlines the flanks of the learner's bridge, or before any move those of a bridge to e5."""
    if not attempt.moves:
        return Drawing(areas=[_FLANKS["e5"]], signs={"target": ["e5"]}, labels={"d4": "d4"})
    return Drawing(areas=[_FLANKS[move] for move in attempt.moves[:1] if move in _FLANKS])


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


def _drawn(*areas: str, named: str = "") -> Drawing:
    """The cells that a lesson's words name are labelled."""
    labels = {name: name for name in named.split()}
    return Drawing(areas=[cells.split() for cells in areas], labels=labels)


def _fourth_row(attempt: Attempt[Hex]) -> Drawing:
    whole = "f4 c5 d5 e5 f5 g5 b6 c6 d6 e6 f6 g6 a7 b7 c7 d7 e7 f7 g7"
    ziggurats = {"e5": "f5 d6 e6 f6 c7 d7 e7 f7", "f5": "g5 e6 f6 g6 d7 e7 f7 g7"}
    return _drawn(ziggurats.get("".join(attempt.moves), whole), named="d5 e4")


def _targets(cells: str) -> Drawing:
    return Drawing(signs={"target": cells.split()})


_BASICS: dict[str, Lesson[Hex]] = {
    "neighbours": Lesson(_board(white="d4"), _marks_neighbours, draw=_neighbours_found),
    "crossing": Lesson(_board(), _crosses_directly, draw=_stones_used),
    "rows-columns": Lesson(_board(white="c3", size=5), _marks_diagonals, draw=_rows_and_columns),
    "squares": Lesson(
        _board("c1 c2 c3 d4 d5 d6 d7", "d3 b4 e4 f2 b6 e6"),
        _wins_now,
        draw=lambda attempt: _drawn(named="c3 d4"),
    ),
    "early-end": Lesson(_board("e1 e2 d3 d4 c6 b7", "f2 c3 e4 b5 d5 d6"), _wins_now),
    "no-draws": Lesson(
        _board("a1 b1 c1 d1 c2 a2 c4 b4 e4 a5 b5 c5", "e1 b2 d2 e2 a3 b3 d3 e3 a4 d4 d5 e5", 5),
        _wins_now,
    ),
}
_ROUTES: dict[str, Lesson[Hex]] = {
    "bridge": Lesson(
        _board("d4"), _builds_and_saves, lambda attempt: _FLANKS[attempt.move][0], _bridge_flanks
    ),
    "creeping": Lesson(
        _board("a2 a3", "b2 a5"), _leaves_the_edge, draw=lambda attempt: _drawn(named="a3")
    ),
    "shortest-path": Lesson(
        _board("e1 e2 c6 c7", "a4 b4 c4 f3 g3"),
        lambda attempt: _does(attempt, "blocks_route", "shortens_route"),
    ),
    "long-chain": Lesson(
        _board("d1 d2 c3 c4 b5 e5 f3 c7", "a6 b6 c5 d4 e3 g2 g1 f5"),
        lambda attempt: _does(attempt, "stops_win"),
    ),
}
_OPENINGS: dict[str, Lesson[Hex]] = {
    "centre": Lesson(_board(), lambda attempt: _does(attempt, "takes_centre")),
    "first-player": Lesson(_board(size=3), _keeps_the_win, _defend),
    "openings": Lesson(
        _board(),
        lambda attempt: attempt.move in _opening_map()["winning"],
        draw=lambda attempt: Drawing(signs=_opening_map()),
    ),
    "swap": following(Hex(swap=True).play("d4"), SWAP_PIECES),
    "no-swap": following(Hex(5, swap=True).play("a1"), "b2", "b4", "c3", "d2"),
}
#: Each template holds against any first stone of White's, and would not with a cell less.
_TEMPLATES: dict[str, Lesson[Hex]] = {
    "second-row": following(
        _board("c1 c2 c3 c4", "a4 b4 d4 e4 c5", 5), "b5", drawing=_drawn("b5 c5")
    ),
    "third-row": following(
        _board("d1 d2 d3 d4 d5", "a7 b6 c5 e4 f4 f5 f6 f7 c6"),
        "e6 d6 e5 d7 e7",
        "d6",
        drawing=_drawn("c6 b7 c7", "e5 d6 e6 d7 e7", named="d5"),
    ),
    "fourth-row": replace(
        following(_board("e1 e2 e3 e4", "a6 b5 c4 d4 f3 g3 g4 d5"), "e5", "f5"), draw=_fourth_row
    ),
}
_LADDERS: dict[str, Lesson[Hex]] = {
    "ladder": following(_board("f1 f2 c4 b5", "a2 b2 c2 d2 e2 e3", 6), "f3 e4 f4 e5 f5 e6 f6"),
    "escape": following(
        _board("b1 b2 b3 b4 b5 b6 f6", "a6 a7 b7 c5 d5 e5 f5 g5"),
        "c6 c7 d6 d7 e6",
        drawing=_drawn("f6", named="f6"),
    ),
    "escape-fork": following(
        _board("b1 b2 b3 b4 b5 b6 c6 f1 f2 f3 f4", "a6 a7 b7 c7 c5 d5 f5 g5 e4"),
        "e6 e5 d6",
        drawing=_drawn(named="c6 f4"),
    ),
}
_TACTICS: dict[str, Lesson[Hex]] = {
    "two-routes": Lesson(_board("d1 d2 d3 d4 d5", "c5 e5 c3 e3 b7"), _forks_and_wins, _defend),
    "double-threat": following(
        _board("e3 e4 c4 c5", "a4 b4 c2 d3", 5), "d2 c3 e2", drawing=_targets("c3 e2")
    ),
    "far-block": following(_board("d2 e6", "a4 b4 c4", 6), "e3", drawing=_drawn(named="c4")),
}

CHAPTERS = {
    "basics": Chapter(_BASICS, cover="no-draws"),
    "routes": Chapter(_ROUTES, cover="shortest-path"),
    "openings": Chapter(_OPENINGS, cover="openings"),
    "templates": Chapter(_TEMPLATES, cover="third-row"),
    "ladders": Chapter(_LADDERS, cover="ladder"),
    "tactics": Chapter(_TACTICS, cover="double-threat"),
}

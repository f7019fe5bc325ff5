"""The Prism Hex bots that look no further than their own move.

They score a move as a weighted sum, by five rules of thumb: play big pieces, keep the one-cell
piece, make anchors, take other colours' anchors, and head for the centre in the opening.
"""

from collections import defaultdict
from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.lineup import Bot
from hexhall.games.prism import GRID, Piece, Prism, write_move
from hexhall.games.prism.kit import CENTRE
from hexhall.geometry import bits, distance

# The weights are round figures, chosen and not fitted.
_PER_CELL = 4.0
_FOR_SPENDING_THE_DOT = -6.0
_PER_OWN_ANCHOR = 1.0
_PER_ANCHOR_TAKEN_FROM_NEXT = 2.5
_PER_ANCHOR_TAKEN_FROM_OTHERS = 2.0
_PER_ANCHOR_TAKEN_FROM_PARTNER = -1.5
_PER_STEP_FROM_CENTRE = -1.5
_OPENING_TURNS = 5


class MoveScorer:
    """Scores the moves of the colour to move by the five rules of thumb."""

    def __init__(self, position: Prism, colour: int) -> None:
        self._board = position.board
        self._colour = colour
        self._opening_weight = max(0.0, 1 - position.turns_taken(colour) / _OPENING_TURNS)
        #: Others' anchors: the cell, the flanks of each bridge to it, and what taking it is worth.
        self._targets: list[tuple[int, list[int], float]] = []
        for other, weight in _anchor_weights(position, colour).items():
            flanks = defaultdict(list)
            for bridge in self._board.bridges(other):
                if bridge.is_open:
                    flanks[bridge.end].append(bridge.flanks)
            self._targets += [(1 << end, pairs, weight) for end, pairs in flanks.items()]

    def score(self, piece: Piece, cells: int) -> float:
        anchors = self._board.anchors_after(self._colour, cells).bit_count()
        score = _PER_CELL * piece.size + _PER_OWN_ANCHOR * anchors
        if piece.size == 1:
            score += _FOR_SPENDING_THE_DOT
        near = GRID.grow(cells)
        for anchor, bridges, weight in self._targets:
            if anchor & near and (anchor & cells or all(cells & pair == pair for pair in bridges)):
                score += weight
        if self._opening_weight:
            steps = min(distance(GRID.cell(index), CENTRE) for index in bits(cells))
            score += self._opening_weight * _PER_STEP_FROM_CENTRE * steps
        return score


def _anchor_weights(position: Prism, colour: int) -> dict[int, float]:
    """What it is worth to take an anchor from each other colour that can still move."""
    later = [*position.colours[colour:], *position.colours[: colour - 1]]
    weights = {}
    for other in later:
        if not any(position.placements(other)):
            continue
        if position.owners[other - 1] == position.owners[colour - 1]:
            weights[other] = _PER_ANCHOR_TAKEN_FROM_PARTNER
        else:
            weights[other] = (
                _PER_ANCHOR_TAKEN_FROM_OTHERS if weights else _PER_ANCHOR_TAKEN_FROM_NEXT
            )
    return weights


def _noticing(most_moves: int | None) -> Bot:
    """A bot that notices only a random sample of its moves, and makes the best of those."""

    def bot(position: Prism, rng: Random, budget: Budget) -> str:
        assert position.colour is not None
        scorer = MoveScorer(position, position.colour)
        moves = list(position.placements(position.colour))
        if most_moves and len(moves) > most_moves:
            moves = rng.sample(moves, most_moves)
        # The noise makes games differ.
        return write_move(max(moves, key=lambda move: scorer.score(*move) + rng.random())[1])

    return bot


beginner = _noticing(2)
easy = _noticing(5)
casual = _noticing(16)
normal = _noticing(None)

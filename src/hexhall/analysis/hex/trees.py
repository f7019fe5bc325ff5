"""Estimating Hex moves: by one tree, or under the swap rule by a tree for each first stone."""

from random import Random

from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex.simulating import HexCandidate, Simulator
from hexhall.bots.hex.tree import PuctTree, Searcher
from hexhall.bots.hex.views import views_of
from hexhall.games.hex import SWAP_PIECES, Hex

_BATCH = 32


class MoveEstimates:
    def __init__(self, position: Hex, tree: PuctTree) -> None:
        self._position, self._simulator = position, Simulator(position, tree, Random(0))

    @property
    def can_grow(self) -> bool:
        return not self._simulator.is_spent

    def grow(self, playouts: int, threads: int) -> None:
        self._simulator.spend(Effort(Budget(playouts=playouts, threads=threads)), stops_early=False)

    def moves(self) -> list[HexCandidate]:
        """Those that have been tried, the best first."""
        best, *others = self._simulator.candidates()
        tried = [best, *(one for one in others if one.visits)]
        if self._position.can_swap:
            # Swapping takes the other side of the same position.
            swap = HexCandidate(SWAP_PIECES, sum(one.visits for one in tried), 1 - best.share)
            better = sum(one.share >= swap.share for one in tried)
            tried.insert(better if best.share >= swap.share else 0, swap)
        return tried


class OpeningEstimates:
    """The other side takes the better half, so the most even first stone is best."""

    def __init__(self, position: Hex, tree: PuctTree) -> None:
        cells = position.legal_moves()
        # A half turn of the board reverses this list, and changes nothing in the game.
        self._pairs = list(zip(cells[: (len(cells) + 1) // 2], reversed(cells), strict=False))
        Random(0).shuffle(self._pairs)
        self._roots = views_of(*(position.play(cell) for cell, _ in self._pairs))
        self._tree, self._searcher = tree, Searcher(tree, position.size, _BATCH, Random(0))
        self._next = 0
        self.grow(1, 1)

    @property
    def can_grow(self) -> bool:
        return not all(map(self._tree.is_spent, self._tree.nodes(self._roots)))

    def grow(self, playouts: int, threads: int) -> None:
        while playouts:
            roots = self._roots[self._next :][: min(playouts, _BATCH)]
            self._searcher.step(roots, 1)
            self._next, playouts = (
                (self._next + len(roots)) % len(self._roots),
                playouts - len(roots),
            )

    def moves(self) -> list[HexCandidate]:
        tree, found = self._tree, []
        searched = zip(self._pairs, tree.nodes(self._roots), tree.values(self._roots), strict=True)
        for (cell, twin), node, value in searched:
            if visits := tree.visits(node):
                shares = {twin: visits // 2, cell: visits - visits // 2 * (cell != twin)}
                chance = (1 - abs(float(value))) / 2
                found += [HexCandidate(move, share, chance) for move, share in shares.items()]
        return sorted(found, key=lambda one: -one.share)

"""A search's graph, and the threads that grow it. `kernels/puct.py` gives the formula."""

import math
from random import Random
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.budget import IN_BROWSER
from hexhall.bots.hex.kernels import puct
from hexhall.bots.hex.kernels.board import LARGEST_WIDE, WIDE
from hexhall.bots.hex.kernels.knowledge import LOST, WON, new_knowledge
from hexhall.bots.hex.kernels.leaves import prepare
from hexhall.bots.hex.kernels.planes import new_encoder, new_planes
from hexhall.bots.hex.network import Network
from hexhall.bots.native.prng import new_prng

PARAMS = puct.PuctParams(cpuct=1.0, fpu_reduction=0.25, policy_temperature=1.2)
#: 69 MB or 17, touched only as it fills. A search ends when it is full.
CAPACITY = 1 << (15 if IN_BROWSER else 17)
_NO_EVALUATIONS = np.zeros((0, 0), np.float32), np.zeros(0, np.float32)


class Edge(NamedTuple):
    cell: int
    visits: int
    #: To the side that makes the move. A move with no visits has the value of its position.
    value: float


class PuctTree:
    """Holds positions of any size. `make_room` must not run during a search."""

    def __init__(
        self, network: Network, params: puct.PuctParams = PARAMS, capacity: int = CAPACITY
    ) -> None:
        self.network = network
        self.params = params
        self.graph: Any = puct.new_graph(capacity)
        self.lock = Lock()

    def make_room(self) -> None:
        """Starts afresh once half of the graph is used."""
        if self.graph.used[0] > self.graph.capacity // 2:
            self.graph.table[:] = puct.NO_NODE
            self.graph.used[0] = 1

    def nodes(self, views: Any) -> Any:
        nodes = np.zeros(len(views), np.int64)
        puct.look_up(self.graph, views.shape[1], views, len(views), nodes)
        return nodes

    def values(self, views: Any) -> Any:
        """Each position's value to its mover, or 0 if it is not in the graph."""
        return self.graph.numbers[self.nodes(views), puct.VALUE]

    def visits(self, node: int) -> int:
        return int(self.graph.fields[node, puct.VISITS])

    def is_spent(self, node: int) -> bool:
        """Whether no simulation can go through it: it is settled, or the graph is full."""
        graph = self.graph
        return bool(
            graph.fields[node, puct.VERDICT] in (WON, LOST) or graph.used[0] == graph.capacity
        )

    def lead(self, node: int) -> float:
        """The visits by which the best move is ahead, or infinity if it is the only one."""
        graph = self.graph
        rows = graph.edges[node, : graph.fields[node, puct.EDGE_COUNT]]
        visits = rows[graph.fields[rows[:, puct.CHILD], puct.VERDICT] != WON, puct.EDGE_VISITS]
        if len(visits) < 2:
            return math.inf
        *_, second, first = sorted(visits.tolist())
        return float(first - second)

    def reopen(self, views: Any) -> None:
        """Forgets positions that were settled as leaves, and so have no moves to choose from."""
        nodes = self.nodes(views)
        self.graph.keys[nodes[self.graph.fields[nodes, puct.EDGE_COUNT] == 0]] = 0

    def edges(self, node: int) -> list[Edge]:
        """The best first: a win, then by visits and by priors, and refuted moves last."""
        graph = self.graph
        rows = graph.edges[node, : graph.fields[node, puct.EDGE_COUNT]]
        children, visits = rows[:, puct.CHILD], rows[:, puct.EDGE_VISITS]
        own_value = graph.numbers[node, puct.VALUE]
        values = np.where(visits, -graph.numbers[children, puct.VALUE], own_value)
        verdicts = graph.fields[children, puct.VERDICT]
        order = np.lexsort((-visits, verdicts == WON, verdicts != LOST))
        return [Edge(int(rows[n, puct.CELL]), int(visits[n]), float(values[n])) for n in order]


class Searcher:
    """One thread's share in growing a tree, with up to `batch` evaluations at a time."""

    def __init__(
        self, tree: PuctTree, size: int, batch: int, rng: Random, examines: int = 0
    ) -> None:
        """A leaf is examined where either side needs no more stones to win than `examines`."""
        self._tree = tree
        self._leaves = puct.new_leaves(size, batch)
        self._encoder, self._planes = new_encoder(size), new_planes(size, batch)
        self._knowledge = new_knowledge(min(size, LARGEST_WIDE), WIDE)
        self._within = examines if size <= LARGEST_WIDE else 0
        self._prng = new_prng(rng)

    def step(self, roots: Any, each: int, visits: int = 1 << 30) -> int:
        """One batch, of up to `each` leaves from each root that is open and short of `visits`."""
        tree, leaves, planes = self._tree, self._leaves, self._planes
        with tree.lock:
            count = puct.gather(tree.graph, leaves, roots, len(roots), each, visits, tree.params)
        rows = prepare(
            leaves, count, self._encoder, self._knowledge, self._within, self._prng, planes
        )
        logits, values = tree.network.run(planes[:rows]) if rows else _NO_EVALUATIONS
        with tree.lock:
            puct.expand(tree.graph, leaves, count, logits, values, tree.params)
        return count

    def grow(self, roots: Any, visits: int, each: int = 1) -> None:
        while self.step(roots, each, visits):
            pass

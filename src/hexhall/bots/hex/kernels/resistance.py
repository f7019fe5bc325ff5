"""The resistance evaluation: one colour's position as an electric circuit between its edges.

The nodes are the empty cells, the colour's groups and its edges. The conductance g between two is

    0.5                  for two empty cells that touch,
    1                    for a group or edge and a node that it touches,
    0.5 / (1 + 0.15 k)   for a group or edge and a node to which it has a full connection,
                         where k is the size of the smallest carrier.

With the edges at voltages 1 and 0, Gaussian elimination gives each node's voltage V and the whole
circuit's conductance G. The share of the current that passes through a cell i is

    current(i) = sum over j of g(i, j) |V(i) - V(j)| / (2 G)

Source: Benzene's `Resistance`, which follows the program Six. It also wires distant empty cells
together, and weakens a connection by the cells common to all its carriers. Ours uses the smallest
carrier instead.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, Board
from hexhall.bots.hex.kernels.hsearch import (
    EDGES,
    MAX_SOURCES,
    SOURCE_COUNT,
    Connections,
    full_carriers,
    slot_of,
    source_as_end,
)
from hexhall.bots.native.bitops import clear_lsb, lsb, popcount
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, row_at

_MAX_NODES = CELLS + MAX_SOURCES
_NO_CARRIER = 1000


class Circuit(NamedTuple):
    """Its nodes are the empty cells, then the groups, and last the two edges."""

    #: A square matrix, of which only the upper triangle is used.
    conductance: Floats
    #: The same matrix, as nodes are eliminated from it.
    reduced: Floats
    voltage: Floats
    node_of_cell: Ints


def new_circuit() -> Circuit:
    conductance, reduced = (np.zeros(_MAX_NODES**2, np.float32) for _ in range(2))
    voltage = np.zeros(_MAX_NODES, np.float32)
    return Circuit(conductance, reduced, voltage, np.zeros(CELLS, np.int64))


@inlined
def _slot_conductance(vcs: Connections, slot: int) -> float:
    smallest = _NO_CARRIER
    for n in range(vcs.full_count[slot]):
        smallest = min(smallest, popcount(full_carriers(vcs, slot)[n]))
    if smallest == _NO_CARRIER:
        return 0.0
    return 0.5 / (1 + 0.15 * smallest) if smallest else 1.0


@kernel
def _build(board: Board, circuit: Circuit, vcs: Connections, empty: int) -> int:
    """Fills in the conductances, and returns the number of nodes."""
    matrix, cells, sources = circuit.conductance, popcount(empty), vcs.counters[SOURCE_COUNT]
    nodes, rest = cells + sources, empty
    # The sources count down from the last node, which puts the edges at the end.
    last = nodes - 1
    for n in range(nodes * nodes):
        matrix[n] = 0.0
    for node in range(cells):
        cell, rest = lsb(rest), clear_lsb(rest)
        circuit.node_of_cell[cell] = node
        earlier = board.neighbours[cell] & empty & ~rest
        while earlier:
            row_at(matrix, circuit.node_of_cell[lsb(earlier)], nodes)[node] = 0.5
            earlier = clear_lsb(earlier)
        row = row_at(matrix, node, nodes)
        for source in range(sources):
            row[last - source] = _slot_conductance(vcs, slot_of(vcs, source, cell))
    for group in range(EDGES, sources):
        row = row_at(matrix, last - group, nodes)
        for source in range(group):
            row[last - source] = _slot_conductance(vcs, slot_of(vcs, source, source_as_end(group)))
    return nodes


@kernel
def add_currents(
    board: Board, circuit: Circuit, vcs: Connections, empty: int, currents: Floats
) -> float:
    """Adds each empty cell's share of the current to `currents`, and returns G."""
    nodes = _build(board, circuit, vcs, empty)
    matrix, reduced, voltage = circuit.conductance, circuit.reduced, circuit.voltage
    for n in range(nodes * nodes):
        reduced[n] = matrix[n]
    # Eliminates every node but the edges, leaving its total conductance on the diagonal.
    for node in range(nodes - 2):
        row = row_at(reduced, node, nodes)
        total: Any = np.float32(1e-6)
        for other in range(node + 1, nodes):
            total += row[other]
        row[node] = total
        for other in range(node + 1, nodes - 1):
            if row[other] > 1e-7:
                target, part = row_at(reduced, other, nodes), row[other] / total
                for third in range(other + 1, nodes):
                    target[third] += part * row[third]
    # Substitutes back, from the edges' voltages.
    voltage[nodes - 1], voltage[nodes - 2] = 1.0, 0.0
    for node in range(nodes - 3, -1, -1):
        row, total = row_at(reduced, node, nodes), np.float32(0)
        for other in range(node + 1, nodes):
            total += row[other] * voltage[other]
        voltage[node] = total / row[node]
    edge_to_edge = row_at(reduced, nodes - 2, nodes)[nodes - 1] + 1e-6
    rest = empty
    while rest:
        cell, rest = lsb(rest), clear_lsb(rest)
        node, total = circuit.node_of_cell[cell], np.float32(0)
        for other in range(node):
            total += row_at(matrix, other, nodes)[node] * abs(voltage[node] - voltage[other])
        for other in range(node + 1, nodes):
            total += row_at(matrix, node, nodes)[other] * abs(voltage[node] - voltage[other])
        currents[cell] += total / (2 * edge_to_edge)
    return edge_to_edge

"""A colour's position as an electric circuit between its edges. Good moves carry much current."""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, Board
from hexhall.bots.hex.kernels.links import FULLS, GROUPS, SOURCES, Links, slot_of
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.machine import Floats, Ints, at, count_bits, lowest, without_lowest

_ROW = CELLS + SOURCES


class Circuit(NamedTuple):
    """Its nodes are the empty cells, then the groups, and last the two edges."""

    wires: Floats
    #: The same, as nodes are eliminated from it.
    reduced: Floats
    voltage: Floats
    #: The node of each cell.
    node: Ints


def new_circuit() -> Circuit:
    wires, reduced, voltage = (np.zeros(n, np.float32) for n in (_ROW**2, _ROW**2 + 8, _ROW))
    return Circuit(wires, reduced, voltage, np.zeros(CELLS, np.int64))


@inlined
def _conductance(links: Links, slot: int) -> float:
    """A link conducts the better, the fewer cells it needs."""
    smallest = 1000
    for n in range(links.fulls[slot]):
        smallest = min(smallest, count_bits(links.full[slot * FULLS + n]))
    if smallest == 1000:
        return 0.0
    return 0.5 / (1 + 0.15 * smallest) if smallest else 1.0


@kernel
def _wire(board: Board, circuit: Circuit, links: Links, empty: int) -> int:
    """Fills in the upper triangle of the conductances, and returns the number of nodes."""
    wires, cells, groups = circuit.wires, count_bits(empty), links.tally[GROUPS]
    nodes, rest = cells + groups, empty
    for n in range(nodes * nodes):
        wires[n] = 0.0
    for node in range(cells):
        cell, rest = lowest(rest), without_lowest(rest)
        circuit.node[cell] = node
        earlier = board.near[cell] & empty & ~rest
        while earlier:
            wires[circuit.node[lowest(earlier)] * nodes + node] = 0.5
            earlier = without_lowest(earlier)
        for source in range(groups):
            wires[node * nodes + nodes - 1 - source] = _conductance(links, slot_of(source, cell))
    for high in range(2, groups):
        for low in range(high):
            strength = _conductance(links, slot_of(low, CELLS + high))
            wires[(nodes - 1 - high) * nodes + nodes - 1 - low] = strength
    return nodes


@kernel
def add_currents(board: Board, circuit: Circuit, links: Links, empty: int, flow: Floats) -> float:
    """Adds each empty cell's part of the current to `flow`, and returns the whole conductance."""
    nodes = _wire(board, circuit, links, empty)
    wires, reduced, voltage = circuit.wires, circuit.reduced, circuit.voltage
    for n in range(nodes * nodes):
        reduced[n] = wires[n]
    for node in range(nodes - 2):
        row = at(reduced, node * nodes)
        total: Any = np.float32(1e-6)
        for other in range(node + 1, nodes):
            total += row[other]
        row[node] = total
        for other in range(node + 1, nodes - 1):
            if row[other] > 1e-7:
                target, part = at(reduced, other * nodes), row[other] / total
                for third in range(other + 1, nodes):
                    target[third] += part * row[third]
    voltage[nodes - 1], voltage[nodes - 2] = 1.0, 0.0
    for node in range(nodes - 3, -1, -1):
        row, total = at(reduced, node * nodes), np.float32(0)
        for other in range(node + 1, nodes):
            total += row[other] * voltage[other]
        voltage[node] = total / row[node]
    whole = reduced[(nodes - 2) * nodes + nodes - 1] + 1e-6
    rest = empty
    while rest:
        cell, rest = lowest(rest), without_lowest(rest)
        node, total = circuit.node[cell], np.float32(0)
        for other in range(node):
            total += wires[other * nodes + node] * abs(voltage[node] - voltage[other])
        for other in range(node + 1, nodes):
            total += wires[node * nodes + other] * abs(voltage[node] - voltage[other])
        flow[cell] += total / (2 * whole)
    return whole

"""Inferior cell analysis: the cells that need no search.

- A cell is *dead* when its colour cannot change who wins. With X for either colour, O for the other
  and ? for anything, that is so when its six neighbours read XXXX??, XXX?O? or XX?OO? in turn.
  An edge counts as a stone of its owner's.
- Two empty neighbours are *captured* by a colour when its stone on either kills the other.
- A move is *vulnerable* when one reply, its *killer*, makes it dead.
- *Fill-in* puts stones on dead and captured cells, which leaves the winner as it was.

The terms are those of Benzene's `ICEngine`. It matches a library of larger patterns cell by cell;
ours knows only the three above, and matches them on the whole board at once with bitboards.
"""

from hexhall.bots.hex.kernels.board import Board, Ring, empty_cells, ring, with_neighbour
from hexhall.bots.native.bitops import zero_like
from hexhall.bots.native.jit import inlined, kernel


@inlined
def _killed_from(x: Ring, o: Ring, direction: int) -> int:
    """The cells that would be dead with a stone of X's as their neighbour in this direction.

    `x1` has the cells with an X one step further round, and so on.
    """
    x1, x2, x3 = x[(direction + 1) % 6], x[(direction + 2) % 6], x[(direction + 3) % 6]
    x4, x5 = x[(direction + 4) % 6], x[(direction + 5) % 6]
    o2, o3, o4 = o[(direction + 2) % 6], o[(direction + 3) % 6], o[(direction + 4) % 6]
    clockwise = x1 & (x2 & (x3 | x5 | o4) | o3 & (x5 | o4))
    anticlockwise = x5 & (x4 & (x3 | x1 | o2) | o3 & o2)
    return clockwise | anticlockwise | o2 & o3 & o4


@inlined
def _killed_by_direction(x: Ring, o: Ring) -> Ring:
    return (
        _killed_from(x, o, 0),
        _killed_from(x, o, 1),
        _killed_from(x, o, 2),
        _killed_from(x, o, 3),
        _killed_from(x, o, 4),
        _killed_from(x, o, 5),
    )


@kernel
def dead_and_captured(board: Board, own: int, other: int, colour: int) -> tuple[int, int]:
    """The empty cells that are dead, and those that the colour has captured."""
    x, o = ring(board, own, colour), ring(board, other, 1 - colour)
    empty, killed = empty_cells(board, own, other), _killed_by_direction(x, o)
    dead = captured = zero_like(empty)
    for n in range(6):
        dead |= killed[n] & x[n] | o[n] & o[(n + 1) % 6] & o[(n + 2) % 6] & o[(n + 3) % 6]
        captured |= killed[n] & with_neighbour(board, killed[(n + 3) % 6] & empty, n)
    return dead & empty, captured & empty


@kernel
def fill_in(board: Board, own: int, other: int, colour: int) -> tuple[int, int]:
    """Both colours' cells, once neither has a dead or captured cell left to fill."""
    passes = idle_passes = 0
    # Each pass trades the colours, so it takes an even number to trade them back.
    while idle_passes < 2 or passes & 1:
        dead, captured = dead_and_captured(board, own, other, colour)
        idle_passes = 0 if dead | captured else idle_passes + 1
        own, other, colour = other | dead, own | dead | captured, 1 - colour
        passes += 1
    return own, other


@kernel
def shrink_proof(board: Board, carrier: int, winner: int, loser: int, losing_colour: int) -> int:
    """A smaller carrier for the same win.

    The win holds even if the loser is given every cell outside its carrier. So it does not need
    the cells that those stones would kill or capture.
    """
    loser |= empty_cells(board, winner, loser) & ~carrier
    while True:
        dead, captured = dead_and_captured(board, loser, winner, losing_colour)
        if not dead | captured:
            return empty_cells(board, winner, loser)
        loser, winner = loser | dead | captured, winner | dead


@kernel
def vulnerable(board: Board, own: int, other: int, colour: int, moves: int) -> tuple[int, int]:
    """Those of the colour's moves that are vulnerable, and one killer for each."""
    killed = _killed_by_direction(ring(board, other, 1 - colour), ring(board, own, colour))
    empty = empty_cells(board, own, other)
    found = killers = zero_like(empty)
    for direction in range(6):
        new = killed[direction] & moves & ~found & with_neighbour(board, empty, direction)
        found |= new
        killers |= with_neighbour(board, new, (direction + 3) % 6)
    return found, killers

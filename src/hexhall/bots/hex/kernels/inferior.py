"""Cells that need no search, found for the whole board at once from each cell's six neighbours.

A cell is *dead* when its colour cannot matter. Going round it, with X for either colour and O for
the other, that is so after XXXX??, XXX?O? and XX?OO?. Two neighbours are *captured* by a colour
when its stone on either kills the other. A move is *vulnerable* when one reply kills it.
"""

from hexhall.bots.hex.kernels.board import Board, Ring, empty_of, ring, toward
from hexhall.bots.native.jit import inlined, kernel


@inlined
def _killed(x: Ring, o: Ring, way: int) -> int:
    """The cells that would die of a stone of X's in this direction."""
    x1, x2, x3 = x[(way + 1) % 6], x[(way + 2) % 6], x[(way + 3) % 6]
    x4, x5 = x[(way + 4) % 6], x[(way + 5) % 6]
    o2, o3, o4 = o[(way + 2) % 6], o[(way + 3) % 6], o[(way + 4) % 6]
    clockwise = x1 & (x2 & (x3 | x5 | o4) | o3 & (x5 | o4))
    anticlockwise = x5 & (x4 & (x3 | x1 | o2) | o3 & o2)
    return clockwise | anticlockwise | o2 & o3 & o4


@inlined
def _kills(x: Ring, o: Ring) -> Ring:
    return (
        _killed(x, o, 0),
        _killed(x, o, 1),
        _killed(x, o, 2),
        _killed(x, o, 3),
        _killed(x, o, 4),
        _killed(x, o, 5),
    )


@kernel
def scan(board: Board, own: int, other: int, colour: int) -> tuple[int, int]:
    """The empty cells that are dead, and those that the colour has captured."""
    x, o, empty = (
        ring(board, own, colour),
        ring(board, other, 1 - colour),
        empty_of(board, own, other),
    )
    kills = _kills(x, o)
    dead = captured = empty & 0
    for way in range(6):
        dead |= (
            kills[way] & x[way] | o[way] & o[(way + 1) % 6] & o[(way + 2) % 6] & o[(way + 3) % 6]
        )
        captured |= kills[way] & toward(board, kills[(way + 3) % 6] & empty, way)
    return dead & empty, captured & empty


@kernel
def fill_in(board: Board, own: int, other: int, colour: int) -> tuple[int, int]:
    """The same position for the purpose of who wins, with dead and captured cells filled."""
    quiet = turns = 0
    while quiet < 2 or turns & 1:
        dead, captured = scan(board, own, other, colour)
        quiet = 0 if dead | captured else quiet + 1
        own, other, colour = other | dead, own | dead | captured, 1 - colour
        turns += 1
    return own, other


@kernel
def shrink(board: Board, carrier: int, winner: int, loser: int, colour: int) -> int:
    """A proof holds if the loser, of this colour, gets all other cells. So it needs none of those
    that they would then kill or capture."""
    loser |= empty_of(board, winner, loser) & ~carrier
    while True:
        dead, captured = scan(board, loser, winner, colour)
        if not dead | captured:
            return empty_of(board, winner, loser)
        loser, winner = loser | dead | captured, winner | dead


@kernel
def vulnerable(board: Board, own: int, other: int, colour: int, moves: int) -> tuple[int, int]:
    """Those of the colour's moves that a reply kills, and one such reply for each."""
    kills = _kills(ring(board, other, 1 - colour), ring(board, own, colour))
    empty = empty_of(board, own, other)
    found = killers = empty & 0
    for way in range(6):
        killed = kills[way] & moves & ~found & toward(board, empty, way)
        found |= killed
        killers |= toward(board, killed, (way + 3) % 6)
    return found, killers

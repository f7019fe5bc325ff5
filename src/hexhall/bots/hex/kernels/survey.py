"""H-search and dead cells for Python to read, on a board of any size."""

from hexhall.bots.hex.kernels.board import Board
from hexhall.bots.hex.kernels.hsearch import Connections, h_search
from hexhall.bots.hex.kernels.inferior import dead_and_captured
from hexhall.bots.native.jit import entry
from hexhall.bots.native.pointers import Ints, raw

#: The bitboards that `survey` takes, and the one that it writes.
OWN, OTHER, DEAD = range(3)


@entry
def survey(board: Board, vcs: Connections, bitboards: Ints, colour: int) -> None:
    """Builds the colour's connections. Nothing is filled in, so they rest on real stones only."""
    cells = raw(bitboards)
    h_search(raw(board), raw(vcs), cells[OWN], cells[OTHER], colour, False)
    cells[DEAD], _ = dead_and_captured(raw(board), cells[OWN], cells[OTHER], colour)

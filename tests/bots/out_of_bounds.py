"""Fails unless the kernels that this environment loads refuse an index out of bounds.

`./check --all` runs it before the bots' tests with bounds checked, which would pass unchecked too.
Each array is the start of a whole one, so an access that is let through does no harm.
"""

import sys

import numpy as np

from hexhall import Hex, Prism
from hexhall.bots.hex.kernels.planes import encode, new_encoder, new_planes
from hexhall.bots.hex.views import views_of
from hexhall.bots.prism.kernels import board, tables


def encode_into_an_array_cut_short():
    needs = np.zeros((1, 2), np.int64)
    encode(new_encoder(3), np.ascontiguousarray(views_of(Hex(3))), 1, new_planes(3, 1), needs[:0])


def play_on_a_state_cut_short():
    ((_, cells),) = Prism(2).play("f12").placed
    board.play_on(board.state_of(Prism(2))[: board.TURN], 0, tables.move_of(cells))


def main():
    for mistake in (encode_into_an_array_cut_short, play_on_a_state_cut_short):
        try:
            mistake()
        except IndexError as error:
            print(f"{mistake.__name__}: {error}")
        else:
            sys.exit(f"{mistake.__name__} was let through, so bounds are not being checked.")


if __name__ == "__main__":
    main()

"""What the search kernels of both games are built with. `cache` and `sources` need no Numba."""

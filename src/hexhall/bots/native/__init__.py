"""What the search kernels of both games are built with. Only `cache` loads without Numba."""

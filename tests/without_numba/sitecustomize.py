"""With this folder on its path, Python cannot import what some machines have no wheels for."""

import sys

sys.modules.update(dict.fromkeys(["numba", "llvmlite", "numpy", "uvloop"]))

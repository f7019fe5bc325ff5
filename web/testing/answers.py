"""Answers the calls of the page's workers, one to a line."""

import sys

from hexhall.local.calls import answer
from hexhall.local.thinking import think

for line in sys.stdin:
    worker, name, given = line.split(" ", 2)
    print((think if worker == "second" else answer)(name, given), flush=True)

"""Answers the calls of the page's worker, one to a line."""

import sys

from hexhall.local.calls import answer

for line in sys.stdin:
    print(answer(*line.split(" ", 1)), flush=True)

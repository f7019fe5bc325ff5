"""Processes in which the kernels' bounds are checked. This module must import no kernel."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.bots import interpreter


def _start(mode, cache):
    os.environ["HEXHALL_CACHE"] = str(cache)
    if mode == "compiled":
        os.environ["NUMBA_BOUNDSCHECK"] = "1"
    else:
        interpreter.install()


def checking_process(mode, cache):
    """An executor whose kernels are `compiled` with checks, or `interpreted`."""
    return ProcessPoolExecutor(1, get_context("spawn"), _start, (mode, cache))

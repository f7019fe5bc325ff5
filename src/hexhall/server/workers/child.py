"""What runs inside a worker process."""

import ctypes
import logging
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from hexhall.bots import prepare

_NICENESS = 15
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
#: On Windows, the handle by which any process means itself.
_THIS_PROCESS = ctypes.c_void_p(-1)

_loader = ThreadPoolExecutor(1)


def begin() -> None:
    """The first thing that a new process does."""
    # On Linux a thread keeps the priority that it began with, so this starts the loader's now.
    _loader.submit(os.getpid).result()
    lower_priority()
    # The server has already logged what is wrong with the cache.
    logging.disable()


def lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def load_kernels(game: str) -> None:
    """Loads them at the usual priority. At a low one, it can take a minute on a busy machine."""
    _loader.submit(prepare, game).result()

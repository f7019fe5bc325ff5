"""Ctrl-C and SIGTERM. A command that they end has status 128 plus the signal's number."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_INTERRUPTED = 128 + signal.SIGINT


@contextmanager
def quiet_ctrl_c() -> Iterator[None]:
    """Exits without a traceback, even if compiled code swallows the KeyboardInterrupt."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    sys.unraisablehook = lambda lost: (
        os._exit(_INTERRUPTED) if pressed else sys.__unraisablehook__(lost)
    )
    # A shell's background job begins with the signal ignored.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) == interrupt:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
        if pressed:
            sys.exit(_INTERRUPTED)


class StopRequest:
    """From now on the signals are only noted, so that a command can stop where it chooses."""

    def __init__(self) -> None:
        #: The exit status; 0 until a signal comes.
        self.status = 0
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._note)

    def _note(self, number: int, _: object) -> None:
        self.status = self.status or 128 + number

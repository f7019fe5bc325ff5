"""A process in which a bot thinks. It ends with its input, and so with the server."""

import os
import pickle
import signal
import sys

from hexhall.bots import choose_move


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(15)
    print("ready", flush=True)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        position, level, budget = pickle.load(sys.stdin.buffer)
        print(choose_move(position, level, budget=budget), flush=True)


if __name__ == "__main__":
    main()

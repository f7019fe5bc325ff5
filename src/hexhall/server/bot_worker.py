"""A process in which bots think. It ends with its input, and so with the server.

Given the names of games, it compiles their kernels and ends. That takes more memory than a search
does, and a process never quite gives memory back.
"""

import os
import pickle
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from hexhall.bots import prepare


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # On Linux a thread keeps the priority that it began with. Loading kernels takes two seconds,
    # which at low priority on a busy machine would be a minute of a person's time.
    loader = ThreadPoolExecutor(1)
    loader.submit(os.getpid).result()
    if sys.platform != "win32":
        os.nice(15)
    for game in sys.argv[1:]:
        prepare(game)
    jobs: Any = sys.stdin.buffer
    while jobs.peek(1):
        function, arguments = pickle.load(jobs)
        if function is prepare:
            answer = pickle.dumps(loader.submit(function, *arguments).result())
        else:
            answer = pickle.dumps(function(*arguments))
        sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

"""`hexhall` in a process of its own, forked from one that has done the two seconds of imports."""

import gc
import multiprocessing
import os
import signal
import sys

from hexhall.cli import main
from hexhall.cli.serve import read_settings, run_server

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    ["__main__", "hexhall.cli", "hexhall.server.app", "hexhall.server.ops.listener", "psycopg"]
)


def _run(arguments, environment, folder, outputs, clock):
    # A collection would copy every page that this process shares with its parent.
    gc.freeze()
    os.environ.update(environment)
    os.chdir(folder)
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        with path.open("a") as file:
            os.dup2(file.fileno(), stream.fileno())
    sys.argv[1:] = arguments
    if clock:
        run_server(read_settings(), clock)
    else:
        main()


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, environment, folder, outputs, clock=None):
        """`outputs` are the files for standard output and standard error."""
        self._process = _CONTEXT.Process(
            target=_run, args=(arguments, environment, folder, outputs, clock)
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds=None):
        self._process.join(seconds)
        assert self.poll() is not None, "the process did not end"
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

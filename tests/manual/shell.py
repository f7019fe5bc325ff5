"""A reader's terminal: an empty folder, with `hexhall` and `python` on the path."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.live import eventually


def adapted(text, changes):
    """An example with the reader's own paths, addresses or sizes put in."""
    for old, new in changes.items():
        assert old in text, f"the example no longer has {old}"
        text = text.replace(old, str(new))
    return text


class Shell:
    def __init__(self, folder):
        self.folder = folder
        self.database = f"sqlite:///{folder}/hexhall.sqlite3"
        self._programs = folder / "bin"
        self._programs.mkdir()
        path = [str(self._programs), str(Path(sys.executable).parent), os.environ["PATH"]]
        # No example may reach the games of whoever runs the tests, or listen beyond loopback.
        self.variables = os.environ | {
            "PATH": os.pathsep.join(path),
            "HEXHALL_DATABASE": self.database,
            "HEXHALL_HOST": "127.0.0.1",
            "HEXHALL_PORT": "0",
            "HEXHALL_BOT_WORKERS": "1",
        }

    def install(self, name, script):
        program = self._programs / name
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        return program

    def run(self, script, statuses=(0,)):
        """What it printed, on both streams."""
        with self._started(script, subprocess.PIPE) as process:
            said = process.communicate()[0]
        assert process.returncode in statuses, said
        return said

    @contextmanager
    def running(self, script, until, times=1):
        """Gives what it has printed once that holds `until`, and afterwards stops it."""
        log = self.folder / "log"
        with log.open("w") as output, self._started(f"{script}\nwait", output) as process:

            def is_ready():
                assert process.poll() is None, log.read_text()
                return log.read_text().count(until) >= times

            eventually(is_ready, 240)
            yield log.read_text()
        assert "Traceback" not in log.read_text()

    @contextmanager
    def _started(self, script, output):
        """It ends at the first command that fails, and nothing that it starts outlives it."""
        with subprocess.Popen(
            ["bash", "-e", "-o", "pipefail", "-c", script],
            cwd=self.folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
            process_group=0,
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

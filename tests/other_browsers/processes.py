"""The programs behind a browser, which end with all that they have started."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.live import missing

SCREEN = "1400x1400x24"


def find(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


@contextmanager
def running(command, log, **options):
    """In a process group of its own, so that a browser cannot outlive its driver."""
    with log.open("a") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, process_group=0, **options)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def x_display(folder):
    """Gives the display's name. Xvfb picks a free number, and writes it once it is ready."""
    command = [find("Xvfb"), "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"]
    reading, writing = os.pipe()
    log = folder / "xvfb.log"
    with running([*command, "-displayfd", str(writing)], log, pass_fds=[writing]):
        os.close(writing)
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        assert number, log.read_text()
        yield f":{number}"

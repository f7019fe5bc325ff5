"""Any command, with an output that fails or with Ctrl-C."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.live import HEXHALL

FULL = Path("/dev/full")
needs_full = pytest.mark.usefixtures("linux")


def ending(command, output, folder, errors=PIPE, unbuffered=""):
    result = subprocess.run(
        [*HEXHALL, *command.split()],
        input=b"name\n",
        stdout=output,
        stderr=errors,
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        timeout=60,
    )
    return result.returncode, result.stderr


@pytest.mark.slow
@needs_full
@pytest.mark.parametrize(
    ("command", "unbuffered"),
    [
        ("--version", ""),
        ("--version", "1"),
        ("--help", ""),
        ("show hexworld.org/board/#19,s19 --format svg", ""),
        ("engine prism", ""),
        ("arena hex easy easy --size 3 --games 1", ""),
        ("serve --port 0 --database sqlite:///games.sqlite3", ""),
    ],
)
def test_a_full_output_gets_one_line(tmp_path, command, unbuffered):
    with FULL.open("w") as full:
        found = ending(command, full, tmp_path, unbuffered=unbuffered)
    assert found == (2, b"hexhall: cannot write to standard output: No space left on device\n")


@needs_full
def test_the_status_is_the_same_when_that_line_cannot_be_written(tmp_path):
    with FULL.open("w") as full:
        assert ending("--version", full, tmp_path, errors=full) == (2, None)


@pytest.mark.parametrize("command", ["--version", "--help", "engine prism"])
def test_a_closed_pipe_ends_it_quietly(tmp_path, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert ending(command, pipe, tmp_path) == (1, b"")


def test_ctrl_c_ends_an_engine_quietly():
    with subprocess.Popen(
        [*HEXHALL, "engine", "prism"], stdin=PIPE, stdout=PIPE, stderr=PIPE
    ) as it:
        it.stdin.write(b"name\n")
        it.stdin.flush()
        assert it.stdout.readline() == b"= hexhall\n"
        it.send_signal(signal.SIGINT)
        assert (it.wait(60), it.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    "work",
    [
        "ctypes.CFUNCTYPE(None)(press)(); print('went on')",
        "try: press()\n    except KeyboardInterrupt: raise ImportError",
    ],
    ids=["swallowed", "turned into another error"],
)
def test_ctrl_c_is_quiet_inside_compiled_code(work):
    program = (
        "import ctypes, signal, hexhall.cli.signals as signals\n"
        "press = lambda: signal.raise_signal(signal.SIGINT)\n"
        f"with signals.quiet_ctrl_c():\n    {work}"
    )
    result = subprocess.run([sys.executable, "-uc", program], capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")

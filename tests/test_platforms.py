"""Systems that the tests do not run on, by their wheels' markers and with stand-ins."""

import asyncio
import ctypes
import re
import runpy
import signal
import socket
import subprocess
import sys
import tomllib
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement

import hexhall.server
from hexhall.server.ops.connections import keep_accepting
from hexhall.server.workers import child
from tests.live import awaited

ROOT = Path(__file__).parents[1]
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


def wanted(lines, **machine):
    found = [Requirement(line) for line in lines if not line.startswith("#")]
    return {r.name: r.specifier for r in found if not r.marker or r.marker.evaluate(machine)}


@pytest.mark.parametrize(
    ("system", "with_numba", "without"),
    [
        ("linux", "x86_64 aarch64", "i686 armv7l armv6l"),
        ("darwin", "arm64", "x86_64"),
        ("win32", "AMD64 ARM64", "x86"),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, with_numba, without):
    for machine in f"{with_numba} {without}".split():
        names = wanted(DEPENDENCIES, sys_platform=system, platform_machine=machine)
        assert ["numba" in names, "numpy" in names] == [machine in with_numba.split()] * 2


@pytest.mark.parametrize(("python", "numpy"), [("3.11", "2.4."), ("3.15", "2.5.")])
def test_each_python_gets_a_numpy_that_has_wheels_for_it(python, numpy):
    pins = wanted((ROOT / "constraints.txt").read_text().splitlines(), python_version=python)
    assert str(pins["numpy"]).startswith(f"=={numpy}")


@pytest.fixture
def launcher():
    """The globals of `./run`."""
    return runpy.run_path(str(ROOT / "run"))["main"].__globals__


def test_run_builds_no_compiler_and_installs_all_that_pip_finds(launcher, capsys):
    def run(command, **options):
        commands.append(command)
        return SimpleNamespace(returncode=int("--dry-run" in command and "numba" in command))

    commands = []
    launcher["subprocess"] = SimpleNamespace(run=run, DEVNULL=subprocess.DEVNULL)
    launcher["install"]()
    *_, trial, others, itself = commands
    assert "--only-binary numba,llvmlite,numpy" in " ".join(trial)
    names = wanted(DEPENDENCIES).keys() - wanted(set(others) & set(DEPENDENCIES)).keys()
    assert (names, itself[-3:]) == ({"numba", "numpy", "uvloop"}, ["--no-deps", "--editable", "."])
    assert "strong bots are left out" in capsys.readouterr().err


def test_on_windows_run_leaves_ctrl_c_to_hexhall(launcher, tmp_path):
    def run(command):
        signal.raise_signal(signal.SIGINT)
        return SimpleNamespace(returncode=7)

    launcher |= {"os": SimpleNamespace(name="nt"), "subprocess": SimpleNamespace(run=run)}
    launcher |= {"fingerprint": str, "install": str, "STAMP": tmp_path / "installed"}
    handler = signal.getsignal(signal.SIGINT)
    try:
        with pytest.raises((SystemExit, KeyboardInterrupt), match="7"):
            launcher["main"]()
    finally:
        signal.signal(signal.SIGINT, handler)


def test_on_windows_bots_get_a_low_priority(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", windows := Mock(), raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        child.lower_priority()
    process, priority = windows.kernel32.SetPriorityClass.call_args.args
    assert (process.value, priority) == (ctypes.c_void_p(-1).value, 0x4000)


@pytest.mark.parametrize("mended", [False, True])
def test_on_windows_a_failed_accept_does_not_close_the_listener(mended):
    """asyncio's own loop for Windows, on a proactor whose first two accepts fail."""
    outcomes = [OSError(64, "The network name is no longer available")] * 2 + [(Mock(), "phone")]

    def accept(listener):
        future = loop.create_future()
        if outcomes:
            outcome = outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        return future

    loop = BaseProactorEventLoop(Mock(accept=accept, select=lambda seconds: []))
    loop._make_socket_transport = Mock(side_effect=lambda *_, **__: loop.stop())
    loop.set_exception_handler(lambda *_: loop.stop())
    if mended:
        keep_accepting(loop)
    with socket.socket() as listener:
        loop._start_serving(Mock, listener)
        awaited(asyncio.to_thread(loop.run_forever))
        assert [listener.fileno() != -1, loop._make_socket_transport.called] == [mended] * 2
    for task in asyncio.all_tasks(loop):
        task.get_coro().close()
    loop.close()


def test_the_page_is_built_for_browsers_that_have_what_it_uses():
    targets = dict(re.findall(r'"([a-z]+)(\d+)"', (ROOT / "web/build.mjs").read_text()))
    # `dvh` came with Chrome 108, `:has` with Firefox 121, and container queries with Safari 16.
    for browser, first in {"chrome": 108, "firefox": 121, "safari": 16, "ios": 16}.items():
        assert int(targets[browser]) >= first
    (styles,) = Path(hexhall.server.__file__).with_name("page").glob("main-*.css")
    assert "-webkit-text-size-adjust:100%" in styles.read_text()

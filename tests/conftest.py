import gc
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from hexhall.bots.native.cache import is_compiled
from hexhall.bots.wasm import building
from hexhall.games import GAMES
from tests.clock import SharedTime
from tests.live import Server
from tests.postgres import Postgres


def pytest_configure(config):
    """The kernels are compiled once, side by side, before any test or server can want them."""
    # A shell's background job ignores Ctrl-C, and so would the programs that the tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not hasattr(config, "workerinput"):
        command = [sys.executable, "-c", "import sys, hexhall.bots as b; b.prepare(sys.argv[1])"]
        missing = [game for game in GAMES if not is_compiled(game)]
        commands = [[*command, game] for game in missing]
        if building.kept() is None:
            commands.append([sys.executable, "-c", f"import {building.__name__} as b; b.built()"])
        for process in list(map(subprocess.Popen, commands)):
            assert process.wait() == 0
        # The tests keep every core busy, and from the usual priority would starve the bots.
        os.nice(max(0, 15 - os.nice(0)))


def pytest_collection_finish():
    """What has been imported lives to the end, so no garbage collection need walk it."""
    gc.freeze()


@pytest.fixture
def serve(tmp_path):
    """Starts servers with the given settings, each on a database of its own."""
    started = []

    def start(*arguments, **overrides):
        folder = tmp_path / f"server-{len(started)}"
        started.append(Server(folder, *arguments, **overrides))
        return started[-1].start()

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def time():
    """Give it to `serve`, and then skip it in place of sleeping."""
    return SharedTime()


def lasting_server(folder, **settings):
    quick = {"bot_pause_seconds": 0, "bot_workers": 1, "commands_per_guest_per_second": 10_000}
    shared = Server(folder, **quick, **settings)
    yield shared.start()
    shared.stop()
    assert "Traceback" not in shared.log


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    yield from lasting_server(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, postgres):
    yield from lasting_server(tmp_path_factory.mktemp("server"), database=postgres.new_database())


@pytest.fixture(params=["sqlite", "postgres"])
def server(request):
    """On each database, one server for the tests that need no settings. Its bots do not pause."""
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new folder/games.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as instance:
        yield instance


@pytest.fixture
def own_postgres():
    """One that the test may crash."""
    with closing(Postgres()) as instance:
        yield instance


@pytest.fixture
def linux():
    if sys.platform != "linux":
        pytest.fail("This test needs Linux.")

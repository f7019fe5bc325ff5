import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from hexhall.bots.native.cache import is_compiled
from hexhall.games import GAMES
from tests.live import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """The kernels are compiled once, side by side, before any test or server can want them."""
    if not hasattr(config, "workerinput"):
        command = [sys.executable, "-m", "hexhall.server.bot_worker"]
        missing = [game for game in GAMES if not is_compiled(game)]
        for process in [
            subprocess.Popen([*command, game], stdin=subprocess.DEVNULL) for game in missing
        ]:
            assert process.wait() == 0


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


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that need no settings of their own. Its bots do not pause."""
    shared = Server(
        tmp_path_factory.mktemp("server"),
        bot_pause_seconds=0,
        commands_per_guest_per_second=10_000,
    )
    yield shared.start()
    shared.stop()
    assert "Traceback" not in shared.log

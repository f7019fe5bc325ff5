import pytest
from hypothesis import HealthCheck, settings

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

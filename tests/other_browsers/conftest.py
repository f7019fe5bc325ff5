from contextlib import ExitStack

import pytest

from tests.browser.conftest import site, static_site  # noqa: F401
from tests.browser.device import TABLET
from tests.other_browsers.engines import ENGINES, session
from tests.other_browsers.gate import Gate
from tests.other_browsers.processes import x_display
from tests.other_browsers.window import Window


@pytest.fixture(params=ENGINES)
def visit(request, tmp_path_factory):
    """Opens an address in a new browser of each kind. An error on its page fails the test."""
    engine = ENGINES[request.param]
    with Gate() as gate, ExitStack() as started:

        def open_one(address, screen=TABLET):
            home = tmp_path_factory.mktemp(request.param)
            display = started.enter_context(x_display(home))
            driver = started.enter_context(session(engine, home, display, gate))
            engine.resize(driver, *screen)
            window = Window(driver, engine.has_touch, gate.errors)
            window.open(address)
            return window

        yield open_one
        assert not gate.errors

"""Firefox and WebKit, each with an empty home folder, and a gate as its only way out."""

import os
import socket
from contextlib import contextmanager, suppress

from selenium.webdriver import FirefoxOptions, Remote, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.live import eventually, free_port
from tests.other_browsers.gate import LOOPBACK
from tests.other_browsers.processes import find, running

#: The limit only keeps a failure from hanging.
PATIENCE_SECONDS = 120

GTK_FILES = {
    # Both browsers take the wish for reduced motion from here.
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    # WebKit's toolbar would keep its window wider than a phone.
    "gtk.css": "button { min-width: 0; margin: 0; padding: 0; }\n",
}


class Firefox:
    has_touch = True
    variables = {}  # noqa: RUF012

    def command(self):
        return [find("geckodriver"), "--websocket-port=0"]

    def options(self):
        options = FirefoxOptions()
        options.binary_location = find("firefox-esr", "firefox")
        options.enable_bidi = True
        for name, value in {
            "network.proxy.allow_hijacking_localhost": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            # It looks up no name, whatever asks.
            "network.dns.disabled": True,
            # A test is over before optimising Python's WebAssembly would have paid.
            "javascript.options.wasm_optimizingjit": False,
            "dom.ipc.processPrelaunch.enabled": False,
            # As on a tablet, where the page's listeners for touches work.
            "dom.w3c_touch_events.enabled": 1,
            "dom.w3c_touch_events.legacy_apis.enabled": True,
        }.items():
            options.set_preference(name, value)
        return options

    def resize(self, driver, width, height):
        driver.set_window_size(width, height + 100)
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": width, "height": height}
        )


class WebKit:
    #: Its driver takes a finger's actions, but sends them as a mouse's.
    has_touch = False
    #: Xvfb has no GPU.
    variables = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # noqa: RUF012

    def command(self):
        return [find("WebKitWebDriver")]

    def options(self):
        return WebKitGTKOptions()

    def resize(self, driver, width, height):
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(width, height + toolbar)
        eventually(
            lambda: driver.execute_script("return [innerWidth, innerHeight]") == [width, height]
        )


ENGINES = {"firefox": Firefox(), "webkit": WebKit()}


def listens(port):
    with suppress(OSError), socket.create_connection((LOOPBACK, port)):
        return True
    return False


def environment(home, display):
    """Nothing of the user's desktop, profile or proxy."""
    folder = home / ".config/gtk-3.0"
    folder.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (folder / name).write_text(text)
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TMPDIR": str(home),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "LANGUAGE": "en_GB",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


@contextmanager
def session(engine, home, display, gate):
    """A `Remote` is given its driver, so Selenium Manager never runs."""
    options, port, log = engine.options(), free_port(), home / "driver.log"
    options.proxy = Proxy({"httpProxy": gate.address, "sslProxy": gate.address})
    options.timeouts = {"script": PATIENCE_SECONDS * 1000}
    variables = environment(home, display) | engine.variables
    with running([*engine.command(), f"--port={port}"], log, env=variables) as process:
        eventually(lambda: listens(port) or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        config = ClientConfig(
            f"http://{LOOPBACK}:{port}",
            proxy=Proxy({"proxyType": ProxyType.DIRECT}),
            timeout=PATIENCE_SECONDS,
            websocket_timeout=PATIENCE_SECONDS,
        )
        with Remote(RemoteConnection(client_config=config), options=options) as driver:
            yield driver

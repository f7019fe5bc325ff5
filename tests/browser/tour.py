"""One guest's walk through the screens, in either language. `stops` says where it goes."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.browser.words import words

HEX_GAME = "a1 d4 c4 c5 e3 e4 b5 b6 a6 a7 g2 f4 g4 g3"
#: A row that leads to a game.
ROOM_ROW = "li a[href*='/r/']"
GO_TO = """(path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


class Tour(ExitStack):
    """Use it in a `with`, whose end closes the other guests' sockets."""

    def __init__(self, device, site, screen, tag, expected="of 4", **options):
        super().__init__()
        self.site, self.t = site, words(tag)
        self.home = getattr(site, "home", site.url)
        self.guest = site.guest("민아" if tag == "ko" else "Mina")
        options |= {"token": self.guest.token, "locale": tag, "expected": expected}
        self.me = device(self.home, screen, **options)

    def open(self, path, ready):
        """Within the page if it can, since a new document takes half a second of CPU.

        Here and below, `ready` is a selector or a locator for what the screen must show.
        """
        if urlsplit(self.me.page.url).path in ("blank", urlsplit(path).path):
            self.me.page.goto(self.home + path)
        else:
            self.me.page.evaluate(GO_TO, path)
            self.me.settle()
        self.awaits(ready)

    def awaits(self, ready):
        """A whole game's review can take a minute on a machine that other tests keep busy."""
        (self.me.find(ready) if isinstance(ready, str) else ready).first.wait_for(timeout=120_000)

    def text(self, key):
        """What shows this string, whatever has been put in for its arguments."""
        pattern = re.sub("[234]", ".*", re.escape(self.t[key]))
        return self.me.page.get_by_text(re.compile(pattern)).filter(visible=True)

    def button(self, key):
        return self.me.button(self.t[key])

    @property
    def qr(self):
        return self.me.page.get_by_alt_text(self.t["invite.qr"])

    def press(self, key):
        self.button(key).last.click()

    def choose(self, key):
        self.me.page.get_by_role("radio", name=self.t[key], exact=True).click()

    def dialog(self, name, ready="dialog"):
        self.awaits(ready)
        yield name
        self.press("common.close")

    def stays(self, guest, code, kind="rooms"):
        """Keeps another guest present, so that no screen depends on how long the last one took."""
        self.enter_context(guest.socket(code, kind, max_queue=None))

    def screens(self, part):
        for name in part(self):
            self.me.settle()
            yield name

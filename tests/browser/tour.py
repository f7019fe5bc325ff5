"""One guest's walk through the screens, in either language. `stops` says where it goes."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.browser.words import words

HEX_GAME = "a1 d4 c4 c5 e3 e4 b5 b6 a6 a7 g2 f4 g4 g3"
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
        """Within the page if it can, since a new document takes half a second of CPU."""
        if urlsplit(self.me.page.url).path in ("blank", urlsplit(path).path):
            self.me.page.goto(self.home + path)
        else:
            self.me.page.evaluate(GO_TO, path)
            self.me.settle()
        self.me.find(ready).first.wait_for()

    def press(self, key):
        self.me.button(self.t[key]).last.click()

    def choose(self, key):
        self.me.page.get_by_role("radio", name=self.t[key], exact=True).click()

    def dialog(self, name, ready="dialog"):
        self.me.find(ready).wait_for()
        yield name
        self.press("common.close")

    def stays(self, guest, code, kind="rooms"):
        """Keeps another guest present, so that no screen depends on how long the last one took."""
        self.enter_context(guest.socket(code, kind, max_queue=None))

    def screens(self, part):
        for name in part(self):
            self.me.settle()
            yield name

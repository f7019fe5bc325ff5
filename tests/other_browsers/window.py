"""One person's Firefox or WebKit, worked by a finger where the driver has one, or by a mouse."""

import json
import re
from contextlib import suppress

from selenium.common import JavascriptException, NoSuchFrameException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_actions import PointerActions
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from tests.live import Guest, eventually
from tests.other_browsers.engines import PATIENCE_SECONDS

BOARD = "[role=application]"
CONTROLS = "a, button, label, summary"

#: The middle of the first match, if it is at rest and enabled and a press there would reach it.
#: A cell takes no presses itself: its board does.
SPOT = """
const [selector, name, board] = arguments;
const nameOf = (one) => (one.getAttribute("aria-label") ?? one.textContent).trim();
const scope = document.querySelector("dialog[open]") ?? document;
const target = [...scope.querySelectorAll(selector)].find(
    (one) => one.getClientRects().length && (!name || nameOf(one) === name));
if (!target) return null;
window.target = target;
const taker = target.closest(board) ?? target;
const middle = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
};
const isReached = (spot) => taker.contains(document.elementFromPoint(...spot));
if (!isReached(middle())) taker.scrollIntoView({ block: "center", behavior: "instant" });
const before = middle();
await drawn();
const isReady = String(middle()) === String(before) && !target.disabled && isReached(before);
return isReady ? before : null;
"""
#: What loads late may move the target away. A click that misses it for that reason does nothing.
EXPECT_CLICK = """
window.isHit = new Promise((tell) => addEventListener("click", (event) => {
    const isHit = window.target.contains(event.target);
    if (!isHit) {
        event.preventDefault();
        event.stopPropagation();
    }
    tell(isHit);
}, { capture: true, once: true }));
"""
#: Preact runs its effects in a timer after the next frame.
DRAWN = """const drawn = async () => {
    for (const _ of [1, 2]) await new Promise((on) => requestAnimationFrame(() => setTimeout(on)));
};"""


class Window:
    def __init__(self, driver, has_touch, errors):
        self.driver, self.has_touch, self.errors = driver, has_touch, errors

    def run(self, script, *arguments):
        """The body of an async function, which may `await drawn()`."""
        whole = f"{DRAWN} return (async () => {{ {script} }})()"
        return self.driver.execute_script(whole, *arguments)

    def until(self, condition):
        """The condition's first true value. An error on the page ends the wait."""

        def holds():
            assert not self.errors
            return condition()

        return eventually(holds, PATIENCE_SECONDS)

    def open(self, address):
        self.driver.get(address)
        assert self.run("return window.isWatched")

    def reload(self):
        """Firefox's driver has a reload of its own, but that one skips the service worker."""
        self.run("window.isWatched = false; setTimeout(() => location.reload())")

        def is_back():
            # A script may be cut off as the old document goes.
            with suppress(JavascriptException, NoSuchFrameException):
                return self.driver.execute_script("return window.isWatched")

        self.until(is_back)

    def values(self, attribute, within=""):
        """Of each element that has the attribute."""
        return self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((one) => one.getAttribute(arguments[1]))",
            f"{within} [{attribute}]",
            attribute,
        )

    def box(self, selector):
        script = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        return self.until(lambda: self.has(selector) and self.run(script, selector))

    def has(self, selector):
        return self.run("return document.querySelector(arguments[0]) !== null", selector)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def sees(self, text):
        self.until(lambda: text in self.text)

    def spot(self, selector, name=""):
        return self.until(lambda: self.run(SPOT, selector, name, BOARD))

    def cell(self, name):
        return self.spot(f"{BOARD} [data-cell={name}]")

    def stroke(self, *points):
        """Down at the first point, through the others, and up."""
        kind = "touch" if self.has_touch else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def drag(self, start, end):
        (x, y), (u, v) = start, end
        self.stroke(*((x + (u - x) * n // 4, y + (v - y) * n // 4) for n in range(5)))

    def zoom_in(self, point):
        """Two fingers move apart, or the wheel turns."""
        x, y = point
        actions = ActionBuilder(self.driver, duration=0)
        if self.has_touch:
            for way in (-1, 1):
                finger = PointerActions(actions.add_pointer_input("touch", f"finger {way}"), 0)
                finger.move_to_location(x + 20 * way, y).pointer_down()
                for reach in (30, 40, 50):
                    finger.move_to_location(x + reach * way, y)
                finger.pointer_up()
        else:
            actions.wheel_action.scroll(x, y, delta_y=-600)
        actions.perform()

    def tap(self, selector, name=""):
        def hits():
            spot = self.spot(selector, name)
            self.run(EXPECT_CLICK)
            self.stroke(spot)
            return self.run("return window.isHit")

        self.until(hits)

    def press(self, name):
        """A link, a button or a choice, by its label or else its text."""
        self.tap(CONTROLS, name)

    def fill(self, label, text):
        field = f"input[aria-label='{label}']"
        self.tap(field)
        self.driver.find_element(By.CSS_SELECTOR, field).send_keys(text)

    @property
    def code(self):
        return self.until(lambda: re.search(r"/r/(\d{8})", self.driver.current_url))[1]

    def view(self, server):
        """What the server says of the room that is open."""
        tokens = json.loads(self.run("return localStorage.getItem('hexhall.tokens')"))
        return Guest(server, tokens[0]).view(self.code)

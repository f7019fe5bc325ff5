"""One person's browser, worked by touch."""

import json
import re
import time
from functools import cache
from importlib.resources import files

from playwright.sync_api import expect

from tests.learn.solutions import piece_of
from tests.live import Guest
from tests.plays import position_of

#: Any name but localhost makes a page that is not a secure context.
HOST = "hexhall.test"
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1366, 768)
NARROW, TALL, PROJECTOR = (320, 568), (390, 844), (1280, 720)
SMALL_TABLET, WIDE_TABLET = (768, 1024), (1024, 768)


@cache
def page_classes():
    (styles,) = (files("hexhall.server") / "page").glob("main-*.css")
    return set(re.findall(r"\.([A-Za-z]+_\w+)", styles.read_text()))


class Device:
    def __init__(
        self, browser, screen, token=None, expected=None, clock=False, audio=False, **options
    ):
        """`expected` matches the console errors that the test brings about on purpose.

        With `clock`, the test can stop the page's time. Only with `audio` can the page make a
        sound, since an open audio stream takes CPU even while it is silent.
        """
        touch = screen not in (DESKTOP, PROJECTOR)
        usual = {"has_touch": touch, "is_mobile": touch, "locale": "en-GB"}
        size = {"width": screen[0], "height": screen[1]}
        self.context = browser.new_context(
            viewport=size, **usual | {"reduced_motion": "reduce"} | options
        )
        if token:
            kept = json.dumps(json.dumps([token]))
            self.context.add_init_script(
                f"if (origin !== 'null') localStorage.setItem('hexhall.tokens', {kept})"
            )
        if not audio:
            self.context.add_init_script("delete window.AudioContext")
        if clock:
            self.context.clock.install()
        self.errors = []
        self.expected = expected
        self.context.on("console", lambda said: said.type == "error" and self._note(said))
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.page = self.context.new_page()
        self.protocol = self.context.new_cdp_session(self.page)

    def _note(self, said):
        # On a loaded machine the engine may answer any review that it is busy. The page asks again.
        is_busy = "of 429" in said.text and said.location["url"].endswith("/api/evaluations")
        if not (is_busy or (self.expected and re.search(self.expected, said.text))):
            self.errors.append(said.text)

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"/r/\d{8}"))
        return re.search(r"/r/(\d{8})", self.page.url)[1]

    def guest(self, server):
        tokens = self.page.evaluate("localStorage.getItem('hexhall.tokens')")
        return Guest(server, json.loads(tokens)[0])

    def position(self, server):
        return position_of(self.guest(server).view(self.code))

    def find(self, selector):
        """A class that the page lacks is refused, since a check for its absence could not fail."""
        named = re.findall(r"\.([A-Za-z][\w-]*)", re.sub(r"\[.*?\]|(['\"]).*?\1", "", selector))
        assert not set(named) - page_classes(), selector
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).tap()

    def follow(self, name):
        self.page.get_by_role("link", name=name).tap()

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).tap()

    def unfold(self):
        self.find(".Fold_fold > summary").tap()

    def resize(self, screen):
        self.page.set_viewport_size({"width": screen[0], "height": screen[1]})
        self.settle()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def settle(self):
        """Until what is due has been drawn, and the board has stopped moving."""
        self.page.evaluate(
            """async () => {
                const frame = () =>
                    new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
                do { await frame(); await frame(); }
                while (document.querySelector('[data-moving]'));
            }"""
        )

    def spot(self, cell):
        """The middle of a cell, once a touch there would not be taken for a double tap."""
        return self.unshielded(self.middle(f"[role=application] [data-cell={cell}]"))

    def unshielded(self, spot):
        while self.page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y)?.matches('.taps_shield')", spot
        ):
            time.sleep(0.05)
        return spot

    def tap(self, cell):
        self.page.touchscreen.tap(*self.spot(cell))

    def middle(self, selector):
        box = self.find(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def double_tap(self, target, gap_ms):
        """Two taps on one spot, whatever lies there by the second. Then the page comes to rest."""
        target.tap(trial=True)
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.tap_twice(spot, gap_ms)

    def tap_twice(self, spot, gap_ms):
        """The page's timers are held up meanwhile, so that a busy machine cannot widen the gap."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 1"))
        for wait in (gap_ms, 1000):
            self.page.touchscreen.tap(*spot)
            # The answer to the tap has time to come, and to put something else under the finger.
            for _ in range(6):
                time.sleep(0.05)
                self.page.clock.run_for(wait // 6)
        self.page.clock.resume()

    def touch(self, kind, *points):
        """One step of a gesture: `Start`, `Move` or `End`, with the fingers that are down."""
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        self.protocol.send("Input.dispatchTouchEvent", event)

    def drag(self, *paths):
        """Each finger goes straight from its first point to its second."""
        self.touch("Start", *(start for start, _ in paths))
        for part in (0.25, 0.5, 0.75, 1):
            points = [(x + (u - x) * part, y + (v - y) * part) for (x, y), (u, v) in paths]
            self.touch("Move", *points)
        self.touch("End")
        self.settle()

    @property
    def turn_id(self):
        return self.find(".frame_table").get_attribute("data-turn-id")

    @property
    def preview(self):
        self.settle()
        found = self.find("[data-preview]")
        return found.get_attribute("data-preview") if found.count() else None

    def awaits_turn(self):
        """True on my turn, and False once I have no more to do."""
        self.find(
            ".frame_table[data-my-turn=true], [data-outcome], .Sideline_sideline"
        ).first.wait_for()
        self.settle()
        return self.find(".frame_table").get_attribute("data-my-turn") == "true"

    def moved_on_from(self, turn_id):
        expect(self.find(".frame_table")).not_to_have_attribute("data-turn-id", turn_id)

    def place_stone(self, cell):
        assert self.awaits_turn()
        before = self.turn_id
        self.tap(cell)
        self.find(".HexBoard_preview").wait_for()
        self.tap(cell)
        self.moved_on_from(before)

    def place_piece(self):
        """Lets the page find a fit for the biggest piece, and confirms it on the board."""
        before = self.turn_id
        self.press("Find the next fit")
        self.find(".Preview_legal").wait_for()
        move = self.preview
        assert any(self.taps_if_in_sight(cell) for cell in move.split(","))
        self.moved_on_from(before)
        return move

    def try_exactly(self, move):
        self.find(f"[data-name={piece_of(move)}]").tap()
        self.step_to(move)

    def step_to(self, move):
        """Steps through the chosen piece's fits with the N key, until this one shows."""
        self.page.evaluate(
            """async (move) => {
                const shown = () => document.querySelector('[data-preview]')?.dataset.preview;
                for (let presses = 0; presses < 400 && shown() !== move; presses++) {
                    const key = new KeyboardEvent('keydown', {code: 'KeyN', bubbles: true});
                    document.querySelector('[role=application]').dispatchEvent(key);
                    await new Promise((drawn) => setTimeout(drawn));
                }
            }""",
            move,
        )
        assert self.preview == move

    def play(self, move):
        """Any move of either game."""
        assert self.awaits_turn()
        if self.find(".frame_table.hexSkin_theme").count() and move != "swap-pieces":
            return self.place_stone(move)
        before = self.turn_id
        if move != "swap-pieces":
            self.try_exactly(move)
        self.press("Swap" if move == "swap-pieces" else "Place")
        return self.moved_on_from(before)

    def taps_if_in_sight(self, cell):
        x, y = self.spot(cell)
        clear = self.page.evaluate(
            """([x, y]) => [[-8, -8], [8, 8], [-8, 8], [8, -8]].every(([u, v]) =>
                document.elementFromPoint(x + u, y + v)?.matches('[data-viewport]'))""",
            [x, y],
        )
        if clear:
            self.page.touchscreen.tap(x, y)
        return clear

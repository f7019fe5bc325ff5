"""Looks at a page as a person would, by the rules in `rules.js`, and as axe does."""

import base64
from dataclasses import dataclass
from pathlib import Path

from tests.browser.words import WEB

AXE = WEB / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run(
        // A board is thousands of shapes, all hidden from screen readers.
        { exclude: ["svg[aria-hidden=true] > *"] }, { resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 100)}`))"""
SCRIPTS = "".join(
    f"{{\n{Path(__file__).with_name(name).read_text()}}}\n"
    for name in ("sight.js", "rules.js", "look.js")
)


@dataclass
class Picture:
    """A screenshot, and the faults that it shows, each with its box if it has one."""

    jpeg: bytes
    faults: list[tuple[str, list[float] | None]]


def teach(page):
    """Gives the page `sight` and `eye`."""
    if not page.evaluate("'eye' in window"):
        page.evaluate(f"() => {{ {SCRIPTS} }}")


def faults(page):
    """A line for each fault in the layout, which begins with the name of its rule."""
    teach(page)
    return page.evaluate("eye.look()")


def barriers(page):
    """A line for each serious fault that axe finds, by all its rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return page.evaluate(SERIOUS)


def pictures(device):
    """The screen as it is, and then scrolled to each fault that no picture has shown yet."""
    page, taken = device.page, []
    unshown = dict(enumerate(faults(page)))
    while unshown or not taken:
        goal = next(iter(unshown)) if taken else None
        boxes = page.evaluate("eye.show", goal) if unshown else []
        shown = [(unshown.pop(n), boxes[n]) for n in [*unshown] if boxes[n] or n == goal]
        shot = device.protocol.send("Page.captureScreenshot", {"format": "jpeg", "quality": 85})
        taken.append(Picture(base64.b64decode(shot["data"]), shown))
    if len(taken) > 1:
        page.evaluate("eye.scrollBack()")
    return taken

"""Looks at a page as a person would, by the rules in `rules.js`, and as axe does."""

import base64
from dataclasses import dataclass
from pathlib import Path

from tests.browser.words import WEB

AXE = WEB / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`))"""

_SCRIPTS = "".join(
    f"{{\n{Path(__file__).with_name(name).read_text()}}}\n" for name in ("sight.js", "rules.js")
)
#: For `page.evaluate`: a line for each fault.
LAYOUT = f"""async () => {{
    {_SCRIPTS}
    return (await eye.look()).map(({{ rule, says }}) => `${{rule}}: ${{says}}`);
}}"""


@dataclass
class Picture:
    """A screenshot, and the faults that it shows, each with its box if it has one."""

    png: bytes
    faults: list[tuple[str, list[float] | None]]


def teach(page):
    """Gives the page `sight` and `eye`."""
    if not page.evaluate("'eye' in window"):
        page.evaluate(f"() => {{ {_SCRIPTS} }}")


def barriers(page):
    """What axe finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return [f"axe: {found}" for found in page.evaluate(SERIOUS)]


def look(device):
    """The screen as it is, and then scrolled to each fault that no picture has shown yet."""
    page, pictures = device.page, []
    teach(page)
    unshown = dict(enumerate(page.evaluate("eye.look()")))
    while unshown or not pictures:
        goal = next(iter(unshown)) if pictures else None
        boxes = page.evaluate("eye.show", goal)
        shown = [(unshown.pop(n), boxes[n]) for n in [*unshown] if boxes[n] or n == goal]
        shot = device.protocol.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        faults = [(f"{fault['rule']}: {fault['says']}", box) for fault, box in shown]
        pictures.append(Picture(base64.b64decode(shot["data"]), faults))
    page.evaluate("eye.scrollBack()")
    return pictures

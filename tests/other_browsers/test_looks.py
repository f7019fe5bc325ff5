"""Form controls, which each engine would draw in a way of its own."""

from io import BytesIO

from PIL import Image

from tests.browser.device import PHONE

SHOW = """
const element = document.querySelector(arguments[0]);
element.scrollIntoView({ block: "center" });
await drawn();
return getComputedStyle(element).backgroundColor;
"""


def is_painted_as_given(window, selector):
    """Whether the colour that fills most of the element is the one that the page gave it."""
    given, box = window.run(SHOW, selector), window.box(selector)
    screen = Image.open(BytesIO(window.driver.get_screenshot_as_png())).convert("RGB")
    part = screen.crop([box[side] for side in ("left", "top", "right", "bottom")])
    _, painted = max(part.getcolors(part.width * part.height))
    return f"rgb{painted}" == given


def sees_own_colour(window, selector):
    """WebKit's screenshot can lag behind a scroll, so it is taken again."""
    window.until(lambda: window.has(selector) and is_painted_as_given(window, selector))


def test_controls_have_the_pages_colours_and_sizes(visit, site):
    code = site.guest().room("hex", ["me", "open"])
    phone = visit(f"{site.home}/r/{code}", PHONE)
    # The QR code comes last, and moves what is below it.
    phone.spot("main img")
    sees_own_colour(phone, ":disabled:checked + span")
    phone.open(f"{site.home}/new/hex")
    sees_own_colour(phone, "select")
    phone.open(f"{site.home}/learn/hex")
    sees_own_colour(phone, "progress")
    phone.open(f"{site.home}/rating/prism")
    assert phone.box("fieldset")["bottom"] == phone.box("fieldset label")["bottom"]

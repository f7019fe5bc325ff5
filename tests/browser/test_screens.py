"""Every screen of the tour, as the eye and axe see it. The contact sheet comes from here."""

import pytest

from tests.browser import eye
from tests.browser.contact_sheet import Sheet
from tests.browser.device import NARROW, PHONE, PROJECTOR, SIDEWAYS, SMALL_TABLET, WIDE_TABLET
from tests.browser.stops import PARTS
from tests.browser.tour import Tour

SIZES = {
    "phone": PHONE,
    "narrow": NARROW,
    "sideways": SIDEWAYS,
    "tablet": SMALL_TABLET,
    "wide": WIDE_TABLET,
    "projector": PROJECTOR,
}
#: One language opens each screen with a finger, and one with a mouse. Then it is resized.
OPENS_AT = {"ko": "phone", "en": "projector"}
#: Where a board has moved to depends on its size at the time, so these walk again at each size.
NEVER_RESIZED = {"previews"}
#: Between them, the languages have each size in both themes.
DARK = {"en": {"phone", "wide", "projector"}, "ko": {"sideways", "narrow", "tablet"}}
AXE_SIZES = {"phone", "sideways", "projector"}
SERVER_LOST = "Failed to load|WebSocket|fetching the script"


@pytest.fixture(scope="module")
def sheet(request, tmp_path_factory):
    run = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        run = run.parent
    sheet = Sheet(request.config.rootpath / "contact-sheet", run / "contact-sheet.jsonl")
    yield sheet
    sheet.write()


def walks():
    for part in PARTS:
        for tag, first in OPENS_AT.items():
            if part in NEVER_RESIZED:
                for size in SIZES:
                    yield pytest.param(part, tag, [size], id=f"{part}-{tag}-{size}")
            else:
                sizes = [first, *(size for size in SIZES if size != first)]
                yield pytest.param(part, tag, sizes, id=f"{part}-{tag}")


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("part", "tag", "sizes"), [*walks()])
def test_every_screen_is_accessible_and_looks_right(device, site, serve, sheet, part, tag, sizes):
    def faults_at(name, size):
        me.page.emulate_media(color_scheme="dark" if size in DARK[tag] else "light")
        me.resize(SIZES[size])
        pictures = eye.pictures(me)
        if size in AXE_SIZES:
            pictures[0].faults += [(says, None) for says in eye.barriers(me.page)]
        for number, picture in enumerate(pictures):
            file = sheet.add(f"{name}-{tag}", size + f" scrolled {number}" * bool(number), picture)
            yield from (f"contact-sheet/{file.name}: {says}" for says, _ in picture.faults)

    # Only a secure address can be kept, and that part ends by killing its server.
    server, options = (serve(), {"expected": SERVER_LOST}) if part == "offline" else (site, {})
    faults = {}
    with Tour(device, server, SIZES[sizes[0]], tag, **options) as tour:
        me = tour.me
        for name in tour.screens(PARTS[part]):
            faults[name] = [fault for size in sizes for fault in faults_at(name, size)]
            me.resize(SIZES[sizes[0]])
    assert faults
    if found := [fault for its_own in faults.values() for fault in its_own]:
        pytest.fail("\n".join(found), pytrace=False)

"""Every screen of the tour, as the eye and axe see it. The contact sheet comes from here."""

import pytest

from tests.browser import eye
from tests.browser.device import NARROW, PHONE, PROJECTOR, SIDEWAYS, TABLET, WIDE_TABLET
from tests.browser.stops import PARTS
from tests.browser.tour import Tour

SIZES = {
    "phone": PHONE,
    "narrow": NARROW,
    "sideways": SIDEWAYS,
    "tablet": TABLET,
    "wide": WIDE_TABLET,
    "projector": PROJECTOR,
}
#: A walk opens each screen at its first size, and reaches the others as a device does by turning.
WALKS = [("phone", "sideways", "narrow"), ("tablet", "wide"), ("projector",)]
#: Where the board has moved to depends on the size at which it moved, so nothing is resized.
FRESH = {"previews"}
#: Between them, the languages have each size in both themes.
DARK = {"en": {"phone", "wide", "projector"}, "ko": {"sideways", "narrow", "tablet"}}
AXE_SIZES = {"phone", "sideways", "projector"}
SERVER_LOST = "Failed to load|WebSocket|fetching the script"


def walks():
    for part in PARTS:
        for sizes in [(size,) for size in SIZES] if part in FRESH else WALKS:
            for tag in DARK:
                yield pytest.param(part, tag, sizes, id="-".join([part, tag, *sizes]))


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("part", "tag", "sizes"), [*walks()])
def test_every_screen_is_accessible_and_looks_right(device, site, serve, album, part, tag, sizes):
    def faults_at(name, size):
        me.page.emulate_media(color_scheme="dark" if size in DARK[tag] else "light")
        me.resize(SIZES[size])
        pictures = eye.look(me)
        if size in AXE_SIZES:
            pictures[0].faults += [(found, None) for found in eye.barriers(me.page)]
        for number, picture in enumerate(pictures):
            label = "{} {}x{}".format(size, *SIZES[size]) + (f" scrolled {number}" * bool(number))
            path = album(part, name, tag, label, picture.png, picture.faults)
            yield from (f"{path}: {says}" for says, _ in picture.faults)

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

"""The ways in: the home page, setting a game up, and a guest's devices."""

from tests.browser.tour import ROOM_ROW
from tests.live import accepted


def doors(tour):
    tour.guest.move(tour.guest.game("hex"), "d4")
    tour.open("/", ROOM_ROW)
    yield "home"
    for number, game in enumerate(("prism", "hex")):
        tour.button("howTo.title").nth(number).click()
        yield from tour.dialog(f"how-to-{game}")
    tour.open("/new/prism", "[data-start]")
    tour.choose("setup.companies.here")
    for players in "263":
        tour.me.page.get_by_role("radio", name=players, exact=True).click()
        yield f"setup-prism-{players}"
    tour.open("/new/hex", "[data-cell]")
    tour.me.find("summary").click()
    yield "setup-bots"
    tour.choose("setup.companies.friends")
    yield "setup-online"
    tour.me.find("summary").click()
    tour.choose("clocks.bank.title"), tour.choose("clocks.custom")
    yield "setup-bank"
    tour.choose("clocks.days.title")
    yield "setup-days"
    tour.open("/nowhere", "main")
    yield "lost"


def devices(tour):
    tour.open("/device", tour.button("devices.makeLink"))
    tour.press("devices.makeLink")
    tour.awaits(tour.qr)
    yield "device-link"
    tour.guest.game("hex")
    link = accepted(tour.site.guest("Joon").request("POST", "/api/guests/me/device-link"))
    tour.open(f"/device#{link['key']}", tour.button("devices.accept"))
    yield "device-offer"
    tour.open("/erase", tour.text("erase.who"))
    yield "erase"

"""A server may have a game that the page does not."""

import json

from playwright.sync_api import expect

from tests.live import accepted

LOST = "There is no such page."


def renamed(text):
    return json.dumps(json.loads(text)).replace('"game": "hex"', '"game": "constructor"')


def test_it_is_listed_by_its_name_and_opens_the_lost_screen(device, site):
    guest = site.guest()
    code = guest.game("hex")
    headers = {"Authorization": f"Bearer {guest.token}"}
    accepted(site.http.post("/api/games", content="d4 c3", headers=headers))
    view = json.dumps(guest.view(code))
    phone = device("about:blank", token=guest.token)
    phone.page.route("**/api/**", lambda route: route.fulfill(body=renamed(route.fetch().text())))
    phone.page.route_web_socket("**/socket", lambda socket: socket.send(renamed(view)))
    for listing, opened in (("/", ".frame_table"), ("/games", ".Review_review")):
        phone.page.goto(site.url + listing)
        phone.follow("constructor")
        phone.sees(LOST)
        expect(phone.find(opened)).to_have_count(0)
    phone.page.goto(f"{site.url}/new/constructor")
    phone.sees(LOST)

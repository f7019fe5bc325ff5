"""The table agrees to stop after this round."""

from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.seated import online_game, open_table, play_randomly
from tests.live import eventually

ASKING = ("Menu", "Stop and count", "Stop after this round")
LAST_ROUND = ".Notices_lastRound"


def test_friends_refuse_and_then_agree_and_all_see_the_last_round(device, site):
    guests, code = online_game(site, people=3)
    play_randomly(guests, code, Prism(3), 4)
    asker, other = (open_table(device, site, guest, code) for guest in guests[:2])
    for button in ASKING:
        asker.press(button)
    other.sees("Mina asks to stop and count after this round.")
    other.press("No")
    asker.sees("Joon wants to play to the end.")
    for button in ASKING:
        asker.press(button)
    other.press("Agree")
    for phone in (asker, other):
        phone.sees("Waiting for Sam.")
    expect(asker.find(LAST_ROUND)).to_have_count(0)
    guests[2].do(code, "answer_stop", agree=True)
    other.press("Find the next fit")
    asker.page.reload()
    for phone in (asker, other):
        expect(phone.find(LAST_ROUND)).to_have_text("Last round: then we count.")
    other.press("Place")
    guests[2].wait_for(code, lambda view: view["turn"] == 3)
    asker.press("Find the next fit")
    guests[2].move(code, asker.position(site).legal_moves()[0])
    asker.find("[data-outcome]").wait_for()
    expect(asker.find(f"{LAST_ROUND}, [data-preview], .PrismBoard_anchors")).to_have_count(0)
    assert len(guests[0].view(code)["moves"]) == 6


def test_a_tap_meant_for_place_cannot_wipe_who_pays_when_the_game_ends_at_once(device, site):
    guests, code = online_game(site, stake="coffee", options={"quick": True})
    play_randomly(guests, code, Prism(2, quick=True), 2)
    host = open_table(device, site, guests[0], code, clock=True)
    guests[0].do(code, "stop")
    host.sees("Waiting for Joon.")
    host.page.clock.pause_at(host.page.evaluate("Date.now() / 1000 + 1"))
    guests[1].do(code, "answer_stop", agree=True)
    eventually(lambda: host.page.clock.run_for(50) or host.find("[data-outcome]").count())
    host.page.clock.run_for(1000)
    host.sees("the coffee.")
    for button in ("Play again", "Change game"):
        expect(host.button(button)).to_be_disabled()
    host.page.clock.resume()
    expect(host.button("Play again")).to_be_enabled()


def test_one_screen_needs_no_consent_and_hex_has_nothing_to_count(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 3)
    play_randomly([guest], code, Prism(3), 3)
    phone = open_table(device, site, guest, code)
    for button in ASKING:
        phone.press(button)
    phone.find("[data-outcome]").wait_for()
    code = guest.game()
    guest.move(code, "d4")
    phone.page.goto(f"{site.home}/r/{code}")
    phone.press("Menu")
    expect(phone.button("Resign")).to_be_visible()
    expect(phone.button("Stop and count")).to_have_count(0)

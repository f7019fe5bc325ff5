"""After Change game at one screen, the family chooses who plays."""

import re

from playwright.sync_api import expect

from tests.plays import position_of

NAMES = ["Mum", "Dad", "Mina", "Joon"]
LOBBY_WORDS = "Host|host|Open seat|Seats|Watching|lost|On this device|Sit here|Invite"


def changing_game(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 4, names=NAMES, options={"quick": True}, turn_seconds=None)
    while (view := guest.view(code))["turn"]:
        guest.move(code, position_of(view).legal_moves()[0])
    tablet = device(f"{site.home}/r/{code}", token=guest.token)
    tablet.press("Change game")
    tablet.sees("Who is playing?")
    return tablet


def test_those_who_sit_out_can_swap_in_and_are_back_for_the_next_larger_game(device, site):
    tablet = changing_game(device, site)
    playing = tablet.find(".People_seats bdi")
    tablet.choose("Hex")
    expect(playing).to_have_text(["Mum", "Dad"])
    tablet.sees("Sitting this one out")
    assert not re.search(LOBBY_WORDS, tablet.find("main").text_content())
    tablet.press("Swap in Joon")
    tablet.press("Instead of Dad")
    expect(playing).to_have_text(["Mum", "Joon"])
    expect(tablet.button("Swap in Dad")).to_be_visible()
    tablet.press("Start")
    expect(tablet.find(".Tags_tag bdi")).to_have_text(["Mum", "Joon"])
    tablet.guest(site).do(tablet.code, "resign", seat=1)
    tablet.press("Change game")
    tablet.choose("Prism Hex")
    expect(playing).to_have_count(4)
    assert sorted(playing.all_inner_texts()) == sorted(NAMES)
    expect(tablet.page.get_by_text("Sitting this one out")).to_have_count(0)


def test_a_smaller_table_stays_small_and_a_larger_one_shows_its_bots(device, site):
    tablet = changing_game(device, site)
    playing = tablet.find(".People_seats bdi")
    tablet.choose("3")
    expect(playing).to_have_count(3)
    tablet.choose("Full")
    expect(tablet.page.get_by_role("radio", name="Full")).to_be_checked()
    expect(playing).to_have_count(3)
    tablet.choose("6")
    expect(playing).to_have_text(NAMES)
    expect(tablet.find(".Sitter_bot")).to_have_text(["Lu", "Kit"])
    assert not re.search(LOBBY_WORDS, tablet.find("main").text_content())
    tablet.press("Colour for Joon: Emerald")
    tablet.press("Diamond")
    tablet.press("Start")
    expect(tablet.find(".Tags_tag bdi")).to_have_text([*NAMES, "Lu", "Kit"], use_inner_text=True)
    assert tablet.guest(site).view(tablet.code)["hues"][3] == 6

"""A Hex review draws why a move was a mistake, and says so in one sentence."""

from playwright.sync_api import expect

from hexhall import Record
from hexhall.records import to_json
from tests.browser.test_review import imported


def review_of(device, site, size, moves):
    """At the last move."""
    guest, record = site.guest(), Record.new("hex", {"size": size}).replay(moves.split())
    game = imported(guest, to_json(record))
    return device(
        f"{site.home}/g/{game}?move={len(record.moves)}", token=guest.token, expected="429"
    )


def test_a_move_outside_the_mustplay_shows_the_answer_and_its_chain(device, site):
    phone = review_of(device, site, 7, "d2 e7 e3 f7 e5 g7 c6 d7")
    expect(phone.find("[data-mistake=only_move]")).to_contain_text(
        "d7 is not in Blue's way, so Blue can play e4 and cross the board: only d5 gets in the way."
    )
    expect(phone.find("[data-viewport] [data-coming=e4]")).to_have_count(1)
    expect(phone.find("[data-viewport] [data-mustplay]")).to_have_count(1)
    expect(phone.find(".Proofs_legend li")).to_have_text(
        ["Played", "Better", "Their answer", "Sure way"]
    )


def test_a_bridge_left_cut_is_outlined_on_a_large_board(device, site):
    phone = review_of(device, site, 13, "g6 h6 f8 g7 m1")
    expect(phone.find("[data-mistake=cut_bridge]")).to_contain_text(
        "Blue had two cells by which to join here: Orange took g7, and m1 leaves it free"
    )
    expect(phone.find("[data-viewport] [data-link=broken]")).to_have_count(1)
    expect(phone.find(".Proofs_legend li")).to_have_text(["Played", "Better", "Broken into"])


def test_a_tap_on_the_better_move_makes_it_in_place_of_the_mistake(device, site):
    phone = review_of(device, site, 7, "d2 e7 e3 f7 e5 g7 c6 d7")
    phone.find("[data-better=d5]").wait_for()
    phone.tap("d5")
    expect(phone.find("[data-stone=d5]")).to_be_visible()
    expect(phone.find("[data-stone=d7]")).to_have_count(0)
    expect(phone.find("[data-stone]")).to_have_count(8)


def test_the_second_player_is_told_why_the_game_was_lost_from_the_start(device, site):
    review_of(device, site, 7, "d4 a1").sees("Blue was far ahead from the start")

"""Two children on one tablet."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_backup import open_file, save
from tests.browser.test_identity import marks_of
from tests.browser.test_puzzles import solve_prism
from tests.browser.words import words
from tests.learn.solutions import LESSONS, PRISM, way_to
from tests.live import eventually

JUN = "<b>준 🦖"
KEEP = "marks => localStorage['hexhall.progress'] = JSON.stringify({marks, removed: []})"


def add_jun(tablet):
    """From Learn, and back to it."""
    tablet.follow("Add a learner")
    tablet.page.get_by_label("Whose is the progress so far?").fill("Mina")
    tablet.page.get_by_label("Who else is learning?").fill(JUN)
    tablet.press("Add")
    tablet.press(JUN)
    shows(tablet, JUN)


def shows(tablet, name):
    expect(tablet.button(f"Learner: {name}")).to_be_visible()


def switch_to(tablet, name):
    tablet.find(".LearnerButton_chosen").tap()
    tablet.press(name)
    shows(tablet, name)


def finish_first_lesson(tablet):
    for move in way_to("done", LESSONS["hex/neighbours"]):
        tablet.play(move)
    tablet.find("[data-outcome=done]").wait_for()


def test_each_child_has_their_own_progress_on_every_device(device, site):
    guest = site.guest()
    tablet = device(site.home, token=guest.token)
    tablet.page.evaluate(KEEP, ["/learn/hex/openings", "/learn/hex/ladder", "/puzzle/3"])
    tablet.page.goto(f"{site.home}/learn/hex")
    tablet.sees("2 of 24 lessons")
    expect(tablet.find(".LearnerButton_chosen")).to_have_count(0)
    add_jun(tablet)
    tablet.sees("0 of 24 lessons")
    tablet.follow("Continue")
    shows(tablet, JUN)
    finish_first_lesson(tablet)
    tablet.follow("Learn")
    tablet.sees("1 of 24 lessons"), tablet.sees("Level 1 · 0 of")
    switch_to(tablet, "Mina")
    tablet.sees("2 of 24 lessons"), tablet.sees("· 1 of 584 solved")

    eventually(lambda: len(marks_of(guest)) == 6)
    phone = device(f"{site.home}/learn/hex", token=guest.token)
    switch_to(phone, JUN)
    phone.sees("1 of 24 lessons")
    phone.follow("Add or change learners")
    phone.press("Rename Mina")
    phone.find("dialog input").fill(JUN.upper())
    phone.press("Save")
    phone.sees("Each learner needs a different name.")
    phone.find("dialog input").fill("Minnie")
    phone.press("Save")
    phone.press(f"Remove {JUN}")
    phone.press("Remove")
    eventually(lambda: len(marks_of(guest)) == 4)
    tablet.page.reload()
    expect(tablet.find(".LearnerButton_chosen")).to_have_count(0)
    tablet.sees("2 of 24 lessons")


def test_a_game_counts_for_the_child_who_began_it_in_three_taps(device, site):
    guest = site.guest()
    tablet = device(f"{site.home}/learn/hex", token=guest.token)
    add_jun(tablet)
    tablet.follow("Home")
    tablet.follow("Play: Hex")
    tablet.press("Start")
    tablet.place_stone("d4")
    code = tablet.code
    assert guest.view(code)["seats"][0]["name"] == JUN
    tablet.follow("Home")
    switch_to(tablet, "Mina")
    guest.do(code, "resign")
    for _ in range(2):
        tablet.page.goto(f"{site.home}/r/{code}")
        expect(tablet.find(".NextStep_nextStep bdi")).to_have_text(JUN)
        tablet.sees("First rating")
    tablet.page.goto(f"{site.home}/rating/hex")
    shows(tablet, "Mina")
    tablet.sees("No rating yet")
    switch_to(tablet, JUN)
    tablet.sees("Your first games move it fast.")
    switch_to(tablet, "Mina")
    tablet.button("Play Beginner").first.tap()
    assert guest.view(tablet.code)["seats"][0]["name"] == "Mina"


def test_a_choice_in_another_tab_takes_nobodys_lesson(device, site):
    tablet = device(f"{site.home}/learn/hex")
    add_jun(tablet)
    tablet.follow("Continue")
    first, tablet.page = tablet.page, tablet.context.new_page()
    tablet.page.goto(f"{site.home}/learn/hex")
    switch_to(tablet, "Mina")
    second, tablet.page = tablet.page, first
    first.bring_to_front()
    first.reload()
    shows(tablet, JUN)
    finish_first_lesson(tablet)
    tablet.page = second
    second.bring_to_front()
    tablet.sees("0 of 24 lessons")
    switch_to(tablet, JUN)
    tablet.sees("1 of 24 lessons")


@pytest.mark.timeout(600)
def test_with_no_server_learners_are_in_the_backup_and_go_with_erasing(device, static_site):
    tablet = device(f"{static_site.home}#/learn/prism")
    add_jun(tablet)
    tablet.page.goto(f"{static_site.home}#/puzzle/prism/1")
    solve_prism(tablet, PRISM[0])
    tablet.page.goto(f"{static_site.home}#/")
    file = save(tablet, words("en"))
    assert len(json.loads(file)["marks"]) == 3
    tablet.press("Close")
    tablet.follow("Erase my data")
    tablet.press("Erase my data"), tablet.press("Erase")
    tablet.sees("Your data has been erased.")
    kept = tablet.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not any(trace in kept for trace in ("Mina", "준", "learner 0", "/puzzle"))
    tablet.page.goto(f"{static_site.home}#/")
    expect(tablet.find(".LearnerButton_chosen")).to_have_count(0)
    open_file(tablet, file)
    tablet.sees("Added your progress")
    tablet.press("Close")
    tablet.page.goto(f"{static_site.home}#/puzzles/prism")
    shows(tablet, JUN)
    tablet.sees(f"1 of {len(PRISM)} solved")
    switch_to(tablet, "Mina")
    tablet.sees(f"0 of {len(PRISM)} solved")

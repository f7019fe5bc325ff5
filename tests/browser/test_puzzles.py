import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from hexhall.learn.puzzles import answer, positions_after
from hexhall.learn.syllabus import syllabus
from tests.browser.test_identity import marks_of
from tests.learn.solutions import HEX, PRISM, solution_of, wrong_move_in
from tests.live import eventually

BUSY = "of 429"


def shortest_of_each_theme(puzzles, length):
    by_theme = {one.theme: one for one in sorted(puzzles, key=length, reverse=True)}
    return [(puzzles.index(one) + 1, one) for one in by_theme.values()]


def solve_hex(phone, puzzle):
    position, referee = puzzle.start, puzzle.referee()
    while phone.awaits_turn():
        stones = phone.find("[data-stone]").evaluate_all("all => all.map(s => s.dataset.stone)")
        for reply in set(stones).intersection(position.legal_moves()):
            position = position.play(reply)
        move = referee.best_move(position)
        phone.place_stone(move)
        position = position.play(move)
    phone.sees("Solved!")


def solve_prism(phone, puzzle):
    moves = solution_of(puzzle)
    for move, position in zip(moves, positions_after(puzzle, moves), strict=False):
        if position.turn == puzzle.start.turn:
            phone.play(move)
    phone.sees("Solved!")


def go_to(phone, address, number):
    phone.page.goto(address)
    expect(phone.page).to_have_title(f"Puzzle {number} · hexhall")


def try_again(phone):
    phone.press("Try again")
    phone.find(".frame_table[data-my-turn=true]").wait_for()


def test_each_theme_of_hex_puzzle_is_failed_and_solved(device, site):
    phone = device(site.home, expected=BUSY)
    shortest = shortest_of_each_theme(HEX, lambda p: (p.size, -len(p.black), p.difficulty))
    for number, puzzle in shortest:
        go_to(phone, f"{site.home}/puzzle/{number}", number)
        phone.play(wrong_move_in(puzzle))
        phone.sees("That loses to")
        given = len(puzzle.black + puzzle.white)
        expect(phone.find("[data-stone]")).to_have_count(given + 2)
        phone.press("Previous move")
        expect(phone.find("[data-stone]")).to_have_count(given + 1)
        phone.press("To the end")
        expect(phone.find(".hexSkin_side2 > .HexBoard_casing")).to_have_count(1)
        try_again(phone)
        solve_hex(phone, puzzle)
    phone.follow("Puzzles")
    phone.sees(f"Level 1 · {len(shortest)} of {len(HEX)} solved")


def test_a_large_puzzle_is_found_by_its_size_and_leads_to_another_as_large(device, site):
    phone = device(f"{site.home}/puzzles/hex", expected=BUSY)

    def opened():
        phone.page.wait_for_url(lambda address: address.endswith("?size=11"))
        return HEX[int(re.search(r"/puzzle/(\d+)", phone.page.url)[1]) - 1]

    phone.follow("11 × 11")
    first = opened()
    phone.play(wrong_move_in(first))
    phone.sees("That loses to")
    try_again(phone)
    solve_hex(phone, first)
    phone.page.get_by_role("link", name="Next", exact=True).tap()
    assert phone.awaits_turn()
    assert opened() != first
    assert first.size == opened().size == 11


def test_each_kind_of_prism_puzzle_is_failed_and_solved(device, site):
    phone = device(site.home)
    for number, puzzle in shortest_of_each_theme(PRISM, lambda p: -len(p.start.placed)):
        go_to(phone, f"{site.home}/puzzle/prism/{number}", number)
        phone.play(wrong := wrong_move_in(puzzle))
        phone.find("[data-outcome=failed]").wait_for()
        if steps := len(answer(puzzle, [wrong]).frames):
            phone.press("To the end")
        expect(phone.find("[data-piece]")).to_have_count(len(puzzle.start.placed) + 1 + steps)
        expect(phone.find(".Drawn_crossed")).to_have_count(1)
        phone.press("Show me")
        phone.find(".Preview_legal").wait_for()
        assert phone.preview in puzzle.solutions
        solve_prism(phone, puzzle)


def test_the_next_puzzle_follows_a_level_that_a_second_device_is_told_of(device, site):
    def next_difficulty(phone):
        phone.follow("Next puzzle")
        phone.page.wait_for_url("**/puzzle/*")
        return HEX[int(phone.page.url.rpartition("/")[2]) - 1].difficulty

    guest = site.guest()
    first = device(f"{site.home}/puzzles/hex", token=guest.token)
    assert next_difficulty(first) == 1
    # More than one request can carry.
    solved = [f"/puzzle/{n}" for n, one in enumerate(HEX, 1) if one.difficulty == 5]
    marks = solved[:8] + [f"shape {n} {'x' * 80}" for n in range(300)]
    first.page.evaluate(
        "marks => localStorage['hexhall.progress'] = JSON.stringify({marks})", marks
    )
    first.page.reload()
    eventually(lambda: marks_of(guest) == marks)
    second = device(f"{site.home}/puzzles/hex", token=guest.token)
    second.sees("Level 6 · 8 of")
    assert next_difficulty(second) == 6


def daily(day):
    dailies = syllabus().courses["prism"].dailies
    return PRISM[dailies[(day - date(1970, 1, 1)).days % len(dailies)] - 1]


def test_a_streak_is_carried_over_my_own_midnight_and_ends_with_a_missed_day(device, site):
    def shows(phone, day):
        phone.find(".frame_table[data-my-turn=true]").wait_for()
        shown = phone.find("[data-piece]").evaluate_all("all => all.map(p => p.dataset.piece)")
        assert shown == " ".join(daily(day).pieces).split()

    def open_at(phone, *moment):
        phone.page.clock.set_system_time(datetime(*moment, tzinfo=UTC))
        phone.page.goto(site.home)

    guest = site.guest()
    seoul = device(site.home, token=guest.token, clock=True, timezone_id="Asia/Seoul")
    open_at(seoul, 2027, 2, 28, 14, 50)
    seoul.follow("Prism Hex daily puzzle: New today, Streak: 0 days")
    shows(seoul, first := date(2027, 2, 28))
    # Midnight comes in Seoul, nine hours before UTC's, while the puzzle is only being looked at.
    seoul.page.clock.fast_forward("12:00")
    seoul.sees("Feb 28")
    open_at(seoul, 2027, 2, 28, 15, 2)
    seoul.follow("Prism Hex daily puzzle: Yesterday's, until 1:00, Streak: 0 days")
    shows(seoul, first)
    seoul.play(wrong_move_in(daily(first)))
    seoul.page.reload()
    shows(seoul, first)
    solve_prism(seoul, daily(first))
    seoul.press("Share")
    shared = seoul.page.get_by_label("Result to share").input_value()
    heading, result, link = shared.splitlines()
    assert heading == "hexhall · Prism Hex daily puzzle · 2027-02-28"
    assert (result, link) == ("🟥🟩 Try 2 · Streak: 1 day", f"{site.home}/daily/prism")
    seoul.page.go_back()
    seoul.press("Today's")
    shows(seoul, second := date(2027, 3, 1))
    solve_prism(seoul, daily(second))
    seoul.sees("Streak: 2 days")
    run = "daily prism 2027-02-28 2027-03-01"
    eventually(lambda: [mark for mark in marks_of(guest) if mark.startswith("daily")] == [run])

    honolulu = device("about:blank", token=guest.token, clock=True, timezone_id="Pacific/Honolulu")
    honolulu.page.clock.set_system_time(datetime(2027, 3, 2, 9, 0, tzinfo=UTC))
    # It learns that the day is solved only after the puzzle has opened.
    honolulu.page.goto(f"{site.home}/daily/prism")
    honolulu.sees("A new one comes at midnight")
    honolulu.sees("Streak: 2 days")
    honolulu.page.clock.fast_forward("01:01:00")
    shows(honolulu, date(2027, 3, 2))
    honolulu.page.clock.fast_forward("25:00:00")
    honolulu.sees("Mar 3")
    open_at(honolulu, 2027, 3, 3, 9, 0)
    expect(honolulu.page.get_by_label("New today, Streak: 2 days")).to_be_visible()
    # That day's puzzle was opened, so the streak can be saved for an hour after midnight.
    honolulu.page.clock.fast_forward("01:01:00")
    expect(honolulu.page.get_by_label("until 1:00, Streak: 2 days")).to_be_visible()
    honolulu.page.clock.fast_forward("01:00:00")
    expect(
        honolulu.page.get_by_label("Prism Hex daily puzzle: New today, Streak: 0")
    ).to_be_visible()

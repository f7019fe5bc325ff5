"""Importing, deleting and erasing, and what the page says when the bots cannot help."""

import re
from pathlib import Path

from playwright.sync_api import expect

import hexhall.records
from hexhall.records.notices import NoticeKind
from tests.browser.words import words
from tests.live import WITHOUT_NUMBA, accepted, eventually, refusal, two_friends

SWAPPED = "(;GM[11]SZ[9]PB[One]PW[Two];B[b1];W[swap-sides];W[c3];B[resign])"


def test_every_notice_and_every_detail_of_a_refusal_has_words():
    source = "".join(map(Path.read_text, Path(hexhall.records.__file__).parent.rglob("*.py")))
    details = set(re.findall(r'detail="(\w+)"', source))
    assert "sgf_syntax" in details
    keys = {f"faults.{detail}" for detail in details} | {f"notices.{kind}" for kind in NoticeKind}
    assert {f"review.{key}" for key in keys} <= words("ko").keys()


def test_an_import_explains_itself_in_the_pages_language_above_a_long_list(device, site):
    guest, t = site.guest(), words("ko")
    for _ in range(8):
        accepted(guest.upload(SWAPPED))
    phone = device(f"{site.home}/games", token=guest.token, locale="ko", expected="422")
    row = phone.find(".ListedGame_games > li").first
    expect(row).to_contain_text(re.compile(r"9\s×\s9.*One.*Two"))
    # One began with Black, and won with White.
    expect(row.locator(".ListedGame_winner")).to_contain_text("One")
    expect(row.locator(".ListedGame_winner .hexSkin_side2")).to_have_count(1)
    expect(row.locator(".ListedGame_thumbnail [data-stone]")).to_have_count(2)
    expect(phone.button(t["review.open"])).to_be_in_viewport()

    def send(text):
        phone.find("textarea").fill(text)
        phone.press(t["review.open"])

    send("d4 c3 d4")
    expect(phone.find(".Refusal_refusal")).to_have_text(f"3번째 수: {t['refusals.occupied']}d4")
    send("(;GM[11];B[a1]")
    expect(phone.find(".Refusal_refusal")).to_have_text(t["review.faults.sgf_syntax"])
    send("f6 e7 h8")
    phone.sees("8×8 판으로 짐작했어요")
    expect(phone.find(".ListedGame_games > li")).to_have_count(9)
    phone.find("select").select_option(label="11 × 11")
    phone.press(t["review.open"])
    phone.find(".Review_stepper").wait_for()
    assert [row["options"]["size"] for row in guest.games()[:2]] == [11, 9]
    phone.page.go_back()
    send("d4 (or e3) c3")
    phone.follow(t["review.openImported"])
    phone.find(".Review_stepper").wait_for()


def test_a_game_is_deleted_and_then_all_of_me(device, site):
    host, friend, code = two_friends(site)
    shared, own = host.do(code, "resign")["game_id"], accepted(host.upload("d4"))["id"]
    other = site.guest("Someone else on this browser")
    phone = device(site.home, clock=True)
    kept = {"tokens": [host.token, other.token], "setup.hex": {"names": ["Mina"]}}
    phone.page.evaluate(
        "(all) => { for (const k in all) localStorage['hexhall.' + k] = JSON.stringify(all[k]) }",
        kept,
    )
    phone.follow("My games")
    bin_ = phone.page.get_by_role("button", name="Delete this game: Hex 7 × 7 · Player 1")
    bin_.tap(trial=True)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    bin_.tap()
    phone.page.clock.run_for(700)
    expect(phone.button("Delete")).to_be_disabled()
    phone.page.clock.resume()
    phone.double_tap(phone.button("Delete"), 150)
    expect(phone.find(".ListedGame_games > li")).to_have_count(1)
    assert [row["id"] for row in host.games()] == [shared]
    assert site.http.get(f"/api/games/{own}").status_code == 404

    phone.follow("Home")
    phone.follow("Erase my data")
    phone.sees("Erase Mina from hexhall?")
    phone.press("Erase my data")
    phone.double_tap(phone.button("Erase"), 150)
    phone.sees("Your data has been erased.")
    assert refusal(host.request("GET", "/api/games"))[0] == 401
    assert (friend.games()[0]["names"], other.games()) == (["", "Joon"], [])
    stored = phone.page.evaluate("JSON.stringify(localStorage)")
    assert ("Mina" in stored, host.token in stored) == (False, False)


def test_another_device_forgets_an_erased_guest_and_does_not_bring_their_name_back(device, site):
    host, friend, code = two_friends(site)
    phone = device(f"{site.home}/r/{code}", token=host.token, expected="401")
    phone.find("[data-cell]").first.wait_for()
    eventually(lambda: "Mina" in phone.page.evaluate("JSON.stringify(localStorage)"))
    accepted(host.request("DELETE", "/api/guests/me"))
    # Until its socket has closed, the erased guest is a nameless watcher too.
    eventually(lambda: host.token not in phone.page.evaluate("JSON.stringify(localStorage)"))
    watchers = friend.wait_for(code, lambda view: view["watchers"])["watchers"]
    assert [watcher["name"] for watcher in watchers] == [""]
    assert "Mina" not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_a_position_that_the_bots_fail_on_is_asked_for_once_and_the_rest_are_analysed(device, site):
    def fail(route):
        question = route.request.post_data_json
        if question["ply"] != 1:
            return route.continue_()
        asked.append(route)
        return route.fulfill(status=500, json={"error": "bot_failed", "message": ""})

    guest, asked = site.guest(), []
    game = accepted(guest.upload("3x3 b2 a1 b1"))["id"]
    phone = device(site.home, token=guest.token, expected="500")
    phone.page.route("**/api/evaluations", fail)
    phone.page.goto(f"{site.home}/g/{game}")
    phone.sees("The bots failed on a position")
    expect(phone.find("progress")).to_have_count(0, timeout=90_000)
    assert len(asked) == 1


def test_a_server_without_numba_offers_the_levels_that_it_has_and_says_so(device, serve):
    server = serve(command=WITHOUT_NUMBA)
    guest = server.guest()
    phone = device(f"{server.url}/new/hex", token=guest.token, expected="404")
    phone.sees("This server cannot run the bots above Normal.")
    expect(phone.page.get_by_role("slider", name="How strong?")).to_have_attribute("max", "4")
    assert {"Normal bot (4)", "Hard bot (6)"} & {*phone.find("option").all_text_contents()} == {
        "Normal bot (4)"
    }
    phone.page.goto(f"{server.url}/r/{guest.game(seats=['me', 'bot:hard'])}")
    phone.sees("so a normal one plays")
    phone.page.goto(f"{server.url}/g/{accepted(guest.upload('d4'))['id']}")
    phone.sees("so it has no analysis")
    expect(phone.find("progress")).to_have_count(0)

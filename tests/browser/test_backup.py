"""All that a person has in a static site, saved as one file and opened in another browser."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_device_storage import with_saved_games
from tests.browser.test_offline import faults, stones
from tests.browser.words import words
from tests.live import eventually

KEPT = """() => Object.fromEntries(Object.entries(localStorage).map(
    ([key, text]) => [key.replace("hexhall.", ""), JSON.parse(text)]))"""
ABOUT_THE_BROWSER = re.compile("database|keep .*")
EMPTY = {"hexhall_device": 1, "rooms": [], "games": [], "analyses": [], "marks": []}


def save(phone, t):
    phone.press(t["offline.moving.title"])
    with phone.page.expect_download() as download:
        phone.find("dialog a[href]").tap()
    return download.value.path().read_bytes()


def contents(file):
    """A room that has been listed may have had its bank stopped, which leaves its record alone."""
    found = json.loads(file)
    rooms = [json.loads(room["state"])["room"] for room in found["rooms"]]
    return found | {
        "rooms": [(room["code"], room["seats"], room["game"]["record"]) for room in rooms]
    }


def open_file(phone, content):
    if not phone.find("dialog[open]").count():
        phone.press("Back up or move")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    phone.find("input[type=file]").set_input_files(file)


def kept_by(phone):
    kept = phone.page.evaluate(KEPT)
    return {key: value for key, value in kept.items() if not ABOUT_THE_BROWSER.fullmatch(key)}


def test_another_browser_ends_up_with_all_that_the_first_one_kept(device, static_site):
    first, korean = with_saved_games(device, static_site.home, ""), words("ko")
    first.press("Sound")
    first.follow("Learn"), first.choose("Hex"), first.follow("Home")
    first.follow("Play: Hex")
    first.choose("People here"), first.choose("Chess clock")
    first.page.get_by_label("Name for seat 2").fill("준")
    first.page.get_by_label("Board size").select_option(label="9 × 9")
    first.press("Start")
    first.place_stone("d4"), first.place_stone("e5")
    first.press(words("en")["hex.numbers"])
    first.follow("Home")
    eventually(lambda: any(key.startswith("slept.") for key in kept_by(first)))
    first.press("한국어")
    file, before = save(first, korean), kept_by(first)
    assert {"sound", "learn.game", "plan.hex", "names", "hex.numbers", "language"} < set(before)

    second = device(static_site.home)
    open_file(second, file)
    second.sees("4개 항목과 진도, 설정을 가져왔어요.")
    assert faults(second) == []
    after = kept_by(second)
    assert {key: after.get(key) for key in before} == before
    open_file(second, file)
    second.sees("새 게임은 없어요.")
    second.press(korean["common.close"])
    assert contents(save(second, korean)) == contents(file)
    second.press(korean["common.close"])
    second.find("a[href*='/r/']").filter(has_text="준").tap()
    assert second.awaits_turn()
    assert stones(second) == ["d4", "e5"]


def test_values_that_make_no_sense_break_no_screen(device, static_site):
    hex_plan = {"company": "friends", "seats": ["me", "bot:MoHex"], "bot": 7, "children": "yes"}
    hex_plan |= {"options": {"size": 99, "swap": "x", "komi": 1}, "handicaps": [-1, 0.5]}
    hex_plan |= {"clock": {"seconds": "long"}, "turn_seconds": [], "stake": "constructor"}
    prism_plan = {"company": {}, "seats": ["open", 3], "options": "x", "clock": {"seconds": 60}}
    preferences = {"plan.hex": hex_plan, "plan.prism": prism_plan, "name": "x" * 500}
    preferences |= {"language": "xx", "learn.game": "chess", "hex.layout.tall": "askew"}
    marks = [7, None, "shape [[0,0][1,0][2,0]]", "daily hex x", "rated hex 7 a b c", "beat hex x"]
    marks += ["seat hex 7 x", "fewest prism 4 x", "try hex never", "/puzzle/99999"]
    lists = {name: [None, 7, {}, []] for name in ("rooms", "games", "analyses")}
    file = EMPTY | lists | {"marks": marks, "preferences": preferences}
    phone = device(static_site.home)
    open_file(phone, json.dumps(file).encode())
    phone.sees("13 items could not be read.")
    phone.press("Close")
    for game in ("Hex", "Prism Hex"):
        phone.follow(f"Play: {game}")
        expect(phone.page.get_by_role("radio", name="Bots", exact=True)).to_be_checked()
        assert faults(phone) == []
        phone.press("Start")
        assert phone.awaits_turn()
        phone.follow("Home")
    for path, ready in {
        "learn": "a[href*='/rating/']",
        "rating/hex": "[data-level]",
        "rating/prism": ".Rating_records",
        "puzzles/hex": ".Puzzles_kinds",
        "lab": "[data-pad]",
    }.items():
        phone.page.goto(f"{static_site.home}#/{path}")
        phone.find(ready).first.wait_for()
        assert not re.search("NaN|undefined", phone.find("main").inner_text()), path
    phone.choose("Find all")
    phone.find("main [role=status]").wait_for()


def test_a_file_that_is_no_backup_gets_a_clear_message(device, static_site):
    phone, whole = device(static_site.home), json.dumps(EMPTY).encode()
    for content, answer in [
        (whole[:-9], "That is not a hexhall backup, or it is damaged."),
        (b'{"hexhall_device": 2}', "A newer hexhall made that file."),
        (b"(;FF[4]GM[11]SZ[5];B[c3])", "A single game is imported in My games."),
        (b"\xef\xbb\xbf" + whole, "No game was new."),
    ]:
        open_file(phone, content)
        phone.sees(answer)

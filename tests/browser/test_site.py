"""A static site offers nothing that needs other people, and does not speak of a server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import faults
from tests.browser.words import words

ADVERTISING = {
    "en": r"server|friend|\bgroups?\b|invit|\bjoin a|\bcode\b|(?:own|other|separate) device"
    r"|\bits link|link to|link for|over days|offline|online|saved here$",
    "ko": "서버|친구|모임|초대|코드|각자|다른 기기|기기 추가"
    "|(?<!HexWorld )링크|며칠|오프라인|기기에 저장됨",
}
#: All that is shown or spoken.
SAID = """() => [
    document.body.innerText,
    ...[...document.querySelectorAll("option")].map((one) => one.text),
    ...["aria-label", "placeholder", "title"].flatMap((name) =>
        [...document.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name))),
].join("\\n")"""
LACKING = ("r/12345678", "group/12345678", "groups", "device", "device#key")


def screens(phone, home, t):
    """Yields a screen's name while it is showing."""

    def press(key):
        phone.button(t[key]).last.tap()

    def go(path, ready):
        phone.page.goto(f"{home}#/{path}")
        phone.find(ready).first.wait_for()

    def dialog(name, close="common.close"):
        phone.find("dialog[open]").wait_for()
        yield name
        press(close)
        expect(phone.find("dialog[open]")).to_have_count(0)

    phone.sees(t["home.tagline"])
    yield "home"
    for number in (0, 1):
        phone.button(t["howTo.title"]).nth(number).tap()
        yield from dialog("how to")
    press("offline.moving.title")
    yield from dialog("backup")
    for game in ("prism", "hex"):
        go(f"new/{game}", ".BoardCard_picture svg")
        phone.unfold()
        for company in ("bots", "here"):
            phone.choose(t[f"setup.companies.{company}"])
            yield f"set-up {game} {company}"
    phone.choose(t["clocks.bank.title"])
    yield "set-up with a bank"
    phone.choose(t["clocks.none.title"])
    press("setup.start")
    phone.place_stone("d4"), phone.place_stone("c3")
    yield "table"
    press("table.menu")
    yield from dialog("menu")
    press("table.menu"), press("table.people")
    yield from dialog("seats")
    press("table.menu"), press("table.resign")
    phone.find("dialog .Button_menu button").first.tap()
    press("table.resign")
    phone.find("[data-outcome]").wait_for()
    yield "result"
    press("common.share")
    phone.find("dialog img").wait_for()
    yield from dialog("picture")
    press("result.change")
    phone.sees(t["family.title"])
    yield "lobby"
    go("", "a[href*='/r/']")
    press("home.dismiss")
    yield from dialog("dismiss", "common.cancel")
    go("games", ".ListedGame_games a")
    phone.find(".ListedGame_games a").tap()
    phone.find(".Review_stepper").wait_for()
    yield "review"
    press("review.export")
    yield from dialog("export")
    phone.follow(t["analysis.title"])
    phone.find(".Workspace_study").wait_for()
    phone.tap("a1")
    expect(phone.find("[data-state=here]")).to_have_text(t["analysis.states.saved"])
    yield "analysis"
    for button in ("review.export", "analysis.help"):
        press(button)
        yield from dialog(button)
    go("games", "a[href*='/a/']")
    yield "my games"
    for kind in ("review", "analysis"):
        phone.page.get_by_role("button", name=t[f"{kind}.delete"]).tap()
        yield from dialog(f"deleting: {kind}", "common.cancel")
    for game in ("prism", "hex"):
        go(f"learn/{game}", f"a[href$='/rating/{game}']")
        yield f"learn {game}"
        go(f"rating/{game}", "[data-level=master] button")
        yield f"rating {game}"
    go("learners", "input[name=first]")
    yield "learners"
    go("puzzles/prism", ".Puzzles_kinds")
    yield "puzzles"
    phone.page.goto(f"{home}#/erase")
    phone.sees(t["site.erased"])
    yield "erase"
    typed = dict.fromkeys(LACKING, "refusals.needs_server")
    typed |= {"r/01234567": "site.refusals.no_such_room", "r/x": "site.refusals.no_such_room"}
    typed |= {f"g/{'a' * 32}": "site.refusals.no_such_game"}
    typed |= {f"a/{'a' * 32}": "site.refusals.no_such_analysis"}
    for path, message in typed.items():
        go("", ".Home_pair")
        phone.page.goto(f"{home}#/{path}")
        phone.sees(t[message])
        yield path


@pytest.mark.timeout(900)
@pytest.mark.parametrize("tag", ADVERTISING)
def test_no_screen_speaks_of_other_people_or_a_server(device, static_site, tag):
    phone, found = device(static_site.home, locale=tag), {}
    for name in screens(phone, static_site.home, words(tag)):
        phone.settle()
        said = phone.page.evaluate(SAID).splitlines()
        wrong = [line for line in said if re.search(ADVERTISING[tag], line, re.IGNORECASE)]
        ways_out = phone.find("a[href*='/group'], a[href*='/device']").all_inner_texts()
        if problems := wrong + ways_out + faults(phone):
            found[name] = problems
    assert found == {}


@pytest.mark.parametrize("tag", ADVERTISING)
def test_the_same_search_finds_what_a_server_offers(device, site, tag):
    phone = device(site.home, locale=tag)
    phone.sees(words(tag)["home.joinTitle"])
    assert len({*re.findall(ADVERTISING[tag], phone.page.evaluate(SAID), re.IGNORECASE)}) > 3

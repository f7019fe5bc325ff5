"""Each rule of the eye fires on a made-up page, and keeps quiet once that page is mended."""

import io
import re

import pytest
from PIL import Image

from tests.browser import eye
from tests.browser.contact_sheet import Sheet
from tests.browser.device import Device

HEAD = """<!doctype html><html lang=en><meta name=viewport content="width=device-width">
<title>Made up</title><style>
* { box-sizing: border-box } body { margin: 0; font: 16px/20px monospace }
p, h1 { margin: 0; font: inherit }
button, input, select, textarea { min-width: 44px; height: 44px; font: inherit }
</style>"""
CUT = "overflow: hidden; white-space: nowrap"
ELLIPSIS = f"display: block; {CUT}; text-overflow: ellipsis"
BOARD = """<svg viewBox="0 0 10 10" style="display: block; width: {0}px; height: {0}px">
<rect data-cell=a1 width=5 height=10 /><rect data-cell=b1 x=5 width=5 height=10 />{1}</svg>"""


def board(side, extra=""):
    return BOARD.format(side, extra)


def viewport(inside, height=300):
    return f'<div role=application style="height: {height}px; overflow: hidden">{inside}</div>'


def row(gap, inside):
    return f'<div style="display: flex; gap: {gap}">{inside}</div>'


#: The words of a fault, a page with a gap in it, and what in the gap makes it wrong and right.
CASES = [
    ('clipped: "Christopher" is cut off', f'<p style="{CUT}; width: @px">Christopher</p>', 60, 120),
    ("clipped: .* is cut off", f'<p style="{CUT}; height: @px">Mina</p>', 8, 20),
    ("clipped: .* to 1 letters", f'<bdi style="{ELLIPSIS}; width: @px">Christopher</bdi>', 28, 90),
    ("narrowField: .* 69 px", '<input type=text style="width: @px">', 69, 120),
    ("narrowField: select", '<select style="width: @px"><option>Beginner bot</select>', 80, 180),
    ("narrowField: textarea", '<textarea placeholder="@"></textarea>', "A record " * 9, "A record"),
    (
        'brokenWord: "Standings"',
        '<p style="width: @px; overflow-wrap: anywhere">The Standings</p>',
        *(50, 100),
    ),
    (
        "spills: .* runs into the edge",
        '<span style="display: inline-block; background: tan; padding: 0 @px">57+10 left</span>',
        *(0, 4),
    ),
    ("spills: .* too wide for its box", '<p style="width: @px">Christopher</p>', 60, 120),
    ("spills: .* too tall for its row", '<li style="height: @px">A<br>B<br>C</li>', 44, 60),
    (
        'overlapped: "Noah" is overlapped by "Away"',
        '<p>Noah</p><p style="margin-top: @px">Away</p>',
        *(-14, 0),
    ),
    (
        'overlapped: "1234" is overlapped by a picture',
        '<p>1234</p><canvas style="display: block; margin-top: @px"></canvas>',
        *(-14, 0),
    ),
    (
        'overlapped: "1" is overlapped by a picture',
        '<p style="position: absolute">1</p><svg width=60 height=60><path d="@" /></svg>',
        *("M0 0H60V60H0Z", "M60 0V60H0Z"),
    ),
    (
        'overlapped: "Noah" is overlapped by div',
        '<p>Noah</p><div style="position: absolute; inset: 0; z-index: @; background: tan"></div>',
        *(1, -1),
    ),
    ("overlapped: .* runs together", row("@px", "<p>12</p><p>34</p>"), 0, 8),
    (
        "overlapped: .* runs together",
        '<table style="border-spacing: @px"><tr><td>Games<td>Wins</table>',
        *(1, 6),
    ),
    (
        "title: .* one line",
        '<header><h1 style="width: @px">Prism Hex</h1></header>',
        *(60, 300),
    ),
    ("title: .* is hidden", '<header><h1><b style="clip-path: @">Hex', "inset(50%)", "none"),
    ("offScreen: the page is 40. px wide", '<div style="width: @px; height: 9px"></div>', 400, 360),
    ("offScreen: .* leaves the screen", '<p style="position: fixed; top: @px">Hex</p>', 635, 600),
    (
        "offScreen: .* out of reach",
        '<div style="height: 60px; overflow: @"><br><br><br><br><button>Place</button></div>',
        *("hidden", "auto"),
    ),
    ("smallTarget: .* 60×40 px", '<button style="width: 60px; height: @px">No</button>', 40, 44),
    ("smallTarget: input", '<input type=file style="opacity: 0; height: @px">', 40, 44),
    (
        'missedTarget: a tap on button "Place" hits div',
        '<button>Place</button><div style="position: fixed; inset: 0; pointer-events: @"></div>',
        *("auto", "none"),
    ),
    (
        'controlOutOfSight: button "Place"',
        '<main data-my-turn=true style="height: 100px; overflow: auto">'
        '<p role=status style="height: @px">Your turn.</p><button>Place</button></main>',
        *(90, 40),
    ),
    ("smallBoard: .* 27% of its frame", viewport(board("@")), 80, 290),
    ("smallBoard: .* of the screen", viewport(board(90), "@"), 100, 140),
    (
        "smallBoard: .* 22% of its frame",
        f'<div style="padding: 4px; background: tan">{board("@")}<p style="height: 330px">Hex',
        *(80, 130),
    ),
    (
        "smallBoard: 2 boards of 80 px fill",
        '<div style="height: @px">' + 2 * f"<button style='height: auto'>{board(80)}</button>",
        *(600, 100),
    ),
    (
        'overlapped: "Mina" is overlapped by "Wait"',
        '<p>Mina</p><p role=alert style="position: fixed; top: 0; pointer-events: @">Wait</p>',
        *("auto", "none"),
    ),
    (
        'coveredBoard: p "Carry on"',
        viewport(board(300))
        + '<p style="position: absolute; top: @px; padding: 4px; background: tan">Carry on</p>',
        *(10, 310),
    ),
    (
        'coveredLabel: .* over "1"',
        viewport(board(300, "<text x=2 y=3 font-size=3>1</text><path d='m@ 2h3' stroke=red />")),
        *(1, 6),
    ),
    (
        "hiddenPreview: 50% of the preview",
        viewport(board(300, "<rect data-preview y=@ width=4 height=8 />")),
        *(-4, 0),
    ),
]


@pytest.fixture(scope="module")
def phone(browser):
    phone = Device(browser, (360, 640))
    yield phone
    phone.context.close()


@pytest.mark.parametrize(("says", "body", "wrong", "right"), CASES, ids=[case[0] for case in CASES])
def test_a_rule_fires_on_its_fault_and_not_without_it(phone, says, body, wrong, right):
    phone.page.set_content(HEAD + body.replace("@", str(wrong)))
    found = eye.faults(phone.page)
    assert any(re.match(says, fault) for fault in found), found
    phone.page.set_content(HEAD + body.replace("@", str(right)))
    assert eye.faults(phone.page) == []


def test_no_rule_is_without_a_case(phone):
    eye.teach(phone.page)
    assert {*phone.page.evaluate("Object.keys(rules)")} == {c[0].split(":")[0] for c in CASES}


def test_axe_judges_both_markup_and_colours(phone):
    phone.page.set_content(HEAD + '<button></button><p style="color: #ccc">Away</p>')
    rules = [found.split(":")[0] for found in eye.barriers(phone.page)]
    assert rules == ["axe button-name", "axe color-contrast"]
    phone.page.set_content(HEAD + "<button>Place</button><p>Away</p>")
    assert eye.barriers(phone.page) == []


def test_a_fault_below_the_fold_gets_a_picture_of_its_own(phone):
    phone.page.set_content(HEAD + '<p style="height: 2000px"></p><button style="height: 9px">')
    first, second = eye.pictures(phone)
    ((says, (_, top, _, bottom)),) = second.faults
    assert (first.faults, says) == ([], "smallTarget: button is 44×9 px")
    assert 0 < top < bottom <= 640
    assert phone.page.evaluate("scrollY") == 0


def test_the_sheet_holds_every_worker_of_the_latest_run_and_no_other(tmp_path):
    Image.new("RGB", (360, 640), "white").save(jpeg := io.BytesIO(), "JPEG")
    folder, fault = tmp_path / "sheet", ("clipped: <b>", [10, 20, 30, 40])
    for run, rows in {"earlier": ["lost-en"], "latest": ["home-en", "wall-ko"]}.items():
        sheets = {row: Sheet(folder, tmp_path / run) for row in rows}
        for row, sheet in sheets.items():
            sheet.add(row, "phone", eye.Picture(jpeg.getvalue(), [fault] * (row == "wall-ko")))
            sheet.write()
    page = (folder / "index.html").read_text()
    assert re.findall('<h2 id="(.*?)"', page) == ["home-en", "wall-ko"]
    assert re.findall('href="#(.*?)"', page) == ["wall-ko"]
    assert (page.count("data:image/jpeg"), page.count("clipped: &lt;b&gt;")) == (2, 1)
    assert sorted(file.stem for file in folder.glob("*.jpg")) == ["home-en-phone", "wall-ko-phone"]

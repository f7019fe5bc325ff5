"""Starting a game and making moves, in a `Window`."""

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from tests.other_browsers.window import BOARD

MY_TURN = "[data-my-turn=true]"
#: Only the result has a link to the game's review.
RESULT = "main[data-turn-id] a[href*='/g/']"


def start(window, game, *choices, against_master=False):
    """From the home page. It has no timer, which on a busy machine would move first."""
    window.press(f"Play: {game}")
    for choice in choices:
        window.press(choice)
    window.press("No limit")
    if against_master:
        window.driver.find_element(By.CSS_SELECTOR, "[type=range]").send_keys(Keys.END)
        window.until(lambda: window.values("aria-valuetext") == ["8, Master"])
    window.press("Start")
    assert awaits_turn(window)


def awaits_turn(window):
    """True on my turn, and False at the result."""
    window.until(lambda: window.has(f"{MY_TURN}, {RESULT}"))
    return window.has(MY_TURN)


def stones(window):
    return set(window.values("data-stone", BOARD))


def pieces(window):
    return set(window.values("data-piece", BOARD))


def preview(window):
    return window.until(lambda: window.values("data-preview"))[0]


def place_stone(window, cell):
    """A finger's first tap only shows the stone. A mouse places it with one click, unless the
    turn has only just come."""
    assert awaits_turn(window)
    window.stroke(window.cell(cell))
    window.until(lambda: cell in stones(window) or window.has(".HexBoard_preview"))
    if window.has_touch:
        window.sees(f"{cell}: ")
    if cell not in stones(window):
        window.stroke(window.cell(cell))
    window.until(lambda: cell in stones(window))


def confirm_piece(window):
    move = preview(window)
    window.press("Place")
    window.until(lambda: move in pieces(window))
    return move


def place_piece(window):
    """Lets the page find a fit for the biggest piece."""
    assert awaits_turn(window)
    window.press("Find the next fit")
    return confirm_piece(window)

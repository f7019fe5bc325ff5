"""Asking for consent at the table: each proposal is asked, withdrawn, declined and agreed alike."""

import pytest
from playwright.sync_api import expect

from tests.live import two_friends


@pytest.mark.parametrize(
    ("buttons", "question", "declined", "agreed"),
    [
        (
            ["Undo"],
            "Mina asks to take back 2 moves (d4, c5).",
            "Joon said no to the undo.",
            "The game went back to this position.",
        ),
        (["Pause"], "Mina asks to stop the clock.", "Joon said no to the pause.", "Paused"),
        (
            ["Menu", "Call off the game", "Call it off"],
            "The host asks to call this game off.",
            "Joon wants to play on.",
            "The game was called off. It counts for nothing.",
        ),
    ],
    ids=["undo", "pause", "call_off"],
)
def test_a_proposal_is_withdrawn_then_declined_then_agreed(
    device, site, buttons, question, declined, agreed
):
    host, friend, code = two_friends(site, options={"undo": True}, clock={"days": 1})
    for mover, move in zip((host, friend) * 2, ("a1", "b2", "d4", "c5"), strict=True):
        mover.move(code, move)
    hers, his = (device(f"{site.home}/r/{code}", token=guest.token) for guest in (host, friend))

    def ask():
        for button in buttons:
            hers.press(button)
        his.sees(question)

    ask()
    hers.press("Cancel")
    expect(his.page.get_by_text(question)).to_have_count(0)
    ask()
    his.press("No")
    hers.sees(declined)
    ask()
    his.press("Agree")
    hers.sees(agreed), his.sees(agreed)


def test_the_host_is_told_when_a_game_on_a_clock_is_declined(device, site):
    host, friend, code = two_friends(site, clock={"days": 1})
    friend.do(code, "resign")
    phone = device(f"{site.home}/r/{code}", token=host.token)
    phone.press("Play again")
    phone.sees("Waiting for Joon")
    expect(phone.button("Cancel")).to_have_count(0)
    friend.do(code, "answer_rematch", agree=False)
    phone.sees("Joon does not want to play now.")
    expect(phone.button("Play again")).to_be_enabled()

"""Games with people elsewhere."""

from hexhall import Prism
from tests.browser.tour import HEX_GAME, ROOM_ROW
from tests.plays import random_record


def online(tour):
    friend = tour.site.guest("Joon")
    code = tour.guest.room("prism", ["me", "open", "open", "bot:hard"])
    friend.do(code, "sit", seat=2)
    tour.stays(friend, code)
    tour.open(f"/r/{code}", tour.qr)
    yield "lobby-host"
    code = friend.room("prism", ["me", "open", "bot:easy"], turn_seconds=None)
    tour.stays(friend, code)
    tour.open(f"/r/{code}", tour.qr)
    yield "lobby-guest"
    friend.do(code, "start")
    tour.awaits(tour.text("table.watching"))
    yield "watching"
    tour.press("table.joinIn")
    yield from tour.dialog("take-over")
    tour.guest.do(code, "sit", seat=2)
    tour.press("reactions.title")
    yield from tour.dialog("react")
    for part in ("table.people", "lobby.rename"):
        tour.press("table.menu")
        tour.press(part)
        yield from tour.dialog(part)


def consent(tour):
    friend = tour.site.guest("Joon")
    code = friend.room("hex", ["me", "open"], options={"undo": True}, turn_seconds=None)
    tour.stays(friend, code)
    tour.guest.do(code, "sit", seat=2)
    friend.do(code, "start")
    friend.do(code, "configure", stand_ins=False)
    friend.move(code, "d4")
    tour.open(f"/r/{code}", "[data-stone]")
    tour.guest.move(code, "c5")
    friend.do(code, "undo")
    tour.awaits(tour.button("table.agree"))
    yield "undo-asked"
    tour.press("table.decline")
    friend.do(code, "call_off")
    tour.me.sees(tour.t["proposals.call_off.asked"])
    yield "call-off-asked"
    tour.press("table.agree")
    tour.me.sees(tour.t["notices.called_off"])
    yield "called-off"
    friend.do(code, "start")
    friend.do(code, "resign")
    tour.awaits(tour.button("result.askRematch"))
    yield "guests-result"
    friend.do(code, "ask_rematch")
    tour.open("/", f"{ROOM_ROW} em")
    yield "home-between-games"
    tour.open("/r/00000000", "form")
    yield "wrong-code"


def clocks(tour):
    friend = tour.site.guest("Joon")
    code = friend.room("hex", ["me", "open"], clock={"seconds": 3900, "increment": 7})
    tour.stays(friend, code)
    tour.guest.do(code, "sit", seat=2)
    tour.open(f"/r/{code}", tour.qr)
    tour.me.find("summary").click()
    yield "lobby-clock"
    friend.do(code, "start"), friend.move(code, "d4"), tour.guest.move(code, "c5")
    friend.do(code, "pause")
    tour.awaits(tour.text("proposals.pause.asked"))
    yield "banks"


def requests(tour):
    """On my turn, an undo and calling the game off both wait for my answer, one after the other."""
    for game, moves in {"hex": HEX_GAME.split(), "prism": random_record(Prism(2), 1).moves}.items():
        friend = tour.site.guest("Alexandra Fernandez")
        code = friend.room(game, ["me", "open"], options={"undo": True}, turn_seconds=None)
        with friend.socket(code, max_queue=None):
            tour.guest.do(code, "sit", seat=2)
            friend.do(code, "start")
            for mover, move in zip((friend, tour.guest, friend), moves, strict=False):
                mover.move(code, move)
            tour.open(f"/r/{code}", "[data-my-turn=true]")
            friend.do(code, "undo")
            friend.do(code, "call_off")
            tour.me.sees(tour.t["proposals.call_off.asked"])
            yield f"two-requests-{game}"
            tour.press("table.decline")
            tour.me.page.get_by_text(tour.t["proposals.call_off.asked"]).wait_for(state="detached")
            tour.awaits(tour.button("table.agree"))
        tour.me.sees(tour.t["lobby.away"])
        yield f"friend-away-{game}"

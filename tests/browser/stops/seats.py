"""Who sits where: colours, bots, a family at one screen, and someone who comes late."""

from hexhall import Prism
from tests.plays import random_record

FAMILY = ["Alexandra", "김민수", "Christopher", "Joon"]


def family(tour):
    me = tour.me
    tour.open("/new/prism", "[data-start]")
    tour.choose("prism.setup.quick")
    me.find("summary").click()
    yield "setup-quick"
    tour.choose("setup.companies.here")
    me.find(".HueChoice_opener").first.click()
    yield from tour.dialog("choose-colour")
    code = tour.guest.room("prism", ["me"] * 4, names=FAMILY)
    tour.guest.do(code, "configure", options={"players": 2})
    tour.open(f"/r/{code}", tour.text("family.sittingOut"))
    yield "family"
    me.page.get_by_role("button", name=tour.t["family.swapIn"]).first.click()
    yield from tour.dialog("swap-in")


def bots(tour):
    for players in (3, 4, 6):
        seats = ["me", "bot:beginner", *["bot:casual"] * (players - 2)]
        code = tour.guest.game("prism", seats, turn_seconds=None)
        tour.open(f"/r/{code}", f"[data-seats='{players}']")
        yield f"bots-{players}"


def newcomer(tour):
    friend, late = tour.site.guest("Joon"), tour.site.guest("Alexandra Fernandez")
    seats = ["me", "open", "me", "me"]
    code = tour.guest.room("prism", seats, stake="coffee", turn_seconds=None)
    for guest in (friend, late):
        tour.stays(guest, code)
    friend.do(code, "sit", seat=2)
    tour.guest.do(code, "start")
    for ply, move in enumerate(random_record(Prism(4), 1).moves[:8]):
        (friend if ply % 4 == 1 else tour.guest).move(code, move)
    tour.guest.do(code, "stop"), friend.do(code, "answer_stop", agree=True)
    late.do(code, "ask_seat")
    tour.open(f"/r/{code}", tour.text("newcomers.joins"))
    yield "result-stopped"
    tour.guest.do(code, "configure", game="hex")
    tour.awaits(tour.button("newcomers.give"))
    yield "lobby-full"
    tour.press("newcomers.give")
    yield from tour.dialog("give-seat")
    code = friend.game("hex", ["me", "bot:easy"], online=True)
    friend.do(code, "resign")
    tour.open(f"/r/{code}", tour.button("newcomers.ask"))
    yield "result-newcomer"

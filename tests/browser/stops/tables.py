"""Games on one screen."""

import re

from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.tour import HEX_GAME, ROOM_ROW
from tests.plays import random_record

#: A turn timer that shows, and never runs out during the tour.
HOUR = 3600


def prism_game(tour):
    moves = random_record(Prism(6), 1).moves
    code = tour.guest.game("prism", ["me"] * 6, turn_seconds=HOUR, stake="dishes")
    for move in moves[:30]:
        tour.guest.move(code, move)
    tour.open(f"/r/{code}", "[data-piece]")
    yield "prism-turn"
    tour.press("prism.nextFit")
    tour.awaits("[data-preview]")
    yield "prism-fits"
    while tour.button("play.place").is_enabled():
        tour.press("prism.nudge.ArrowUp")
    yield "prism-refused"
    tour.press("play.lookBack")
    tour.awaits(tour.button("play.backToGame"))
    yield "prism-past"
    tour.press("play.backToGame")
    tour.me.find("[data-seats] button").last.click()
    tour.awaits(tour.button("prism.box"))
    yield "prism-glowing"
    tour.press("prism.box")
    yield from tour.dialog("prism-box")
    tour.press("common.dismiss")
    tour.press("table.menu")
    yield from tour.dialog("menu")
    tour.press("proposals.pause.label")
    tour.awaits(tour.button("table.resume"))
    yield "paused"
    tour.press("table.resume")
    expect(tour.button("table.resume")).to_have_count(0)
    tour.me.page.goto("about:blank")
    for move in moves[30:-1]:
        tour.guest.move(code, move)
    tour.open(f"/r/{code}", "[data-piece]")
    view = tour.guest.move(code, moves[-1])
    tour.awaits(tour.button("result.again"))
    yield "prism-result"
    tour.press("common.share")
    yield from tour.dialog("share", "dialog img")
    tour.open(f"/g/{view['game_id']}?move=30", "nav + div [role=status]")
    yield "prism-review"


def quick_game(tour):
    """Online, with a move queued, one dropped, and the last round."""
    friend, position = tour.site.guest("Alexandra Fernandez"), Prism(2, quick=True)
    moves = random_record(position, 1).moves
    code = friend.room("prism", ["me", "open"], options={"quick": True}, turn_seconds=HOUR)
    tour.stays(friend, code)
    tour.guest.do(code, "sit", seat=2)
    friend.do(code, "start")
    tour.open(f"/r/{code}", "[data-name]")
    tour.press("prism.nextFit")
    tour.awaits("[data-preview]")
    yield "quick-out-of-turn"
    tour.guest.do(code, "premove", ply=0, move=moves[1])
    tour.me.page.keyboard.press("Escape")
    tour.me.page.keyboard.press("Escape")
    tour.awaits(tour.text("play.queued"))
    yield "quick-queued"
    friend.move(code, moves[0])
    friend.move(code, moves[2])
    tour.awaits("[data-my-turn=true]")
    tour.press("prism.nextFit")
    tour.awaits("[data-preview]")
    yield "quick-turn"
    tour.press("table.menu")
    tour.press("proposals.stop.label")
    tour.awaits(tour.button("proposals.stop.confirm"))
    yield "stop-asking"
    tour.press("table.keepPlaying")
    friend.do(code, "stop")
    tour.awaits(tour.button("table.agree"))
    yield "stop-asked"
    tour.press("table.agree")
    tour.awaits(tour.text("table.lastRound"))
    yield "last-round"


def hex_queue(tour):
    friend = tour.site.guest("Joon")
    code = friend.room("hex", ["me", "open"], turn_seconds=None)
    tour.stays(friend, code)
    tour.guest.do(code, "sit", seat=2)
    friend.do(code, "start")
    tour.guest.do(code, "premove", ply=0, move="d4")
    tour.open(f"/r/{code}", "[data-queued]")
    yield "hex-queued"
    friend.move(code, "d4")
    tour.awaits(tour.text("play.dropped"))
    yield "hex-dropped"


def hex_game(tour):
    code, moves = tour.guest.game("hex", options={"undo": True}), HEX_GAME.split()
    for move in moves[:8]:
        tour.guest.move(code, move)
    tour.open(f"/r/{code}", "[data-stone]")
    tour.me.settle()
    for _ in range(3):
        tour.me.page.keyboard.press("ArrowUp")
    tour.awaits(tour.text("hex.confirm.1"))
    yield "hex-turn"
    for move in moves[8:]:
        tour.guest.move(code, move)
    tour.awaits(tour.button("result.again"))
    yield "hex-result"


def tags(tour):
    """Each number of players has tags of its own width. The first has given a head start."""
    names = {2: ["Mina", "Christopher Oyelaran"], 3: ["김민수", "Alexandra", "Joon"]}
    for players in range(2, 7):
        plan = {"names": names.get(players, []), "handicaps": [10], "turn_seconds": None}
        code = tour.guest.game("prism", ["me"] * players, **plan)
        for move in random_record(Prism(players), 1).moves[:8]:
            tour.guest.move(code, move)
        tour.open(f"/r/{code}", f"[data-seats='{players}']")
        yield f"tags-{players}"


def previews(tour):
    """Each way in which a first piece comes to be previewed."""
    me = tour.me
    biggest = me.find("[data-name]").first

    def by_tap():
        biggest.click()
        me.page.mouse.click(*me.spot(start))

    def by_drag():
        biggest.hover()
        me.page.mouse.down()
        me.page.mouse.move(*me.spot(start), steps=4)
        me.page.mouse.up()

    def by_arrow():
        biggest.click()
        me.page.keyboard.press("ArrowUp")

    def by_turning():
        tour.press("prism.nextFit")
        tour.press("prism.right")

    ways = {
        "fit": lambda: tour.press("prism.nextFit"),
        "hint": lambda: tour.press("hint.take"),
        "tap": by_tap,
        "drag": by_drag,
        "arrow": by_arrow,
        "turning": by_turning,
    }
    for players, chosen in {2: ways, 4: ["fit", "hint"]}.items():
        code = tour.guest.game("prism", ["me"] * players, turn_seconds=None)
        legal = [set(move.split(",")) for move in Prism(players).legal_moves()]
        (start,) = set.intersection(*legal)
        for way in chosen:
            tour.open("/nowhere", "main:not([data-turn-id])")
            tour.open(f"/r/{code}", "[data-name]")
            me.settle()
            ways[way]()
            me.find("[data-preview]").wait_for(state="attached", timeout=90_000)
            yield f"preview-{players}-{way}"


def offline(tour):
    """The server is lost in the middle of a game, on a page that is kept."""
    tour.me.page.get_by_role("button", name=re.compile(tour.t["offline.keep"])).click()
    tour.me.sees(tour.t["offline.states.ready"])
    yield "kept"
    tour.press("offline.moving.title")
    yield from tour.dialog("backup")
    codes = {"hex": tour.guest.game("hex", turn_seconds=None)}
    codes["prism"] = tour.guest.game("prism", ["me", "me"], turn_seconds=None)
    for game, code in codes.items():
        tour.open(
            f"/r/{code}",
            tour.me.page.get_by_role("heading", name=tour.t[f"{game}.name"], exact=True),
        )
    tour.site.kill()
    for game, code in reversed(codes.items()):
        tour.open(
            f"/r/{code}",
            tour.me.page.get_by_role("heading", name=tour.t[f"{game}.name"], exact=True),
        )
        tour.me.button(tour.t["offline.carryOn"]).wait_for()
        yield f"carry-on-{game}"
    tour.open("/", ROOM_ROW)
    yield "home-offline"

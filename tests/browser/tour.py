"""A walk through every screen, in either language."""

from dataclasses import replace
from urllib.parse import urlsplit

from playwright.sync_api import expect

from hexhall import Hex, Prism, write_record
from tests.browser.words import words
from tests.live import accepted
from tests.plays import random_record

HEX_GAME = "a1 d4 c4 c5 e3 e4 b5 b6 a6 a7 g2 f4 g4 g3"
GO_TO = """(path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


class Tour:
    """Each part yields a screen's name while that screen is showing."""

    PARTS = ("doors", "prism", "hex", "online", "consent", "devices", "lessons", "lab", "reviews")
    PARTS += ("groups", "club")

    def __init__(self, device, site, screen, tag, **options):
        self.site, self.t = site, words(tag)
        self.guest = site.guest("민아" if tag == "ko" else "Mina")
        options |= {"token": self.guest.token, "locale": tag, "expected": "of 4"}
        self.me = device(site.home, screen, **options)

    def open(self, path, ready):
        """Within the page if it can, since a new document takes half a second of CPU."""
        if urlsplit(self.me.page.url).path in ("blank", urlsplit(path).path):
            self.me.page.goto(self.site.home + path)
        else:
            self.me.page.evaluate(GO_TO, path)
            self.me.settle()
        self.me.find(ready).first.wait_for()

    def press(self, key):
        self.me.button(self.t[key]).last.click()

    def choose(self, key):
        self.me.page.get_by_role("radio", name=self.t[key], exact=True).click()

    def dialog(self, name, ready="dialog"):
        self.me.find(ready).wait_for()
        yield name
        self.press("common.close")

    def doors(self):
        self.guest.move(self.guest.game("hex"), "d4")
        self.open("/", ".links")
        yield "home"
        for number, game in enumerate(("prism", "hex")):
            self.me.button(self.t["howTo.title"]).nth(number).click()
            yield from self.dialog(f"how-to-{game}")
        self.open("/new/prism", "[data-start]")
        self.choose("setup.companies.here")
        self.me.page.get_by_role("radio", name="6", exact=True).click()
        yield "setup-prism"
        self.open("/new/hex", ".hex-cell")
        self.me.find("summary").click()
        yield "setup-bots"
        self.choose("setup.companies.friends")
        yield "setup-online"
        self.open("/nowhere", "main")
        yield "lost"

    def prism(self):
        moves = random_record(Prism(6), 1).moves
        code = self.guest.game("prism", ["me"] * 6, turn_seconds=90, stake="dishes")
        for move in moves[:30]:
            self.guest.move(code, move)
        self.open(f"/r/{code}", "[data-piece]")
        yield "prism-turn"
        self.press("prism.nextFit")
        self.me.find(".preview.legal").wait_for()
        yield "prism-fits"
        while not self.me.find(".preview.refused").count():
            self.press("prism.nudge.ArrowUp")
        yield "prism-refused"
        self.me.find("button.tag").last.click()
        yield from self.dialog("prism-box")
        self.press("table.menu")
        yield from self.dialog("menu")
        self.press("table.pause")
        self.me.find(".curtain").wait_for()
        yield "paused"
        self.press("table.resume")
        expect(self.me.find(".curtain")).to_have_count(0)
        self.me.page.goto("about:blank")
        for move in moves[30:]:
            view = self.guest.move(code, move)
        self.open(f"/r/{code}", ".result")
        yield "prism-result"
        self.press("common.share")
        yield from self.dialog("share", ".poster img")
        self.open(f"/g/{view['game_id']}?move=30", ".findings .badge")
        yield "prism-review"

    def hex(self):
        code, moves = self.guest.game("hex", options={"undo": True}), HEX_GAME.split()
        for move in moves[:8]:
            self.guest.move(code, move)
        self.open(f"/r/{code}", "[data-stone]")
        self.me.settle()
        for _ in range(3):
            self.me.page.keyboard.press("ArrowUp")
        self.me.find(".stone.preview").wait_for()
        yield "hex-turn"
        for move in moves[8:]:
            self.guest.move(code, move)
        self.me.find(".result").wait_for()
        yield "hex-result"

    def online(self):
        friend = self.site.guest("Joon")
        code = self.guest.room("prism", ["me", "open", "open", "bot:hard"])
        friend.do(code, "sit", seat=2)
        self.open(f"/r/{code}", ".qr")
        yield "lobby-host"
        code = friend.room("prism", ["me", "open", "bot:easy"], turn_seconds=None)
        self.open(f"/r/{code}", ".qr")
        yield "lobby-guest"
        friend.do(code, "start")
        self.me.find(".sideline").wait_for()
        yield "watching"
        self.press("table.joinIn")
        yield from self.dialog("take-over")
        self.guest.do(code, "sit", seat=2)
        self.press("reactions.title")
        yield from self.dialog("react")
        for part in ("table.people", "lobby.rename"):
            self.press("table.menu")
            self.press(part)
            yield from self.dialog(part)

    def consent(self):
        friend = self.site.guest("Joon")
        code = friend.room("hex", ["me", "open"], options={"undo": True})
        self.guest.do(code, "sit", seat=2)
        friend.do(code, "start")
        friend.do(code, "configure", stand_ins=False)
        friend.move(code, "d4")
        self.open(f"/r/{code}", "[data-stone]")
        self.guest.move(code, "c5")
        friend.do(code, "undo")
        self.me.find(".outlined.doomed").first.wait_for()
        yield "undo-asked"
        self.press("table.decline")
        friend.do(code, "call_off")
        self.me.sees(self.t["table.callOffAsked"])
        yield "call-off-asked"
        self.press("table.agree")
        self.me.sees(self.t["notices.called_off"])
        yield "called-off"
        friend.do(code, "start")
        friend.do(code, "resign")
        self.me.find(".result").wait_for()
        yield "guests-result"
        friend.do(code, "ask_rematch")
        self.open("/", ".links .badge")
        yield "home-between-games"
        self.open("/r/00000000", "form")
        yield "wrong-code"

    def devices(self):
        self.open("/device", ".invite")
        self.press("devices.makeLink")
        self.me.find(".qr").wait_for()
        yield "device-link"
        self.guest.game("hex")
        link = accepted(self.site.guest("Joon").request("POST", "/api/guests/me/device-link"))
        self.open(f"/device#{link['key']}", ".refused")
        yield "device-offer"
        self.open("/erase", ".card h2")
        yield "erase"

    def lessons(self):
        self.open("/learn/hex", ".chapters summary")
        self.me.find(".chapters summary").first.click()
        yield "learn"
        self.open("/learn/prism/cut", ".bridge")
        yield "lesson-prism"
        self.open("/puzzles/hex", ".themes")
        yield "puzzles"
        self.open("/daily/prism", "[data-piece]")
        yield "daily"
        self.open("/puzzle/3", "[data-stone]")
        self.me.settle()
        self.me.page.mouse.click(*self.me.spot("a1"))
        expect(self.me.find(".result.failed")).to_be_visible(timeout=90_000)
        yield "puzzle-failed"
        self.open("/ladder/prism", ".rungs")
        yield "ladder"

    def lab(self):
        self.open("/lab", "[data-pad]")
        for cell in ("0,0", "0,1", "1,-1", "-1,0"):
            self.me.find(f"[data-pad='{cell}']").click()
        yield "lab-draw"
        self.choose("prism.lab.parts.find")
        self.press("prism.lab.add")
        yield "lab-find"
        for part, ready in (
            ("browse", ".shapes button"),
            ("facts", ".fact"),
            ("print", ".paper svg"),
        ):
            self.choose(f"prism.lab.parts.{part}")
            self.me.find(ready).first.wait_for()
            yield f"lab-{part}"

    def reviews(self):
        game = accepted(self.guest.upload(HEX_GAME))["id"]
        six = replace(random_record(Prism(6), 1), names=("Mina", "Joon " * 9, "", "민수", "A", "B"))
        accepted(self.guest.upload(write_record(six)))
        self.open("/games", ".links li")
        self.me.find("textarea").fill("d4 d4")
        self.press("review.open")
        self.me.find(".refused").wait_for()
        yield "my-games"
        self.me.find("textarea").fill("B f6 W e7 B h8 (too far), W resigns, B a1")
        self.press("review.open")
        self.me.find(".notes").wait_for()
        self.me.find(".thumbnail svg").first.wait_for(state="attached")
        yield "imported-with-notes"
        self.open(f"/g/{game}", ".point")
        self.me.find(".point").last.click()
        self.me.find(".sign").first.wait_for()
        yield "hex-review"
        self.press("review.export")
        yield from self.dialog("export")

    def club(self):
        friend = self.site.guest("Joon")
        code = friend.room("hex", ["me", "open"], clock={"seconds": 3900, "increment": 7})
        self.guest.do(code, "sit", seat=2)
        self.open(f"/r/{code}", ".qr")
        self.me.find(".more > summary").click()
        yield "lobby-clock"
        friend.do(code, "start"), friend.move(code, "d4"), self.guest.move(code, "c5")
        friend.do(code, "pause")
        self.me.find(".asks .notice").wait_for()
        yield "banks"
        text = "(;GM[11]SZ[5];B[b1]C[Too near the edge.]TR[a1](;W[c3];B[a4])(;W[d2]LB[e5:A]))"
        self.open(f"/a/game/{accepted(self.guest.upload(text))['id']}?node=1", "[data-candidate]")
        tabs = self.me.find(".toolbar > .tab")
        for number in range(tabs.count()):
            tabs.nth(number).click()
            yield f"analysis-{number}"
        self.press("analysis.help")
        yield from self.dialog("analysis-help")
        self.press("review.export")
        yield from self.dialog("analysis-share", ".save-state[data-state=saved]")
        self.open("/games", ".analyses li")
        self.press("analysis.empty")
        self.me.page.get_by_role("radio", name=self.t["prism.name"], exact=True).click()
        yield "new-board"
        self.press("analysis.open")
        self.me.find("[data-candidate]").first.wait_for()
        yield "analysis-prism"

    def groups(self):
        self.open("/groups", "form")
        yield "my-groups"
        me, code = self.guest, self.guest.found()
        self.open(f"/group/{code}", ".qr")
        self.press("groups.names.title")
        self.me.find("dialog textarea").fill(
            "번호\t이름\t비고\n1\t김민수\t전학\n2\t이지아\n3\tJoon"
        )
        yield from self.dialog("add-names", ".reading p >> nth=0")
        me.tell_group(code, "add_names", names=["김민수", "이지아"], offered=True)
        names = ["박서준", "Joon", "Alexandra Fernandez", "Joon", "최하은"]
        pupils = {
            p.tell_group(code, "join", name=n)["me"]: p for n in names for p in [self.site.guest()]
        }
        self.press("groups.event.start")
        yield from self.dialog("event-setup")
        self.open(f"/group/{code}/wall", ".qr")
        yield "wall-waiting"
        for game in ("prism", "hex"):
            view = me.tell_group(
                code,
                "start_event",
                game=game,
                rounds=2,
                options={"players": 3} if game == "prism" else {},
            )
            table = next(t for t in view["event"]["tables"] if None not in t["members"])
            seated = [pupils[member] for member in table["members"]]
            record = random_record(Prism(len(seated)) if game == "prism" else Hex(), 1)
            for mover, move in zip(record.movers[:9], record.moves, strict=False):
                seated[mover - 1].move(table["room"], move)
            if game == "prism":
                me.tell_group(code, "end_table", table=table["id"], winners=[1])
                me.tell_group(code, "end_event")
        seated[0].do(table["room"], "resign")
        self.me.find(".closed [data-stone]").first.wait_for()
        yield "wall"
        self.me.find(".boards > button").last.click()
        yield from self.dialog("wall-board")
        me.tell_group(code, "assign", address="/puzzle/1")
        self.open(f"/group/{code}", ".task h2:not(:empty)")
        yield "group"
        self.me.find(".standings .ledger button").first.click()
        yield from self.dialog("member", "dialog .ledger")
        me.tell_group(code, "end_event")
        self.me.find(".group .more > summary").click()
        for part in ("game", "task", "results", "settings"):
            self.press(f"groups.{part}.title")
            yield from self.dialog(f"group-{part}")
        self.open(f"/group/{code}/print", ".printout")
        yield "printout"
        teacher = self.site.guest()
        other = teacher.found()
        teacher.tell_group(other, "add_names", names=names, offered=True)
        self.open(f"/group/{other}", ".names")
        yield "join-group"

    def screens(self, parts=PARTS):
        for part in parts:
            for name in getattr(self, part)():
                self.me.settle()
                yield name

"""A class at its tables, with the tour's guest as its teacher."""

from playwright.sync_api import expect

from hexhall import Hex, Prism
from tests.plays import random_record

CLASS = [
    *("김민수", "Alexandra", "이지아", "Christopher", "박서준", "Mia", "남궁하늘", "Mohammed"),
    *("최하은", "Olivia Chen", "정도윤", "Noah", "강서연", "Isabella Rossi", "조예준", "Liam"),
    *("윤지우", "Charlotte", "장시우", "Benjamin", "임수아", "Sofía", "한지호", "William Park"),
    *("오하린", "Emma"),
]
#: Long and short names of both languages.
AWAY = {"Christopher", "남궁하늘", "Olivia Chen", "Noah", "강서연", "Isabella Rossi", "임수아"}
BOARD = "svg:has([data-cell])"


class Classroom:
    def __init__(self, tour, names):
        self.tour, self.code, self.pupils = tour, tour.guest.found(), {}
        self.away = AWAY & {*names}
        for name in names:
            pupil = tour.site.guest(name)
            self.pupils[pupil.tell_group(self.code, "join", name=name)["me"]] = pupil
            if name not in AWAY:
                tour.stays(pupil, self.code, "groups")

    def tell(self, kind, **fields):
        return self.tour.guest.tell_group(self.code, kind, **fields)

    def open_wall(self):
        self.tour.open(f"/group/{self.code}/wall", self.tour.qr)

    def start(self, game, **options):
        """Pairs a round, plays some moves at each table, and waits until the wall shows them."""
        view = self.tell("start_event", game=game, rounds=3, options=options, turn_seconds=None)
        self.tables = view["event"]["tables"]
        for seed, table in enumerate(self.tables):
            seated = [self.pupils[member] for member in table["members"]]
            record = random_record(Prism(len(seated)) if game == "prism" else Hex(), seed)
            for ply, move in enumerate(record.moves[:4]):
                seated[record.movers[ply] - 1].do(table["room"], "move", ply=ply, move=move)
        page = self.tour.me.page
        expect(page.locator(f"main button {BOARD} :is([data-stone], [data-piece])")).to_have_count(
            4 * len(self.tables)
        )
        marks = page.locator("main button").get_by_text(self.tour.t["lobby.away"], exact=True)
        expect(marks).to_have_count(len(self.away))

    def finish_round(self):
        for table in self.tables:
            self.tell("end_table", table=table["id"], winners=[1])
        self.tell("end_event")

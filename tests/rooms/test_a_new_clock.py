"""A time rule that hexhall does not have needs nothing but its own class."""

from dataclasses import dataclass

from hexhall import read_record, write_record
from hexhall.records import read
from hexhall.time_rules import TimeRule
from tests.rooms.table import friends


@dataclass(frozen=True)
class Delay(TimeRule):
    """The first `delay` seconds of each move are free."""

    seconds: int
    delay: int

    @property
    def first_bank(self):
        return float(self.seconds)

    def allowance(self, bank):
        return bank + self.delay

    def charge(self, seconds):
        return max(0.0, seconds - self.delay)


def test_it_runs_and_its_flag_falls():
    table = friends(clock=Delay(60, 5)).move("ann").move("bob").wait(3)
    assert (table.view().banks, table.view().seconds_left) == ([60, 60], 62)
    assert table.move("ann").wait(15.5).move("bob").view().banks == [60, 50]
    assert table.wait(65).room.phase == "playing"
    assert table.wait(1).view().ending == "time"


def test_sgf_keeps_it_and_reading_says_what_it_left_out():
    text = write_record(friends(clock=Delay(60, 5)).move("ann").room.record, "sgf")
    assert "TM[60]OT[5 delay]" in text
    assert read_record(text).clock.seconds == 60
    assert [notice.kind for notice in read(text).notices] == ["clock_cut"]

from dataclasses import replace

import pytest

from hexhall import rooms
from hexhall.levels import Level
from hexhall.rooms import snapshot
from hexhall.rooms.views.against_bots import BotGameView
from tests.rooms.table import Table, friends


def against(level="easy", **plan):
    return Table("hex", ("me", f"bot:{level}"), **plan).do("ann", "start")


def won(table, failed=False):
    """Ann goes straight down her column, while the bot fills in from the far side."""
    while table.room.turn:
        moves = table.room.record.position.legal_moves()
        if table.room.turn == 1:
            table.move("ann", moves[0])
            continue
        step = rooms.scheduled_step(table.room, table.moment)
        table.now = step.at
        table.room = rooms.take_scheduled(table.room, step, moves[-1], table.moment, failed)
    assert table.view().winners == (1,)
    return table


def test_a_plain_win_counts_and_is_told_only_to_its_person():
    table = against(options={"undo": True})
    assert table.view().ladder is None
    assert won(table).view().ladder == BotGameView(Level.EASY, True, None, None)
    assert table.view("bob").ladder is None


def test_a_loss_is_no_win():
    assert against().do("ann", "resign").view().ladder == BotGameView(Level.EASY, False, None, None)


@pytest.mark.parametrize(
    ("plan", "void"),
    [
        ({"options": {"size": 6}}, "small_board"),
        ({"options": {"size": 8}}, None),
        ({"handicaps": [0, 1]}, "head_start"),
        ({"handicaps": [1, 0]}, "head_start"),
    ],
)
def test_a_game_that_was_made_easier_or_harder_does_not_count(plan, void):
    assert won(against(**plan)).view().ladder.void == void


def test_help_spoils_only_the_game_in_which_it_was_taken():
    table = against(options={"undo": True}).move("ann", "a1").do("ann", "undo")
    assert snapshot.read(table.view().so_far.snapshot).game.undone
    assert won(table).view().ladder.void == "undo"
    table.do("ann", "configure", options={}).do("ann", "start")
    table.room = rooms.take_hint(table.room, rooms.Guest("ann"), table.moment)
    assert won(table).view().ladder.void == "hint"
    # A group's table reads this, to tell whether its game is rated.
    assert table.do("ann", "configure", options={}).room.game.hinted_turn is None
    assert (
        won(table.do("ann", "configure", options={}).do("ann", "start"), True).view().ladder.void
        == "weakened"
    )
    assert (
        won(table.do("ann", "configure", options={}).do("ann", "start")).view().ladder.void is None
    )


def test_a_set_position_a_person_and_an_outside_engine_are_not_rated():
    assert won(against(moves=["a1", "g7"])).view().ladder is None
    assert won(against(setup={"black": ["a1"]})).view().ladder is None
    assert friends().do("bob", "resign").view().ladder is None
    assert Table().do("ann", "start").do("ann", "resign", seat=2).view().ladder is None
    table = against("master")
    table.room = table.room.with_seat(2, replace(table.room.seat(2), name="Rook"))
    assert won(table).view().ladder is None


def test_a_table_of_bots_goes_by_its_weakest_and_gives_my_cells_left():
    seats = ("me", "bot:normal", "bot:easy")
    table = Table("prism", seats, handicaps=[4, 0, 0], turn_seconds=None).do("ann", "start")
    while table.wait(60).room.turn:
        table.move("ann")
    end = table.room.record.position
    assert table.view().ladder == BotGameView(
        Level.EASY, end.winners == (1,), end.cells_left[0], "head_start"
    )
    table.do("ann", "rematch").wait(60).do("ann", "resign").wait(600)
    assert (table.view().ladder.won, table.view().ladder.cells_left) == (False, None)


@pytest.mark.parametrize("void", [None, "hint"])
def test_a_resignation_is_a_result_while_the_bots_play_on(void):
    table = Table("prism", ("me", "bot:easy"), turn_seconds=None).do("ann", "start")
    if void:
        table.room = rooms.take_hint(table.room, rooms.Guest("ann"), table.moment)
    assert table.view().so_far.resigned is None
    at_once = table.do("ann", "resign").view().so_far.resigned
    assert at_once == BotGameView(Level.EASY, False, None, void)
    at_the_end = table.wait(600).view()
    assert (at_the_end.phase, at_the_end.ladder) == ("over", at_once)

"""What sets Quick Prism Hex apart. The tests of every game and of every board also play it."""

import hashlib
import json
from itertools import combinations

import numpy as np
import pytest

from hexhall import Prism, Reason, Record, SetupError, read_record, write_record
from hexhall.games.prism import GRID, PIECES, write_move
from hexhall.games.prism.board import fits
from hexhall.geometry import distance, parse_cell
from tests.plays import random_record

every_table = pytest.mark.parametrize("players", range(2, 7))


@every_table
def test_each_person_has_one_colour_of_nine_pieces_and_the_board_fits_a_phone(players):
    start = Prism(players, quick=True)
    assert start.owners == tuple(range(1, players + 1))
    (hand,) = {start.hand(colour) for colour in start.colours}
    assert (len(hand), hand[0]) == (9, "dot")
    assert start.cells_left == (sum(PIECES[name].size for name in hand),) * players
    cells = list(map(parse_cell, start.cells))
    across, down = ([q for q, _ in cells], [r + q / 2 for q, r in cells])
    assert max(across) - min(across) < 15
    assert max(down) - min(down) < 13


@every_table
def test_no_first_piece_can_cover_anothers_start(players):
    starts = map(GRID.cell, Prism(players, quick=True).board.starts)
    assert min(distance(*pair) for pair in combinations(starts, 2)) > 4


@every_table
def test_a_piece_of_the_full_game_that_is_not_in_the_hand_is_refused(players):
    start = Prism(players, quick=True)
    for name in PIECES.keys() - start.hand(1):
        for cells in fits(PIECES[name], start.board.empty, start.board.anchors(1)):
            assert start.refusal(write_move(cells)) is Reason.NO_SUCH_PIECE


def test_four_people_cannot_take_more_than_nine_minutes():
    start = Prism(4, quick=True)
    assert sum(len(start.hand(n)) for n in start.colours) * start.default_turn_seconds <= 9 * 60


def test_only_a_quick_record_names_the_option_so_a_full_one_is_as_it_always_was():
    quick, full = (random_record(Prism(4, quick), 0) for quick in (True, False))
    options = [json.loads(write_record(one, "json"))["options"] for one in (quick, full)]
    assert [one.get("quick") for one in options] == [True, None]
    assert read_record(write_record(quick, "json")) == quick
    assert Record.new("prism", {"players": 4, "quick": False}).start == Prism(4) != quick.start


@pytest.mark.parametrize("quick", [1, "yes", None])
def test_the_option_is_true_or_false(quick):
    with pytest.raises(SetupError, match="quick must be true or false"):
        Prism(4, quick)


def test_the_setups_are_those_that_stored_games_were_played_on():
    starts = [Prism(players, quick=True) for players in range(2, 7)]
    text = json.dumps([(one.cells, one.hand(1), one.view().anchors) for one in starts])
    assert hashlib.sha1(text.encode()).hexdigest()[:12] == "98323c757425"


@pytest.mark.slow
@every_table
def test_the_design_meets_its_aims_in_games_that_it_was_not_chosen_by(players):
    from benchmarks.quick_design.measures import measure
    from benchmarks.quick_design.playing import PLAYERS, play

    excess = []
    for player in PLAYERS:
        quick, full = (play(Prism(players, q).layout, player, 2000, 1234) for q in (True, False))
        found = measure(quick.left, quick.moves)
        assert found.pieces_left > 0.6
        assert max(found.tied_first, found.tied_last) < 0.3
        excess.append(found.favour - measure(full.left, full.moves).favour)
        assert quick.blocked[0] < 0.1 < 0.5 < quick.blocked[2]
        assert np.mean(quick.moves) > 5 * players
    assert np.mean(excess) < 0

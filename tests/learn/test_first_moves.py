import json
from pathlib import Path

import pytest

from hexhall import Hex
from hexhall.bots.hex.solving import known_winner
from hexhall.games.hex import BLACK
from hexhall.geometry import Cell, cell_name, parse_cell
from hexhall.learn.hex.first_moves import first_moves
from tests.tiers import by_tier


@pytest.mark.parametrize("size", range(3, 20))
def test_a_map_has_each_cell_once_and_is_the_same_after_a_half_turn(size):
    found = first_moves(size)
    assert sorted(found.strong + found.even + found.weak) == sorted(Hex(size).legal_moves())
    for cells in (found.strong, found.even, found.weak):
        turned = {Cell(size - 1 - q, size - 1 - r) for q, r in map(parse_cell, cells)}
        assert set(map(cell_name, turned)) == set(cells)
    assert cell_name(Cell(size // 2, (size - 1) // 2)) in found.strong
    assert {"a1", "b1"} <= set(found.weak)
    assert (found.basis == "proved") == (size <= 7) == (not found.even)


@pytest.mark.parametrize("size", by_tier([3, 4, 5], [3, 4, 5, 6]))
def test_the_solver_proves_a_small_map(size):
    wins = [move for move in Hex(size).legal_moves() if known_winner(Hex(size).play(move)) == BLACK]
    assert first_moves(size).strong == wins


def test_the_map_of_7x7_is_the_known_one():
    known = json.loads((Path(__file__).parents[1] / "data" / "hex7-openings.json").read_text())
    assert set(first_moves(7).strong) == set(known["winning"].split())
    assert set(first_moves(7).weak) == set(known["losing"].split())

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexhall.geometry import (
    Cell,
    Grid,
    bits,
    bridges,
    cell_name,
    distance,
    neighbours,
    orientations,
    parse_cell,
    polyhexes,
)

cells = st.builds(Cell, st.integers(0, 28), st.integers(0, 28))


@given(cells)
def test_a_name_reads_back_in_either_case(cell):
    assert parse_cell(cell_name(cell)) == parse_cell(cell_name(cell).upper()) == cell


def test_columns_go_on_past_z():
    assert [cell_name(Cell(q, 0)) for q in (0, 25, 26, 28)] == ["a1", "z1", "aa1", "ac1"]


@pytest.mark.parametrize("text", ["", "a", "1", "1a", "a1 ", "a１", "ſ1", "a-1", "a1\n"])
def test_other_text_names_no_cell(text):
    assert parse_cell(text) is None


@given(cells)
def test_a_bridge_runs_between_the_two_neighbours_that_its_ends_share(cell):
    assert len({bridge.end for bridge in bridges(cell)}) == 6
    for end, flanks in bridges(cell):
        assert distance(cell, end) == 2
        assert set(neighbours(cell)) & set(neighbours(end)) == set(flanks)


@given(st.sets(cells, max_size=20))
def test_growing_a_bitboard_adds_exactly_the_neighbours(some):
    grid = Grid(29)
    expected = some | {near for cell in some for near in neighbours(cell) if near in grid}
    assert set(map(grid.cell, bits(grid.grow(grid.mask(some))))) == expected


def test_polyhexes_are_counted_as_in_oeis_a000228():
    assert [len(polyhexes(size)) for size in range(1, 8)] == [1, 1, 3, 7, 22, 82, 333]


def test_a_bar_lies_three_ways():
    assert len(orientations(Cell(0, r) for r in range(4))) == 3
